package keywright.design.charts;

import static keywright.design.charts.ChartBuilder.LINE_HEIGHT;
import static keywright.design.charts.ChartBuilder.SMALL;
import static keywright.design.charts.ChartBuilder.TO_BASELINE;

import java.util.Optional;
import keywright.analysis.forecast.ChildCounts;
import keywright.analysis.partition.Basis;
import keywright.data.model.Unit;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.summary.RelationSummary;
import keywright.language.naming.Nouns;

/**
 * The children of each parent, from the busiest to the quietest. Both scales are logarithmic.
 *
 * @param children their name, in the plural
 * @param parent its name, in the singular
 */
public record ChildrenChart(String children, String parent, ChildCounts counts, Basis basis) implements Chart {
    private static final int HEIGHT = 54;
    private static final int TOP = 6;
    private static final int PITCH = 8;
    private static final int GAP = 6;

    /** Empty if the relation's facts do not say, or if there are too few parents to chart. */
    public static Optional<ChildrenChart> of(RelationSummary relation) {
        return relation.counts()
                .filter(counts -> counts.parents() >= 2)
                .map(counts -> new ChildrenChart(
                        Nouns.plural(relation.child().name()),
                        relation.noun(),
                        counts,
                        relation.isAssumed() ? Basis.ASSUMED : Basis.PROJECTED));
    }

    @Override
    public String title() {
        return "The " + children + " of each " + parent;
    }

    @Override
    public String summary() {
        return tip(1) + " " + tip(counts.parents());
    }

    @Override
    public Drawing draw(int width) {
        ChartBuilder sketch = new ChartBuilder(width, HEIGHT + LINE_HEIGHT);
        double most = counts.atRank(1);
        double least = counts.atRank(counts.parents());
        int left = GAP + Math.max(SMALL.widthOf(Unit.COUNT.format(most)), SMALL.widthOf(Unit.COUNT.format(least)));
        Scale sizes = Scale.logarithmic(least / 2, most, HEIGHT, TOP);
        int bars = (int) Math.min(counts.parents(), Math.max(2, (width - left) / PITCH));
        int pitch = (width - left) / bars;
        for (int bar = 0; bar < bars; bar++) {
            double rank = Math.max(bar + 1, Math.rint(Math.pow(counts.parents(), bar / (bars - 1.0))));
            int top = Math.min(HEIGHT - 2, sizes.at(counts.atRank(rank)));
            sketch.bar(
                    new Box(left + bar * pitch, top, pitch - 1, HEIGHT - top),
                    bar == 0 ? ChartRole.WARNING : ChartRole.BAR);
            sketch.tip(new Box(left + bar * pitch, 0, pitch, HEIGHT), tip(rank));
        }
        sketch.label(Unit.COUNT.format(most), left - GAP, TOP + TO_BASELINE, Figure.Anchor.END, ChartRole.TEXT);
        if (sizes.at(least) > TOP + LINE_HEIGHT) {
            sketch.label(
                    Unit.COUNT.format(least),
                    left - GAP,
                    sizes.at(least) + TO_BASELINE,
                    Figure.Anchor.END,
                    ChartRole.TEXT);
        }
        int baseline = HEIGHT + LINE_HEIGHT - 2;
        sketch.label("busiest", left, baseline, Figure.Anchor.START, ChartRole.TEXT);
        sketch.label(
                "quietest of " + Unit.COUNT.format(counts.parents()),
                left + bars * pitch,
                baseline,
                Figure.Anchor.END,
                ChartRole.TEXT);
        return sketch.finish();
    }

    private String tip(double rank) {
        String which = rank == 1 ? "The busiest " + parent : "Number " + Unit.COUNT.format(rank);
        return which + " has about " + Unit.COUNT.format(counts.atRank(rank)) + " " + children + ".";
    }
}
