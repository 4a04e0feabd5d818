package keywright.design.diagram.card;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.Figure.Plate;
import keywright.design.project.CanvasElement;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;

/** A user type and its fields. */
public record TypeCard(Identifier keyspace, UserType type, int width) implements Card {
    private static final String KIND = "TYPE";
    private static final int NARROWEST = 184;
    private static final int MARGIN = 5;

    public static TypeCard of(Identifier keyspace, UserType type) {
        int widest = CardMetrics.titleWidth(type.name().text(), KIND);
        for (UserType.Field field : type.fields()) {
            widest = Math.max(
                    widest,
                    CardMetrics.lineWidth(field.name().text(), "", field.type().toString()));
        }
        return new TypeCard(keyspace, type, CardMetrics.widthFor(widest, NARROWEST));
    }

    @Override
    public CanvasElement.OfType element() {
        return new CanvasElement.OfType(keyspace, type.name());
    }

    @Override
    public String title() {
        return type.name().text();
    }

    @Override
    public int height() {
        return CardMetrics.TITLE_HEIGHT + type.fields().size() * CardLine.HEIGHT + 2 * MARGIN;
    }

    @Override
    public Box titleBox() {
        return CardMetrics.titleBox(width);
    }

    @Override
    public List<Figure> figures() {
        List<Figure> figures = new ArrayList<>();
        figures.add(new Plate(outline(), CardMetrics.RADIUS, "card-paper"));
        figures.addAll(CardMetrics.title(title(), KIND, width));
        figures.add(CardMetrics.rule(CardMetrics.TITLE_HEIGHT, width));
        Box line = new Box(0, CardMetrics.TITLE_HEIGHT + MARGIN, width, CardLine.HEIGHT);
        for (UserType.Field field : type.fields()) {
            figures.addAll(CardMetrics.nameAndType(
                    line, 0, field.name().text(), "", field.type().toString()));
            line = line.movedBy(0, CardLine.HEIGHT);
        }
        figures.add(new Plate(outline(), CardMetrics.RADIUS, "card-edge"));
        return figures;
    }

    @Override
    public List<Figure> silhouette() {
        return List.of(new Plate(outline(), 0, "card-block"));
    }

    @Override
    public String description() {
        String fields = type.fields().stream()
                .map(field -> field.name().text() + " " + field.type())
                .collect(joining(", "));
        return "User type " + title() + ": " + fields + ".";
    }
}
