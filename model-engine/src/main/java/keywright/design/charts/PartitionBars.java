package keywright.design.charts;

import static keywright.design.charts.ChartBuilder.LINE_HEIGHT;
import static keywright.design.charts.ChartBuilder.SMALL;
import static keywright.design.charts.ChartBuilder.TO_BASELINE;

import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.PartitionKey;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure.Anchor;
import keywright.language.diagnostics.Amounts;

/**
 * A few partitions by name, each with its share of a whole. The scale does not shrink to fit small shares, so that an
 * even table looks flat. Keys that are too long to stand beside their bars stand above them.
 *
 * @param before the shares of as many partitions under the previous key, in order
 */
record PartitionBars(String title, Basis basis, List<Bar> bars, List<Double> before, Axis axis) implements Chart {
    private static final int PITCH = 17;
    private static final int THICKNESS = 11;
    private static final int GAP = 6;
    private static final double LEAST_REACH = 0.125;

    record Bar(PartitionKey key, double share, String value, ChartRole ink, String tip) {}

    /** What the shares are of, and the share that is too much, if there is one. */
    record Axis(String unit, Optional<Double> limit) {}

    @Override
    public String summary() {
        return bars.isEmpty() ? "None." : bars.get(0).tip();
    }

    @Override
    public Drawing draw(int width) {
        List<PartitionKey> keys = bars.stream().map(Bar::key).toList();
        boolean keysAbove = ChartBuilder.widthOf(keys) > width / 2;
        int pitch = keysAbove ? PITCH + LINE_HEIGHT : PITCH;
        int bottom = bars.size() * pitch;
        ChartBuilder sketch = new ChartBuilder(width, bottom + LINE_HEIGHT);
        int keyRoom = keysAbove ? width : ChartBuilder.widthOf(keys);
        int valueRoom =
                bars.stream().mapToInt(bar -> SMALL.widthOf(bar.value())).max().orElse(0);
        Scale shares = Scale.linear(reach(), keysAbove ? 0 : keyRoom + GAP, width - valueRoom - GAP);

        for (int rank = 0; rank < bars.size(); rank++) {
            Bar bar = bars.get(rank);
            int middle = (rank + 1) * pitch - PITCH + PITCH / 2;
            sketch.key(bar.key(), middle + TO_BASELINE - (keysAbove ? LINE_HEIGHT : 0), keyRoom);
            sketch.bar(barOf(bar.share(), middle, shares), bar.ink());
            if (rank < before.size()) {
                sketch.bar(barOf(before.get(rank), middle, shares), ChartRole.BEFORE);
            }
            sketch.label(bar.value(), width, middle + TO_BASELINE, Anchor.END, ChartRole.TEXT);
            sketch.tip(new Box(0, rank * pitch, width, pitch), bar.tip(), bar.key());
        }
        int baseline = bottom + LINE_HEIGHT - 3;
        sketch.label(axis.unit(), 0, baseline, Anchor.START, ChartRole.TEXT);
        axis.limit().ifPresent(limit -> {
            for (int end = pitch; end <= bottom; end += pitch) {
                sketch.down(shares.at(limit), end - PITCH + (keysAbove ? 3 : 0), end, ChartRole.LIMIT);
            }
            sketch.label(Amounts.percent(limit) + " limit", width, baseline, Anchor.END, ChartRole.LIMIT_TEXT);
        });
        return sketch.finish();
    }

    private double reach() {
        double reach = Math.max(LEAST_REACH, axis.limit().orElse(0.0));
        reach = bars.stream().map(Bar::share).reduce(reach, Math::max);
        return before.stream().reduce(reach, Math::max);
    }

    private static Box barOf(double share, int middle, Scale shares) {
        return new Box(
                shares.start(), middle - THICKNESS / 2, Math.max(2, shares.at(share) - shares.start()), THICKNESS);
    }
}
