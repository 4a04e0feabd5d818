package keywright.design.diagram.card;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.design.diagram.card.CardLine.Entry;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.Figure.Plate;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.edits.ColumnSlot;
import keywright.design.edits.KeyZone;
import keywright.design.project.CanvasElement;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import org.jspecify.annotations.Nullable;

/**
 * A table or view: its name, its three zones with key columns first, and a line on how it fares.
 *
 * @param kind a word opposite the name; empty for a finished table
 * @param entity the entity that it holds, if another table holds it too; otherwise empty
 * @param markRoom the width of the column of marks
 */
public record TableCard(
        TableId table,
        String title,
        String kind,
        String entity,
        List<CardLine> lines,
        Status status,
        int width,
        int markRoom)
        implements Card {
    private static final String VIEW = "VIEW";
    private static final String DRAFT = "DRAFT";
    private static final int NARROWEST = 248;
    private static final int LEAST_MARK_ROOM = 30;
    private static final int FOOT_HEIGHT = 30;
    private static final int FOOT_LEADING = 15;
    private static final int SIGN_ROOM = 16;

    /** How far a zone's tint reaches below its last line. */
    private static final int OVERHANG = 3;

    public TableCard {
        lines = List.copyOf(lines);
    }

    public static TableCard of(Table table, @Nullable Feed feed, String sharedEntity, Status status) {
        List<Entry> entries = Stream.of(KeyZone.values())
                .flatMap(
                        zone -> zone.columnsOf(table).stream().map(column -> ColumnLines.of(table, column, zone, feed)))
                .toList();
        String kind = table.isView() ? VIEW : table.isDraft() ? DRAFT : "";
        int markRoom = LEAST_MARK_ROOM;
        int widest = 0;
        for (Entry entry : entries) {
            markRoom = Math.max(markRoom, TextStyle.MARK.widthOf(entry.mark()) + 8);
            widest = Math.max(widest, CardMetrics.lineWidth(entry.name(), entry.origin(), entry.type()));
        }
        String title = table.name().text();
        int width = CardMetrics.widthFor(
                Math.max(widest + markRoom, CardMetrics.titleWidth(title, kind.isEmpty() ? sharedEntity : kind)),
                NARROWEST);
        return new TableCard(table.id(), title, kind, sharedEntity, inZones(entries, kind), status, width, markRoom);
    }

    private static List<CardLine> inZones(List<? extends CardLine> contents, String kind) {
        List<CardLine> lines = new ArrayList<>();
        for (KeyZone zone : KeyZone.values()) {
            List<? extends CardLine> inZone =
                    contents.stream().filter(line -> line.zone() == zone).toList();
            lines.add(new CardLine.Heading(zone));
            lines.addAll(inZone.isEmpty() ? List.of(new CardLine.Hint(zone, kind.equals(DRAFT))) : inZone);
        }
        return lines;
    }

    public TableCard withStatus(Status newStatus) {
        return new TableCard(table, title, kind, entity, lines, newStatus, width, markRoom);
    }

    /** The card while one of its columns is being dragged. */
    public TableCard without(ColumnId column) {
        return withContents(entries().stream()
                .filter(entry -> !entry.column().equals(column))
                .toList());
    }

    /** The card with room made for a dragged column. */
    public TableCard withGap(ColumnSlot slot, boolean refused) {
        List<CardLine> contents = new ArrayList<>(entries());
        long before = contents.stream()
                .filter(line -> line.zone().compareTo(slot.zone()) < 0)
                .count();
        long within =
                contents.stream().filter(line -> line.zone() == slot.zone()).count();
        contents.add((int) (before + Math.min(within, slot.index())), new CardLine.Gap(slot.zone(), refused));
        return withContents(contents);
    }

    private TableCard withContents(List<? extends CardLine> contents) {
        return new TableCard(table, title, kind, entity, inZones(contents, kind), status, width, markRoom);
    }

    /**
     * The slot that a column would take if it were dropped at this height. Over the table's name, it is the last slot.
     */
    public ColumnSlot slotAt(double y) {
        int line = lineIndex(y);
        if (line < 0) {
            return ColumnSlot.endOf(KeyZone.COLUMNS);
        }
        List<CardLine> above = lines.subList(0, Math.max(1, Math.min(line, lines.size())));
        KeyZone zone = above.get(above.size() - 1).zone();
        return new ColumnSlot(zone, (int) above.stream()
                .filter(each -> each instanceof Entry && each.zone() == zone)
                .count());
    }

    /** The zone whose name is written at this height. The blank above a name is not counted. */
    public Optional<KeyZone> zoneNamedAt(double y) {
        return lineAt(y)
                .filter(line ->
                        line instanceof CardLine.Heading && y - boxOf(line).y() >= CardLine.HEIGHT / 3.0)
                .map(CardLine::zone);
    }

    public List<Entry> entries() {
        return lines.stream()
                .filter(Entry.class::isInstance)
                .map(Entry.class::cast)
                .toList();
    }

    public Optional<Entry> entry(ColumnId column) {
        return entries().stream().filter(entry -> entry.column().equals(column)).findFirst();
    }

    public Optional<CardLine> lineAt(double y) {
        int index = lineIndex(y);
        return index >= 0 && index < lines.size() ? Optional.of(lines.get(index)) : Optional.empty();
    }

    public Box boxOf(CardLine line) {
        return lineBox(lines.indexOf(line));
    }

    /** Whether a point this far from the left edge is in the column of marks. */
    public boolean isOnMarks(double x) {
        return x >= width - CardMetrics.PADDING - markRoom;
    }

    /** Whether a point this far from the left edge is on an entry's type, or beyond it. */
    public boolean isOnType(Entry entry, double x) {
        return x >= Math.max(width / 2, width - CardMetrics.PADDING - markRoom - TextStyle.TYPE.widthOf(entry.type()));
    }

    /** Whether it is as wide as cards get, so that some of its text may be cut short. */
    public boolean isCramped() {
        return width == CardMetrics.WIDEST;
    }

    public Box footBox() {
        return new Box(
                0,
                lineBox(lines.size()).y() + OVERHANG,
                width,
                FOOT_HEIGHT + (summary().size() - 1) * FOOT_LEADING);
    }

    @Override
    public CanvasElement element() {
        return new CanvasElement.OfTable(table);
    }

    @Override
    public int height() {
        return footBox().bottom();
    }

    @Override
    public Box titleBox() {
        return CardMetrics.titleBox(width);
    }

    @Override
    public List<Figure> figures() {
        List<Figure> figures = new ArrayList<>(background());
        figures.addAll(heading(width));
        for (int index = 0; index < lines.size(); index++) {
            if (lines.get(index) instanceof CardLine.Heading) {
                figures.add(CardMetrics.rule(lineBox(index).y() + OVERHANG, width));
            }
            figures.addAll(lines.get(index).figures(lineBox(index), markRoom));
        }
        figures.addAll(foot());
        figures.add(edge(outline()));
        return figures;
    }

    /** Its name, and opposite that its kind, or else the entity that it shares. */
    List<Figure> heading(int room) {
        return CardMetrics.title(title, tag(), kind.isEmpty() ? "entity-tag" : "card-kind", room);
    }

    String tag() {
        return kind.isEmpty() ? entity : kind;
    }

    Figure edge(Box outline) {
        return new Plate(outline, CardMetrics.RADIUS, kind.isEmpty() ? "card-edge" : "card-edge dashed");
    }

    @Override
    public List<Figure> silhouette() {
        return List.of(
                new Plate(outline(), 0, "card-block"),
                new Plate(titleBox(), 0, "verdict-fill " + status.verdict().style()));
    }

    @Override
    public String description() {
        String columns =
                entries().stream().map(entry -> entry.description() + ". ").collect(joining());
        return (kind.equals(VIEW) ? "Materialized view " : "Table ") + title
                + (entity.isEmpty() ? "" : ", one of the tables of " + entity) + ". " + columns + status.inFull();
    }

    private List<String> summary() {
        return TextStyle.PROSE.fitOnTwoLines(status.summary(), width - 2 * CardMetrics.PADDING - SIGN_ROOM);
    }

    private List<Figure> foot() {
        int top = footBox().y();
        List<Figure> figures = new ArrayList<>();
        figures.add(CardMetrics.rule(top, width));
        figures.add(status.verdict().signAt(CardMetrics.PADDING + 4, top + FOOT_HEIGHT / 2));
        int baseline = top + 19;
        for (String line : summary()) {
            figures.add(Figure.Caption.from(
                    CardMetrics.PADDING + SIGN_ROOM,
                    baseline,
                    line,
                    TextStyle.PROSE,
                    "verdict-text " + status.verdict().style()));
            baseline += FOOT_LEADING;
        }
        return figures;
    }

    private List<Figure> background() {
        return List.of(
                new Plate(outline(), CardMetrics.RADIUS, "card-paper"),
                band(KeyZone.PARTITION_KEY, KeyZone.CLUSTERING),
                band(KeyZone.CLUSTERING, KeyZone.COLUMNS));
    }

    private Figure band(KeyZone zone, KeyZone next) {
        int top = boxOf(new CardLine.Heading(zone)).y() + OVERHANG;
        int bottom = boxOf(new CardLine.Heading(next)).y() + OVERHANG;
        return new Plate(Box.between(0, top, width, bottom), 0, "zone-band " + CardMetrics.styleOf(zone));
    }

    private static int lineIndex(double y) {
        return (int) Math.floor((y - CardMetrics.TITLE_HEIGHT) / CardLine.HEIGHT);
    }

    private Box lineBox(int index) {
        return new Box(0, CardMetrics.TITLE_HEIGHT + index * CardLine.HEIGHT, width, CardLine.HEIGHT);
    }
}
