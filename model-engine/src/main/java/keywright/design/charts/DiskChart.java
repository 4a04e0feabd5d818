package keywright.design.charts;

import static java.util.Comparator.comparingDouble;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import keywright.analysis.capacity.Breakage;
import keywright.analysis.capacity.NodeDisk;
import keywright.analysis.capacity.TableDisk;
import keywright.analysis.partition.Basis;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure.Anchor;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/**
 * The disk of a datacenter's fullest node from launch to the horizon, table upon table.
 *
 * @param compared the same node in the design that this one is compared with
 */
public record DiskChart(NodeDisk disk, Optional<NodeDisk> compared) implements Chart {
    private static final int HEIGHT = 210;
    private static final int LEFT = 52;
    private static final int NAMED_TABLES = 3;

    /** Keeps the top of the plot clear for the day on which the disk is full. */
    private static final double HEADROOM = 1.12;

    private static final int SWATCH = 8;
    private static final int TIME_TICKS = 4;
    private static final int LINE = ChartBuilder.LINE_HEIGHT;
    private static final String REST = "ink-node-7";
    private static final String EXPIRED = "ink-node-6";

    private record Band(String name, String style, DoubleUnaryOperator bytesOnDay) {}

    @Override
    public String title() {
        return "Disk of the fullest node in " + disk.node().datacenter();
    }

    @Override
    public Basis basis() {
        return disk.largestTable().onDay(disk.horizon()).basis();
    }

    @Override
    public String summary() {
        return "After " + time(disk.horizon()) + " it holds " + size(disk.bytesOnDay(disk.horizon()))
                + ". It has room for " + size(disk.usableBytes()) + ".";
    }

    @Override
    public Drawing draw(int width) {
        ChartBuilder sketch = new ChartBuilder(width, HEIGHT);
        Box plot = Box.between(LEFT, LINE + 12, width - 1, HEIGHT - LINE - 2);
        double highest = Stream.concat(Stream.of(disk), compared.stream())
                        .flatMap(each -> disk.days().stream().map(each::bytesOnDay))
                        .reduce(disk.usableBytes(), Math::max)
                * HEADROOM;
        Scale bytes = Scale.linear(highest, plot.bottom(), plot.y());
        Scale days = Scale.linear(disk.horizon(), plot.x(), plot.right());
        drawAxes(sketch, plot, bytes, days);
        List<Band> bands = bands();
        DoubleUnaryOperator below = day -> 0;
        for (Band band : bands) {
            DoubleUnaryOperator floor = below;
            below = day -> floor.applyAsDouble(day) + band.bytesOnDay().applyAsDouble(day);
            List<ChartBuilder.Point> outline = new ArrayList<>(trace(floor, days, bytes));
            Collections.reverse(outline);
            outline.addAll(trace(below, days, bytes));
            sketch.area(outline, band.style());
        }
        drawLegend(sketch, bands, width);
        compared.ifPresent(other -> sketch.line(trace(other::bytesOnDay, days, bytes), ChartRole.CURVE));
        drawLimit(sketch, plot, bytes, days);
        int from = plot.x();
        for (double day : disk.days().subList(1, disk.days().size())) {
            sketch.tip(
                    Box.between(from, plot.y(), days.at(day), plot.bottom()),
                    "After " + time(day) + ": " + size(disk.bytesOnDay(day)));
            from = days.at(day);
        }
        return sketch.finish();
    }

    private List<Band> bands() {
        List<TableDisk> ranked = disk.tables().stream()
                .sorted(comparingDouble(
                        table -> -disk.bytesOf(table, disk.horizon()).value()))
                .toList();
        int named = Math.min(NAMED_TABLES, ranked.size());
        List<Band> bands = new ArrayList<>();
        for (TableDisk table : ranked.subList(0, named)) {
            bands.add(new Band(table.table().name().text(), "ink-node-" + bands.size(), day -> live(table, day)));
        }
        List<TableDisk> rest = ranked.subList(named, ranked.size());
        if (!rest.isEmpty()) {
            bands.add(new Band(
                    rest.size() + " more",
                    REST,
                    day -> rest.stream().mapToDouble(table -> live(table, day)).sum()));
        }
        DoubleUnaryOperator expired = day ->
                ranked.stream().mapToDouble(table -> disk.expiredOf(table, day)).sum();
        if (expired.applyAsDouble(disk.horizon()) > 0) {
            bands.add(new Band("expired", EXPIRED, expired));
        }
        return bands;
    }

    private double live(TableDisk table, double day) {
        return disk.bytesOf(table, day).value() - disk.expiredOf(table, day);
    }

    private void drawAxes(ChartBuilder sketch, Box plot, Scale bytes, Scale days) {
        double decade = Math.pow(10, Math.floor(Math.log10(bytes.high() / 2)));
        double step = DoubleStream.of(1, 2, 5, 10)
                .map(multiple -> multiple * decade)
                .filter(each -> bytes.high() / each < 6)
                .findFirst()
                .orElseThrow();
        for (int tick = 0; tick * step <= bytes.high(); tick++) {
            int y = bytes.at(tick * step);
            sketch.across(y, plot.x(), plot.right(), ChartRole.GRID);
            sketch.label(size(tick * step), plot.x() - 4, y + ChartBuilder.TO_BASELINE, Anchor.END, ChartRole.TEXT);
        }
        for (int tick = 0; tick <= TIME_TICKS; tick++) {
            double day = disk.horizon() * tick / TIME_TICKS;
            sketch.label(
                    tick == 0 ? "launch" : time(day),
                    days.at(day),
                    HEIGHT - 3,
                    tick == 0 ? Anchor.START : Anchor.MIDDLE,
                    ChartRole.TEXT);
        }
    }

    private void drawLegend(ChartBuilder sketch, List<Band> bands, int width) {
        int baseline = LINE / 2 + ChartBuilder.TO_BASELINE;
        int x = 0;
        for (Band band : bands) {
            String name = ChartBuilder.SMALL.fit(band.name(), width / (NAMED_TABLES + 2));
            sketch.cell(new Box(x, baseline - SWATCH, SWATCH, SWATCH), band.style());
            sketch.label(name, x + SWATCH + 4, baseline, Anchor.START, ChartRole.TEXT);
            x += 3 * SWATCH + ChartBuilder.SMALL.widthOf(name);
        }
        if (compared.isPresent()) {
            sketch.across(LINE / 2, x, x + 2 * SWATCH, ChartRole.CURVE);
            sketch.label("today", x + 2 * SWATCH + 4, baseline, Anchor.START, ChartRole.TEXT);
        }
    }

    private void drawLimit(ChartBuilder sketch, Box plot, Scale bytes, Scale days) {
        int y = bytes.at(disk.usableBytes());
        sketch.across(y, plot.x(), plot.right(), ChartRole.LIMIT);
        OptionalDouble full = disk.fullOnDay();
        String text = "full at " + size(disk.usableBytes());
        if (full.isEmpty()) {
            sketch.label(text, plot.x() + 4, y - 5, Anchor.START, ChartRole.LIMIT_TEXT);
            return;
        }
        int x = days.at(full.getAsDouble());
        boolean early = x < plot.centreX();
        sketch.down(x, plot.y(), y, ChartRole.LIMIT);
        sketch.bar(new Box(x - 3, y - 3, 7, 7), ChartRole.ERROR);
        sketch.label(
                text + ", " + Breakage.when(full.getAsDouble()),
                early ? x + 5 : x - 5,
                plot.y() + LINE / 2,
                early ? Anchor.START : Anchor.END,
                ChartRole.LIMIT_TEXT);
    }

    private List<ChartBuilder.Point> trace(DoubleUnaryOperator amount, Scale days, Scale bytes) {
        return disk.days().stream()
                .map(day -> new ChartBuilder.Point(days.exactly(day), bytes.exactly(amount.applyAsDouble(day))))
                .toList();
    }

    private static String time(double days) {
        double months = days * 12 / 365;
        boolean wholeMonths = months >= 3 && Math.abs(months - Math.round(months)) < 0.01;
        if (wholeMonths) {
            return Math.round(months) % 12 == 0
                    ? Amounts.count(Math.round(months / 12), "year")
                    : Amounts.count(Math.round(months), "month");
        }
        return Amounts.duration(
                Duration.ofSeconds(Math.round(days * (double) Duration.ofDays(1).toSeconds())));
    }

    private static String size(double bytes) {
        return new ByteSize(Math.round(bytes)).toString();
    }
}
