package keywright.design.charts;

import static java.util.stream.Collectors.joining;
import static keywright.design.charts.ChartBuilder.LINE_HEIGHT;
import static keywright.design.charts.ChartBuilder.SMALL;
import static keywright.design.charts.ChartBuilder.TO_BASELINE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Heat;
import keywright.analysis.ring.Node;
import keywright.analysis.ring.Ring;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure.Anchor;
import keywright.language.diagnostics.Amounts;

/** The tokens, clockwise from the lowest at the top, coloured by their first owner, with the hottest keys on them. */
record TokenRing(Basis basis, Ring ring, List<Heat.Spot> hottest) implements Chart {
    private static final int HEIGHT = 150;
    private static final int LEGEND_LEFT = HEIGHT + 6;
    private static final int CENTRE = HEIGHT / 2;
    private static final int OUTER = 58;
    private static final int INNER = 44;
    private static final int MARKS = 68;
    private static final int SWATCH = 9;
    private static final int COLOURS = 8;

    /** The ring is drawn in so many slices, however many vnodes it has. */
    private static final int SLICES = 360;

    private static final double TOKENS = 0x1p64;

    private record LegendLine(String text, Heat.Spot spot) {}

    @Override
    public String title() {
        return "Token ring";
    }

    @Override
    public String summary() {
        return Amounts.count(ring.nodes().size(), "node") + " own "
                + Amounts.count(ring.vnodes().size(), "range") + ". "
                + (hottest.isEmpty() ? "" : tipOf(hottest.get(0)));
    }

    @Override
    public Drawing draw(int width) {
        List<LegendLine> legend = legend(width);
        boolean keysBeside = legend.size() == hottest.size()
                && legend.stream().allMatch(line -> SMALL.widthOf(line.text()) <= width - LEGEND_LEFT);
        int legendHeight = legend.size() * LINE_HEIGHT;
        ChartBuilder sketch = new ChartBuilder(width, keysBeside ? HEIGHT : HEIGHT + legendHeight + TO_BASELINE);
        int first = 0;
        for (int end = 1; end <= SLICES; end++) {
            if (end == SLICES || !ownerOf(end).equals(ownerOf(first))) {
                drawArc(sketch, first, end);
                first = end;
            }
        }
        sketch.label(Amounts.count(ring.vnodes().size()), CENTRE, CENTRE - 2, Anchor.MIDDLE, ChartRole.KEY);
        sketch.label("ranges", CENTRE, CENTRE + LINE_HEIGHT - 2, Anchor.MIDDLE, ChartRole.TEXT);
        markHottest(sketch);
        listHottest(sketch, legend, keysBeside ? LEGEND_LEFT : 0, keysBeside ? 0 : HEIGHT, width);
        listOwners(sketch, (keysBeside ? legendHeight : 0) + LINE_HEIGHT + 4, width);
        return sketch.finish();
    }

    private void drawArc(ChartBuilder sketch, int first, int end) {
        List<ChartBuilder.Point> outline = new ArrayList<>();
        for (int slice = first; slice <= end; slice++) {
            outline.add(0, pointAt(slice / (double) SLICES, INNER));
            outline.add(pointAt(slice / (double) SLICES, OUTER));
        }
        Node owner = ownerOf(first);
        sketch.area(outline, colourOf(owner));
        for (int slice = first; slice < end; slice += 2) {
            Box spot = around(pointAt((slice + 0.5) / SLICES, (INNER + OUTER) / 2), 4);
            sketch.tip(spot, "First owner: " + owner.name() + ", in " + owner.datacenter() + ", " + owner.rack());
        }
    }

    private void markHottest(ChartBuilder sketch) {
        List<ChartBuilder.Point> marks = new ArrayList<>();
        for (int rank = 1; rank <= hottest.size(); rank++) {
            Heat.Spot spot = hottest.get(rank - 1);
            double turn = spot.key().token() / TOKENS + 0.5;
            ChartBuilder.Point mark = clearOf(marks, turn);
            marks.add(mark);
            sketch.line(List.of(pointAt(turn, INNER - 4), pointAt(turn, OUTER + 4)), ChartRole.CURVE);
            sketch.label(
                    String.valueOf(rank), (int) mark.x(), (int) mark.y() + TO_BASELINE, Anchor.MIDDLE, ChartRole.KEY);
            sketch.tip(around(mark, 7), tipOf(spot), spot.key());
        }
    }

    /** Where a rank is written: at its token, or as little further round as keeps it clear of the others. */
    private static ChartBuilder.Point clearOf(List<ChartBuilder.Point> marks, double turn) {
        return IntStream.range(0, SLICES)
                .mapToObj(step -> pointAt(turn + step / (double) SLICES, MARKS))
                .filter(point ->
                        marks.stream().noneMatch(mark -> around(mark, 5).intersects(around(point, 5))))
                .findFirst()
                .orElseThrow();
    }

    /** The hottest keys by rank, each on one line or two. */
    private List<LegendLine> legend(int width) {
        List<LegendLine> lines = new ArrayList<>();
        for (int rank = 1; rank <= hottest.size(); rank++) {
            Heat.Spot spot = hottest.get(rank - 1);
            SMALL.fitOnTwoLines(rank + ": " + spot.key(), width).forEach(text -> lines.add(new LegendLine(text, spot)));
        }
        return lines;
    }

    private void listHottest(ChartBuilder sketch, List<LegendLine> legend, int left, int top, int width) {
        int baseline = top;
        for (LegendLine line : legend) {
            baseline += LINE_HEIGHT;
            sketch.label(line.text(), left, baseline, Anchor.START, ChartRole.KEY);
            Box row = new Box(left, baseline - LINE_HEIGHT + 3, width - left, LINE_HEIGHT);
            sketch.tip(row, tipOf(line.spot()), line.spot().key());
        }
    }

    private void listOwners(ChartBuilder sketch, int firstBaseline, int width) {
        int lines = (HEIGHT - firstBaseline) / LINE_HEIGHT + 1;
        List<Node> nodes = ring.nodes();
        int listed = nodes.size() <= lines ? nodes.size() : lines - 1;
        for (int line = 0; line < listed; line++) {
            int baseline = firstBaseline + line * LINE_HEIGHT;
            sketch.cell(new Box(LEGEND_LEFT, baseline - SWATCH + 1, SWATCH, SWATCH), colourOf(nodes.get(line)));
            sketch.label(
                    SMALL.fit(nodes.get(line).name(), width - HEIGHT - 20),
                    HEIGHT + 20,
                    baseline,
                    Anchor.START,
                    ChartRole.TEXT);
        }
        if (listed < nodes.size()) {
            sketch.label(
                    "and " + Amounts.count(nodes.size() - listed) + " more",
                    LEGEND_LEFT,
                    firstBaseline + listed * LINE_HEIGHT,
                    Anchor.START,
                    ChartRole.TEXT);
        }
    }

    private String tipOf(Heat.Spot spot) {
        String replicas =
                ring.replicasOf(spot.key().token()).stream().map(Node::name).collect(joining(", "));
        return spot.key() + " has the token " + spot.key().token() + " and lies on "
                + (replicas.isEmpty() ? "no node" : replicas) + ".";
    }

    private Node ownerOf(int slice) {
        long token = (long) (((slice + 0.5) / SLICES - 0.5) * TOKENS);
        return ring.vnodes().get(ring.rangeOf(token)).node();
    }

    private String colourOf(Node node) {
        int index = ring.nodes().indexOf(node);
        return "ink-node-" + index % COLOURS + (index / COLOURS % 2 == 0 ? "" : " ink-pale");
    }

    private static ChartBuilder.Point pointAt(double turn, int radius) {
        double angle = 2 * Math.PI * turn;
        return new ChartBuilder.Point(CENTRE + radius * Math.sin(angle), CENTRE - radius * Math.cos(angle));
    }

    private static Box around(ChartBuilder.Point point, int reach) {
        return new Box((int) point.x(), (int) point.y(), 0, 0).grownBy(reach);
    }
}
