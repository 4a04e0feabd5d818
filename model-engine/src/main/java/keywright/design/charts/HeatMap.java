package keywright.design.charts;

import static keywright.design.charts.ChartBuilder.LINE_HEIGHT;
import static keywright.design.charts.ChartBuilder.TO_BASELINE;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Heat;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure.Anchor;
import keywright.language.diagnostics.Amounts;

/** Each busy partition's share of the writes in each step of time. A share past the limit has a colour of its own. */
record HeatMap(Heat.Timeline timeline, double limit) implements Chart {
    private static final int PITCH = 14;
    private static final int SHADES = 4;
    private static final int SWATCH = 9;
    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("uuuu-MM-dd").withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter MINUTE =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm").withZone(ZoneOffset.UTC);

    @Override
    public String title() {
        return "Share of writes over time";
    }

    @Override
    public Basis basis() {
        return Basis.MEASURED;
    }

    @Override
    public String summary() {
        return "The writes to " + Amounts.count(timeline.lanes().size(), "partition") + " from " + timeOf(0) + " to "
                + timeOf(steps()) + ".";
    }

    @Override
    public Drawing draw(int width) {
        List<Heat.Lane> lanes = timeline.lanes();
        int bottom = lanes.size() * PITCH;
        ChartBuilder sketch = new ChartBuilder(width, bottom + 2 * LINE_HEIGHT + 4);
        int keyRoom = ChartBuilder.roomFor(lanes.stream().map(Heat.Lane::key).toList(), width);
        Scale time = Scale.linear(steps(), keyRoom + 6, width);
        for (int row = 0; row < lanes.size(); row++) {
            sketch.key(lanes.get(row).key(), row * PITCH + PITCH / 2 + TO_BASELINE, keyRoom);
            drawLane(sketch, lanes.get(row), row * PITCH, time);
        }
        int baseline = bottom + LINE_HEIGHT - 2;
        int startsAt = Math.max(0, Math.min(time.start(), width - 2 * ChartBuilder.SMALL.widthOf(timeOf(0)) - 8));
        sketch.label(timeOf(0), startsAt, baseline, Anchor.START, ChartRole.TEXT);
        sketch.label(timeOf(steps()), width, baseline, Anchor.END, ChartRole.TEXT);
        drawLegend(sketch, baseline + LINE_HEIGHT + 2);
        return sketch.finish();
    }

    private void drawLane(ChartBuilder sketch, Heat.Lane lane, int top, Scale time) {
        for (int step = 0; step < steps(); step++) {
            long writes = lane.writes().get(step);
            double share = writes / (double) Math.max(1, timeline.allWrites().get(step));
            Box cell = Box.between(time.at(step), top, time.at(step + 1), top + PITCH - 1);
            sketch.cell(cell, shadeOf(share));
            sketch.tip(
                    cell,
                    lane.key() + ": " + Amounts.count(writes, "write") + ", " + Amounts.percent(share) + " of all, in "
                            + Amounts.duration(timeline.step()) + " from " + timeOf(step));
        }
    }

    private void drawLegend(ChartBuilder sketch, int baseline) {
        sketch.label("none", 0, baseline, Anchor.START, ChartRole.TEXT);
        int x = ChartBuilder.SMALL.widthOf("none") + 4;
        for (int shade = 0; shade <= SHADES + 1; shade++) {
            sketch.cell(new Box(x, baseline - SWATCH + 1, SWATCH, SWATCH), "ink-heat-" + shade);
            x += SWATCH + 1;
        }
        sketch.label("over the " + Amounts.percent(limit) + " limit", x + 4, baseline, Anchor.START, ChartRole.TEXT);
    }

    private String shadeOf(double share) {
        return "ink-heat-" + (share > limit ? SHADES + 1 : (int) Math.ceil(share / limit * SHADES));
    }

    private int steps() {
        return timeline.allWrites().size();
    }

    private String timeOf(int step) {
        Instant instant = timeline.start().plus(timeline.step().multipliedBy(step));
        boolean withinDays = timeline.step().multipliedBy(steps()).compareTo(Duration.ofDays(7)) < 0;
        return (withinDays ? MINUTE : DAY).format(instant);
    }
}
