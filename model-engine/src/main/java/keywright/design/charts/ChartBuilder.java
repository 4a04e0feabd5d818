package keywright.design.charts;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.PartitionKey;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.Figure.Anchor;
import keywright.design.diagram.figure.TextStyle;

/** Collects the figures of one chart. */
final class ChartBuilder {
    static final TextStyle SMALL = TextStyle.SMALL;
    static final int LINE_HEIGHT = 14;

    /** From the middle of a line of small text down to its baseline. */
    static final int TO_BASELINE = 4;

    private static final int CORNER = 2;

    private final int width;
    private final int height;
    private final List<Figure> figures = new ArrayList<>();
    private final List<Chart.Spot> spots = new ArrayList<>();

    record Point(double x, double y) {}

    ChartBuilder(int width, int height) {
        this.width = width;
        this.height = height;
    }

    void bar(Box box, ChartRole ink) {
        figures.add(new Figure.Plate(box, Math.min(CORNER, Math.min(box.width(), box.height()) / 2), ink.style()));
    }

    void cell(Box box, String style) {
        figures.add(new Figure.Plate(box, 0, style));
    }

    /** A line along a row of pixels, so that it stays sharp. */
    void across(int y, int from, int to, ChartRole ink) {
        line(List.of(new Point(from, y + 0.5), new Point(to, y + 0.5)), ink);
    }

    void down(int x, int from, int to, ChartRole ink) {
        line(List.of(new Point(x + 0.5, from), new Point(x + 0.5, to)), ink);
    }

    void line(List<Point> points, ChartRole ink) {
        figures.add(new Figure.Path(through(points), ink.style()));
    }

    void area(List<Point> outline, String style) {
        figures.add(new Figure.Path(through(outline) + "Z", style));
    }

    private static String through(List<Point> points) {
        StringBuilder data = new StringBuilder();
        for (Point point : points) {
            data.append(data.isEmpty() ? "M" : "L")
                    .append(inTenths(point.x()))
                    .append(' ')
                    .append(inTenths(point.y()));
        }
        return data.toString();
    }

    private static BigDecimal inTenths(double pixels) {
        return BigDecimal.valueOf(Math.round(pixels * 10), 1);
    }

    /** Small text, moved in as far as it takes to stay within the drawing. */
    void label(String text, int x, int baseline, Anchor anchor, ChartRole ink) {
        int half = SMALL.widthOf(text) / 2;
        int inside = anchor == Anchor.MIDDLE ? Math.max(half, Math.min(x, width - half)) : x;
        figures.add(new Figure.Caption(text, inside, baseline, anchor, SMALL, ink.style()));
    }

    /** A partition's key, cut short to the room that it has. */
    void key(PartitionKey key, int baseline, int room) {
        String text = String.join(", ", shortened(key.texts(), room));
        figures.add(Figure.Caption.from(0, baseline, SMALL.fit(text, room), SMALL, ChartRole.KEY.style()));
    }

    /** Cuts the longest parts of a key first, so that each part still shows. */
    private static List<String> shortened(List<String> parts, int room) {
        int allowance = room;
        List<String> fitted = parts;
        while (allowance > room / parts.size() && SMALL.widthOf(String.join(", ", fitted)) > room) {
            int each = allowance--;
            fitted = parts.stream().map(part -> SMALL.fit(part, each)).toList();
        }
        return fitted;
    }

    /** The room that keys need beside a chart, up to half of its width. */
    static int roomFor(List<PartitionKey> keys, int width) {
        return Math.min(widthOf(keys), width / 2);
    }

    /** The width of the longest of some keys. */
    static int widthOf(List<PartitionKey> keys) {
        return keys.stream()
                .mapToInt(key -> SMALL.widthOf(String.join(", ", key.texts())))
                .max()
                .orElse(0);
    }

    void tip(Box box, String tip) {
        spots.add(new Chart.Spot(box, tip, Optional.empty()));
    }

    void tip(Box box, String tip, PartitionKey partition) {
        spots.add(new Chart.Spot(box, tip, Optional.of(partition)));
    }

    Chart.Drawing finish() {
        return new Chart.Drawing(width, height, List.copyOf(figures), List.copyOf(spots));
    }
}
