package keywright.design.diagram.card;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.project.CanvasElement;
import keywright.language.diagnostics.Amounts;

/** A table in brief: its name and key, and how many other columns and queries it has. */
public record KeysOnlyCard(TableCard full, List<QueryCard> queries, int width) implements Card {
    private static final int NARROWEST = 168;
    private static final int LINE = 19;
    private static final int FOOT_HEIGHT = 24;
    private static final int SIGN_ROOM = 20;
    private static final int MARK_ROOM = 24;

    public static KeysOnlyCard of(TableCard full, List<QueryCard> queries) {
        KeysOnlyCard unsized = new KeysOnlyCard(full, List.copyOf(queries), 0);
        int widest = Math.max(
                CardMetrics.titleWidth(full.title(), full.tag()) + SIGN_ROOM,
                TextStyle.SMALL.widthOf(unsized.otherColumns() + "   " + unsized.use()));
        for (CardLine.Entry key : unsized.keys()) {
            widest = Math.max(widest, MARK_ROOM + TextStyle.NAME.widthOf(key.name()));
        }
        return new KeysOnlyCard(full, unsized.queries, CardMetrics.widthFor(widest, NARROWEST));
    }

    @Override
    public CanvasElement element() {
        return full.element();
    }

    @Override
    public String title() {
        return full.title();
    }

    @Override
    public int height() {
        return CardMetrics.TITLE_HEIGHT + keys().size() * LINE + FOOT_HEIGHT;
    }

    @Override
    public Box titleBox() {
        return CardMetrics.titleBox(width);
    }

    @Override
    public List<Figure> figures() {
        List<Figure> figures = new ArrayList<>(List.of(new Figure.Plate(outline(), CardMetrics.RADIUS, "card-paper")));
        figures.addAll(full.heading(width - SIGN_ROOM));
        figures.add(full.status().verdict().signAt(width - CardMetrics.PADDING - 5, 18));
        int top = CardMetrics.TITLE_HEIGHT;
        for (CardLine.Entry key : keys()) {
            String zone = CardMetrics.styleOf(key.zone());
            String name = TextStyle.NAME.fit(key.name(), width - 2 * CardMetrics.PADDING - MARK_ROOM);
            String mark = key.mark().split(" ", 2)[0];
            figures.add(new Figure.Plate(new Box(0, top, width, LINE), 0, "zone-band " + zone));
            figures.add(Figure.Caption.from(CardMetrics.PADDING, top + 14, mark, TextStyle.MARK, "key-mark " + zone));
            figures.add(Figure.Caption.from(
                    CardMetrics.PADDING + MARK_ROOM, top + 14, name, TextStyle.NAME, "column-name"));
            top += LINE;
        }
        figures.add(Figure.Caption.from(CardMetrics.PADDING, top + 16, otherColumns(), TextStyle.SMALL, "column-type"));
        figures.add(Figure.Caption.upTo(
                width - CardMetrics.PADDING,
                top + 16,
                use(),
                TextStyle.SMALL,
                "verdict-text " + troubleOfQueries().style()));
        figures.add(full.edge(outline()));
        return figures;
    }

    @Override
    public List<Figure> silhouette() {
        return List.of(
                new Figure.Plate(outline(), 0, "card-block"),
                new Figure.Plate(
                        titleBox(), 0, "verdict-fill " + full.status().verdict().style()));
    }

    @Override
    public String description() {
        return full.description();
    }

    private List<CardLine.Entry> keys() {
        return full.entries().stream().filter(entry -> entry.zone().isKey()).toList();
    }

    private String otherColumns() {
        int others = full.entries().size() - keys().size();
        return others == 0 ? "" : "+" + Amounts.count(others, "column");
    }

    private String use() {
        long writes = queries.stream().filter(QueryCard::writes).count();
        long reads = queries.size() - writes;
        return Stream.of(
                        reads == 0 ? "" : Amounts.count(reads, "read"),
                        writes == 0 ? "" : Amounts.count(writes, "write"))
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }

    private Status.Verdict troubleOfQueries() {
        return queries.stream()
                .map(query -> query.status().verdict())
                .filter(verdict -> verdict != Status.Verdict.GOOD)
                .max(Comparator.naturalOrder())
                .orElse(Status.Verdict.UNKNOWN);
    }
}
