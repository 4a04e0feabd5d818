package keywright.design.diagram.card;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.project.CanvasElement;
import keywright.design.summary.EntityColumn;
import keywright.language.schema.TableId;

/**
 * An entity: how many there are, its columns, and the verdict on each of its tables.
 *
 * @param size such as {@code 5M} or {@code 3,000/s}
 */
public record EntityCard(
        String title, String size, String remark, boolean proposed, List<EntityColumn> columns, List<HeldIn> tables)
        implements Card {
    private static final int NARROWEST = 200;
    private static final int MARGIN = 5;
    private static final int LINE = 20;
    private static final int MOST_COLUMNS = 10;
    private static final int SIGN_ROOM = 16;
    private static final int MARK_ROOM = 22;

    /** One of the entity's tables. */
    public record HeldIn(TableId table, String name, Status status) {}

    public EntityCard withStatuses(Function<TableId, Status> statuses) {
        return new EntityCard(
                title,
                size,
                remark,
                proposed,
                columns,
                tables.stream()
                        .map(held -> new HeldIn(held.table(), held.name(), statuses.apply(held.table())))
                        .toList());
    }

    @Override
    public CanvasElement.OfEntity element() {
        return new CanvasElement.OfEntity(title);
    }

    @Override
    public int width() {
        int widest = TextStyle.TITLE.widthOf(title) + sizeRoom();
        for (EntityColumn column : shownColumns()) {
            widest = Math.max(
                    widest,
                    CardMetrics.lineWidth(
                                    column.name().text(), "", column.type().toString())
                            + MARK_ROOM);
        }
        for (HeldIn table : tables) {
            widest = Math.max(widest, SIGN_ROOM + TextStyle.TYPE.widthOf(table.name()));
        }
        return CardMetrics.widthFor(widest, NARROWEST);
    }

    @Override
    public int height() {
        return footTop() + Math.max(1, tables.size()) * LINE + 2 * MARGIN;
    }

    @Override
    public Box titleBox() {
        return CardMetrics.titleBox(width());
    }

    /** The column that is listed at a height within the card. */
    public Optional<EntityColumn> columnAt(double y) {
        return listedAt(shownColumns(), y - CardMetrics.TITLE_HEIGHT);
    }

    /** The table that is listed at a height within the card. */
    public Optional<HeldIn> tableAt(double y) {
        return listedAt(tables, y - footTop());
    }

    private static <T> Optional<T> listedAt(List<T> lines, double belowRule) {
        int line = (int) Math.floor((belowRule - MARGIN) / LINE);
        return line >= 0 && line < lines.size() ? Optional.of(lines.get(line)) : Optional.empty();
    }

    @Override
    public List<Figure> figures() {
        int width = width();
        int right = width - CardMetrics.PADDING;
        List<Figure> figures = new ArrayList<>();
        figures.add(new Figure.Plate(outline(), CardMetrics.RADIUS, "card-paper"));
        figures.addAll(CardMetrics.title(title, "", width - sizeRoom()));
        figures.add(Figure.Caption.upTo(
                right, 23, size, TextStyle.PROSE, size.endsWith("?") ? "verdict-text is-warning" : "column-name"));
        figures.add(CardMetrics.rule(CardMetrics.TITLE_HEIGHT, width));
        Box line = new Box(0, CardMetrics.TITLE_HEIGHT + MARGIN, width, LINE);
        for (EntityColumn column : shownColumns()) {
            figures.addAll(CardMetrics.nameAndType(
                    line, MARK_ROOM, column.name().text(), "", column.type().toString()));
            if (column.identifies()) {
                figures.add(Figure.Caption.upTo(
                        right, CardMetrics.baseline(line), "id", TextStyle.MARK, "key-mark in-partition-key"));
            }
            line = line.movedBy(0, LINE);
        }
        if (columnLines() > shownColumns().size()) {
            figures.add(hint(
                    line,
                    columns.isEmpty()
                            ? "No attributes yet"
                            : (columns.size() - shownColumns().size()) + " more"));
        }
        figures.addAll(foot(width));
        figures.add(new Figure.Plate(outline(), CardMetrics.RADIUS, proposed ? "card-edge dashed" : "card-edge"));
        return figures;
    }

    private List<Figure> foot(int width) {
        List<Figure> figures = new ArrayList<>(List.of(CardMetrics.rule(footTop(), width)));
        Box line = new Box(0, footTop() + MARGIN, width, LINE);
        if (tables.isEmpty()) {
            figures.add(hint(line, "No table yet"));
        }
        for (HeldIn table : tables) {
            String name = TextStyle.TYPE.fit(table.name(), width - 2 * CardMetrics.PADDING - SIGN_ROOM);
            figures.add(table.status().verdict().signAt(CardMetrics.PADDING + 5, line.y() + LINE / 2 + 1));
            figures.add(Figure.Caption.from(
                    CardMetrics.PADDING + SIGN_ROOM, CardMetrics.baseline(line), name, TextStyle.TYPE, "column-name"));
            line = line.movedBy(0, LINE);
        }
        return figures;
    }

    @Override
    public List<Figure> silhouette() {
        return List.of(new Figure.Plate(outline(), 0, "card-block"));
    }

    @Override
    public String description() {
        return "Entity " + title + (size.isEmpty() ? "" : ", " + size) + ": "
                + columns.stream().map(column -> column.name().text()).collect(joining(", ")) + "."
                + (remark.isEmpty() ? "" : " " + remark)
                + tables.stream()
                        .map(table ->
                                " Table " + table.name() + ": " + table.status().summary() + ".")
                        .collect(joining());
    }

    private static Figure hint(Box line, String text) {
        return Figure.Caption.from(CardMetrics.PADDING, CardMetrics.baseline(line), text, TextStyle.SMALL, "zone-hint");
    }

    private int sizeRoom() {
        return CardMetrics.PADDING + TextStyle.PROSE.widthOf(size);
    }

    private List<EntityColumn> shownColumns() {
        return columns.size() <= MOST_COLUMNS ? columns : columns.subList(0, MOST_COLUMNS - 1);
    }

    private int columnLines() {
        return Math.max(1, Math.min(columns.size(), MOST_COLUMNS));
    }

    private int footTop() {
        return CardMetrics.TITLE_HEIGHT + columnLines() * LINE + 2 * MARGIN;
    }
}
