package keywright.design.diagram.card;

import java.util.ArrayList;
import java.util.List;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.Figure.Caption;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.edits.KeyZone;

/** The measures and shapes that the cards of tables and of user types share. */
final class CardMetrics {
    static final int PADDING = 12;
    static final int RADIUS = 8;
    static final int TITLE_HEIGHT = 34;

    static final int WIDEST = 440;
    private static final int WIDTH_STEP = 8;
    private static final int SPACE = 10;
    private static final int LONGEST_KIND = 160;

    private CardMetrics() {}

    /** A width that holds the content, if a card can. */
    static int widthFor(int content, int narrowest) {
        int wanted = (content + 2 * PADDING + WIDTH_STEP - 1) / WIDTH_STEP * WIDTH_STEP;
        return Math.max(narrowest, Math.min(wanted, WIDEST));
    }

    static int titleWidth(String title, String kind) {
        return TextStyle.TITLE.widthOf(title) + kindRoom(kind);
    }

    static int lineWidth(String name, String origin, String type) {
        return TextStyle.NAME.widthOf(name) + originRoom(origin) + SPACE + TextStyle.TYPE.widthOf(type);
    }

    static Box titleBox(int width) {
        return new Box(0, 0, width, TITLE_HEIGHT);
    }

    /** The name, and opposite it the kind of thing, if it is not a table. */
    static List<Figure> title(String title, String kind, int width) {
        return title(title, kind, "card-kind", width);
    }

    static List<Figure> title(String title, String kind, String kindStyle, int width) {
        String fitted = TextStyle.TITLE.fit(title, width - 2 * PADDING - kindRoom(kind));
        Figure name = Caption.from(PADDING, 23, fitted, TextStyle.TITLE, "card-title");
        return kind.isEmpty()
                ? List.of(name)
                : List.of(
                        name,
                        Caption.upTo(
                                width - PADDING,
                                22,
                                TextStyle.HEADING.fit(kind, LONGEST_KIND),
                                TextStyle.HEADING,
                                kindStyle));
    }

    /** If they do not all fit, the name keeps at least half the room, and the origin goes first. */
    static List<Figure> nameAndType(Box line, int markRoom, String name, String origin, String type) {
        int left = line.x() + PADDING;
        int right = line.right() - PADDING - markRoom;
        int room = right - left - SPACE;
        String shownType = TextStyle.TYPE.fit(type, Math.max(room / 2, room - TextStyle.NAME.widthOf(name)));
        int nameRoom = room - TextStyle.TYPE.widthOf(shownType);
        String shownName = TextStyle.NAME.fit(name, nameRoom);
        List<Figure> figures = new ArrayList<>();
        figures.add(Caption.from(left, baseline(line), shownName, TextStyle.NAME, "column-name"));
        int nameWidth = TextStyle.NAME.widthOf(shownName);
        if (!origin.isEmpty() && nameWidth + originRoom(origin) <= nameRoom) {
            String shownOrigin = TextStyle.oneLine(origin);
            figures.add(Caption.from(
                    left + nameWidth + SPACE, baseline(line), shownOrigin, TextStyle.TYPE, "column-origin"));
        }
        figures.add(Caption.upTo(right, baseline(line), shownType, TextStyle.TYPE, "column-type"));
        return figures;
    }

    static Figure rule(int y, int width) {
        return new Figure.Plate(new Box(0, y, width, 1), 0, "card-rule");
    }

    static int baseline(Box line) {
        return line.y() + 15;
    }

    static String styleOf(KeyZone zone) {
        return "in-" + zone.toString().replace(' ', '-');
    }

    private static int kindRoom(String kind) {
        return kind.isEmpty() ? 0 : SPACE + Math.min(LONGEST_KIND, TextStyle.HEADING.widthOf(kind));
    }

    private static int originRoom(String origin) {
        return origin.isEmpty() ? 0 : SPACE + TextStyle.TYPE.widthOf(origin);
    }
}
