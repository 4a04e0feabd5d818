package keywright.design.charts;

import static keywright.design.charts.ChartBuilder.LINE_HEIGHT;
import static keywright.design.charts.ChartBuilder.TO_BASELINE;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.forecast.Growth;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure.Anchor;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/** The largest and the median partition from launch to the horizon, with the range that the sample allows. */
record GrowthCurve(TableForecast forecast, ByteSize limit) implements Chart {
    private static final int HEIGHT = 160;
    private static final int LEFT = 48;
    private static final int SAMPLE_LENGTH = 14;
    private static final int WIDTH_OF_FULL_LEGEND = 290;
    private static final double SECONDS_A_DAY = 86_400;

    @Override
    public String title() {
        return "Growth of a partition";
    }

    @Override
    public Basis basis() {
        return forecast.largest().bytes().basis();
    }

    @Override
    public String summary() {
        return "After " + Amounts.duration(forecast.horizon()) + " the largest partition has "
                + sizeAndRange(forecast.largest().bytes()) + ". The limit is " + limit + "."
                + forecast.reading().map(reading -> " " + reading.sentence()).orElse("");
    }

    @Override
    public Drawing draw(int width) {
        ChartBuilder sketch = new ChartBuilder(width, HEIGHT);
        Box plot = Box.between(LEFT, LINE_HEIGHT + 6, width - 1, HEIGHT - LINE_HEIGHT - 2);
        double highest = Math.max(limitBytes(), forecast.largest().bytes().high()) * 2;
        double lowest = Math.max(1, Math.min(forecast.sizes().p50().bytes(), limit.bytes()) / 20.0);
        Scale bytes = Scale.logarithmic(lowest, highest, plot.bottom(), plot.y());
        Scale days = Scale.linear(forecast.horizon().toSeconds() / SECONDS_A_DAY, plot.x(), plot.right());

        drawAxes(sketch, plot, bytes);
        List<ChartBuilder.Point> range =
                new ArrayList<>(trace(point -> point.largest().low(), days, bytes));
        Collections.reverse(range);
        range.addAll(trace(point -> point.largest().high(), days, bytes));
        sketch.area(range, ChartRole.RANGE.style());
        sketch.across(bytes.at(limitBytes()), plot.x(), plot.right(), ChartRole.LIMIT);
        sketch.line(trace(point -> (double) point.typical().bytes(), days, bytes), ChartRole.SECOND_CURVE);
        sketch.line(trace(point -> point.largest().value(), days, bytes), ChartRole.CURVE);
        drawLegend(sketch, width);

        int from = plot.x();
        for (Growth.Point point : forecast.growth().curve()) {
            int to = days.at(point.day());
            sketch.tip(Box.between(from, plot.y(), to, plot.bottom()), tipOf(point));
            from = to;
        }
        return sketch.finish();
    }

    private void drawAxes(ChartBuilder sketch, Box plot, Scale bytes) {
        for (double size : bytes.decades(LINE_HEIGHT + 6, limitBytes())) {
            sketch.across(bytes.at(size), plot.x(), plot.right(), ChartRole.GRID);
            sketch.label(size(size).toString(), plot.x() - 4, bytes.at(size) + TO_BASELINE, Anchor.END, ChartRole.TEXT);
        }
        Duration horizon = forecast.horizon();
        sketch.across(plot.bottom(), plot.x(), plot.right(), ChartRole.GRID);
        sketch.label("launch", plot.x(), HEIGHT - 3, Anchor.START, ChartRole.TEXT);
        sketch.label(Amounts.duration(horizon.dividedBy(2)), plot.centreX(), HEIGHT - 3, Anchor.MIDDLE, ChartRole.TEXT);
        sketch.label(Amounts.duration(horizon), plot.right(), HEIGHT - 3, Anchor.END, ChartRole.TEXT);
    }

    private void drawLegend(ChartBuilder sketch, int width) {
        int x = legendEntry(sketch, 0, "largest", ChartRole.CURVE);
        if (forecast.largest().bytes().isRange() && width >= WIDTH_OF_FULL_LEGEND) {
            x = bandEntry(sketch, x);
        }
        x = legendEntry(sketch, x, "median", ChartRole.SECOND_CURVE);
        legendEntry(sketch, x, limit + " limit", ChartRole.LIMIT);
    }

    private static int legendEntry(ChartBuilder sketch, int x, String name, ChartRole ink) {
        sketch.across(LINE_HEIGHT / 2, x, x + SAMPLE_LENGTH, ink);
        return legendName(sketch, x, name);
    }

    private static int bandEntry(ChartBuilder sketch, int x) {
        int end = x + SAMPLE_LENGTH;
        int bottom = LINE_HEIGHT - 2;
        sketch.area(
                List.of(
                        new ChartBuilder.Point(x, 2),
                        new ChartBuilder.Point(end, 2),
                        new ChartBuilder.Point(end, bottom),
                        new ChartBuilder.Point(x, bottom)),
                ChartRole.RANGE.style());
        return legendName(sketch, x, "range");
    }

    private static int legendName(ChartBuilder sketch, int x, String name) {
        sketch.label(name, x + SAMPLE_LENGTH + 4, LINE_HEIGHT / 2 + TO_BASELINE, Anchor.START, ChartRole.TEXT);
        return x + SAMPLE_LENGTH + 12 + ChartBuilder.SMALL.widthOf(name);
    }

    private List<ChartBuilder.Point> trace(ToDoubleFunction<Growth.Point> size, Scale days, Scale bytes) {
        List<ChartBuilder.Point> points = new ArrayList<>(List.of(new ChartBuilder.Point(days.start(), bytes.start())));
        for (Growth.Point point : forecast.growth().curve()) {
            points.add(new ChartBuilder.Point(days.exactly(point.day()), bytes.exactly(size.applyAsDouble(point))));
        }
        return points;
    }

    private static String tipOf(Growth.Point point) {
        String elapsed = Amounts.duration(Duration.ofSeconds(Math.round(point.day() * SECONDS_A_DAY)));
        return "After " + elapsed + ": largest partition " + sizeAndRange(point.largest()) + ", median "
                + point.typical() + ", table " + point.total();
    }

    private static String sizeAndRange(Estimate bytes) {
        return size(bytes.value()) + (bytes.isRange() ? " (" + Phrases.bytes(bytes) + ")" : "");
    }

    private double limitBytes() {
        return (double) limit.bytes();
    }

    private static ByteSize size(double bytes) {
        return new ByteSize(Math.round(bytes));
    }
}
