package keywright.design.charts;

import static keywright.design.charts.ChartBuilder.LINE_HEIGHT;
import static keywright.design.charts.ChartBuilder.TO_BASELINE;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.PartitionSizes;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure.Anchor;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/** How many partitions there are of each size, on log scales that always reach the limit. */
record SizeHistogram(String title, Basis basis, PartitionSizes sizes, Optional<PartitionSizes> before, ByteSize limit)
        implements Chart {
    private static final int HEIGHT = 118;
    private static final int LEFT = 36;
    private static final int SIZE_LABEL_GAP = 52;

    /** Below 1, so that a bin with a single partition has a bar. */
    private static final double FEWEST = 0.5;

    @Override
    public String summary() {
        return "The median partition has " + sizes.p50() + " and the largest " + sizes.max() + ". The limit is " + limit
                + ".";
    }

    @Override
    public Drawing draw(int width) {
        ChartBuilder sketch = new ChartBuilder(width, HEIGHT);
        Box plot = Box.between(LEFT, LINE_HEIGHT + 4, width, HEIGHT - LINE_HEIGHT - 2);
        double smallest = Math.min(
                bins().mapToDouble(bin -> (double) bin.from().bytes()).min().orElse(1), limit.bytes() / 10.0);
        double largest = Math.max(
                bins().mapToDouble(bin -> (double) bin.to().bytes()).max().orElse(1), limit.bytes() * 3.0);
        double most = Math.max(
                10, bins().mapToDouble(PartitionSizes.Bin::partitions).max().orElse(1));
        Scale bytes = Scale.logarithmic(Math.max(1, smallest), largest, plot.x(), plot.right());
        Scale counts = Scale.logarithmic(FEWEST, most, plot.bottom(), plot.y());

        drawAxes(sketch, plot, bytes, counts);
        for (PartitionSizes.Bin bin : filled(sizes)) {
            Box bar = barOf(bin, bytes, counts);
            sketch.bar(
                    bar,
                    bin.from().exceeds(limit)
                                    || (bin.to().exceeds(limit) && sizes.max().exceeds(limit))
                            ? ChartRole.ERROR
                            : ChartRole.BAR);
            sketch.tip(
                    Box.between(bar.x(), plot.y(), bar.right(), plot.bottom()),
                    Amounts.count(bin.partitions(), "partition") + " of " + bin.from() + " to " + bin.to());
        }
        before.ifPresent(old -> filled(old).forEach(bin -> sketch.bar(barOf(bin, bytes, counts), ChartRole.BEFORE)));
        sketch.down(bytes.at((double) limit.bytes()), LINE_HEIGHT, plot.bottom(), ChartRole.LIMIT);
        sketch.label(
                limit + " limit",
                bytes.at((double) limit.bytes()),
                LINE_HEIGHT - TO_BASELINE,
                Anchor.MIDDLE,
                ChartRole.LIMIT_TEXT);
        return sketch.finish();
    }

    private void drawAxes(ChartBuilder sketch, Box plot, Scale bytes, Scale counts) {
        sketch.label("partitions", 0, LINE_HEIGHT - TO_BASELINE, Anchor.START, ChartRole.TEXT);
        for (double count : counts.decades(LINE_HEIGHT, 1)) {
            sketch.across(counts.at(count), plot.x(), plot.right(), ChartRole.GRID);
            sketch.label(
                    Amounts.brief(count), plot.x() - 4, counts.at(count) + TO_BASELINE, Anchor.END, ChartRole.TEXT);
        }
        sketch.across(plot.bottom(), plot.x(), plot.right(), ChartRole.GRID);
        for (double size : bytes.decades(SIZE_LABEL_GAP, (double) limit.bytes())) {
            sketch.down(bytes.at(size), plot.bottom(), plot.bottom() + 3, ChartRole.GRID);
            sketch.label(
                    new ByteSize(Math.round(size)).toString(),
                    bytes.at(size),
                    HEIGHT - 2,
                    Anchor.MIDDLE,
                    ChartRole.TEXT);
        }
    }

    private Stream<PartitionSizes.Bin> bins() {
        return Stream.concat(Stream.of(sizes), before.stream()).flatMap(each -> filled(each).stream());
    }

    private static List<PartitionSizes.Bin> filled(PartitionSizes sizes) {
        return sizes.histogram().stream().filter(bin -> bin.partitions() > 0).toList();
    }

    private static Box barOf(PartitionSizes.Bin bin, Scale bytes, Scale counts) {
        int left = bytes.at((double) bin.from().bytes());
        return Box.between(
                left,
                counts.at((double) bin.partitions()),
                Math.max(left + 1, bytes.at((double) bin.to().bytes()) - 1),
                counts.start());
    }
}
