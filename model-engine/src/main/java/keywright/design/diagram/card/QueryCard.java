package keywright.design.diagram.card;

import java.util.ArrayList;
import java.util.List;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.Figure.Plate;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.project.CanvasElement;

/**
 * A saved query, in the colour and with the sign of its verdict. A read is round; a write is square and shaded.
 *
 * @param number its place among the project's queries, from 1
 * @param writeVerb such as {@code INSERT}; empty for a read
 */
public record QueryCard(int number, String title, String cql, String writeVerb, Status status) implements Card {
    public static final int HEIGHT = 26;

    private static final int LONGEST_LABEL = 240;
    private static final int LONGEST_WHOLE_NAME = 24;
    private static final int SIGN_ROOM = 28;
    private static final int END_ROOM = 12;

    public boolean writes() {
        return !writeVerb.isEmpty();
    }

    public int radius() {
        return writes() ? 3 : HEIGHT / 2;
    }

    @Override
    public CanvasElement element() {
        return new CanvasElement.OfQuery(title);
    }

    @Override
    public int width() {
        return SIGN_ROOM
                + TextStyle.PROSE.widthOf(label())
                + END_ROOM
                + (writes() ? TextStyle.HEADING.widthOf(writeVerb) + END_ROOM : 0);
    }

    @Override
    public int height() {
        return HEIGHT;
    }

    @Override
    public Box titleBox() {
        return outline();
    }

    @Override
    public List<Figure> figures() {
        String style = status.verdict().style();
        List<Figure> figures = new ArrayList<>(List.of(
                new Plate(outline(), radius(), (writes() ? "query-pill write " : "query-pill ") + style),
                status.verdict().signAt(16, HEIGHT / 2),
                Figure.Caption.from(SIGN_ROOM, 17, label(), TextStyle.PROSE, "verdict-text " + style)));
        if (writes()) {
            figures.add(Figure.Caption.upTo(width() - END_ROOM + 3, 17, writeVerb, TextStyle.HEADING, "card-kind"));
        }
        return figures;
    }

    @Override
    public List<Figure> silhouette() {
        return List.of(new Plate(
                outline(), radius(), "verdict-fill " + status.verdict().style()));
    }

    @Override
    public String description() {
        return "Query " + number + ", " + title + (writes() ? ", a write. " : ". ") + status.inFull();
    }

    private String label() {
        return TextStyle.PROSE.fit("Q" + number + " " + shortName(title), LONGEST_LABEL);
    }

    /** A long name from source code, such as {@code CassandraMailboxDao.select}, without its class. */
    public static String shortName(String name) {
        return name.length() > LONGEST_WHOLE_NAME && !name.contains(" ") ? name.substring(name.indexOf('.') + 1) : name;
    }
}
