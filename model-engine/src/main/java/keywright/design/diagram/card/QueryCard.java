package keywright.design.diagram.card;

import java.util.List;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.Figure.Plate;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.project.CanvasElement;

/**
 * A saved query, in the colour and with the sign of its verdict.
 *
 * @param number its place among the project's queries, from 1
 */
public record QueryCard(int number, String title, String cql, Status status) implements Card {
    public static final int HEIGHT = 26;

    private static final int LONGEST_LABEL = 240;
    private static final int SIGN_ROOM = 28;
    private static final int END_ROOM = 12;

    @Override
    public CanvasElement element() {
        return new CanvasElement.OfQuery(title);
    }

    @Override
    public int width() {
        return SIGN_ROOM + TextStyle.PROSE.widthOf(label()) + END_ROOM;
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
        return List.of(
                new Plate(outline(), HEIGHT / 2, "query-pill " + style),
                status.verdict().signAt(16, HEIGHT / 2),
                Figure.Caption.from(SIGN_ROOM, 17, label(), TextStyle.PROSE, "verdict-text " + style));
    }

    @Override
    public List<Figure> silhouette() {
        return List.of(new Plate(
                outline(), HEIGHT / 2, "verdict-fill " + status.verdict().style()));
    }

    @Override
    public String description() {
        return "Query " + number + ", " + title + ". " + status.inFull();
    }

    private String label() {
        return TextStyle.PROSE.fit("Q" + number + " " + title, LONGEST_LABEL);
    }
}
