package keywright.design.diagram;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.design.diagram.card.Status;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.project.CanvasElement;
import keywright.design.project.TableGroup;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.TableId;

/**
 * A group of tables: a frame around their cards or, folded, a list of their names in the frame's top left corner.
 *
 * @param tables in the order of the schema
 */
public record GroupFrame(CanvasElement.OfGroup element, boolean folded, List<Member> tables, Box box) {
    private static final int MARGIN = 16;
    private static final int HEAD_ROOM = 38;
    private static final int NAME_LEFT = 32;
    private static final int LONGEST_NAME = 360;
    private static final int ROW = 20;

    /** A table of the group. */
    public record Member(TableId table, String name, Status status) {}

    /** The frames of all the groups that some cards are in. */
    static List<GroupFrame> around(List<PlacedCard> cards) {
        Map<CanvasElement.OfGroup, List<PlacedCard>> members = new LinkedHashMap<>();
        cards.forEach(card -> card.groupElement()
                .ifPresent(group ->
                        members.computeIfAbsent(group, key -> new ArrayList<>()).add(card)));
        return members.entrySet().stream()
                .map(entry -> of(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static GroupFrame of(CanvasElement.OfGroup element, List<PlacedCard> cards) {
        List<Member> tables = cards.stream()
                .flatMap(card -> card.table().stream())
                .map(table -> new Member(table.table(), table.title(), table.status()))
                .toList();
        boolean folded =
                cards.stream().allMatch(card -> requireNonNull(card.group()).folded());
        Box all = Box.around(cards.stream().map(PlacedCard::box).toList()).orElseThrow();
        Box open = Box.between(all.x() - MARGIN, all.y() - HEAD_ROOM, all.right() + MARGIN, all.bottom() + MARGIN);
        Box head = new GroupFrame(element, folded, tables, open).titleBox();
        int widestName = tables.stream()
                .mapToInt(table -> TextStyle.NAME.widthOf(table.name()))
                .max()
                .orElse(0);
        Box list = new Box(open.x(), open.y(), NAME_LEFT + widestName + MARGIN, HEAD_ROOM + tables.size() * ROW + 6);
        return new GroupFrame(element, folded, tables, head.union(folded ? list : open));
    }

    public TableGroup group() {
        return new TableGroup(element.name(), folded);
    }

    /** The strip along its top, by which it is picked up. */
    public Box headBox() {
        return new Box(box.x(), box.y(), box.width(), HEAD_ROOM - 4);
    }

    /** The sign that folds and unfolds it. */
    public Box foldBox() {
        return new Box(box.x(), box.y(), NAME_LEFT - 2, HEAD_ROOM - 4);
    }

    /** The line on which a folded group lists a table. */
    public Box rowOf(Member table) {
        return new Box(box.x(), box.y() + HEAD_ROOM - 2 + tables.indexOf(table) * ROW, box.width(), ROW);
    }

    public String description() {
        return "Group " + element.name() + (folded ? ", folded: " : ": ")
                + tables.stream().map(Member::name).collect(joining(", ")) + ".";
    }

    /** Its shapes, at their places on the canvas. */
    public List<Figure> figures() {
        int left = box.x() + NAME_LEFT;
        int baseline = box.y() + 24;
        String chevron = folded ? "m-2 -4.5l4.5 4.5l-4.5 4.5" : "m-4.5 -2l4.5 4.5l4.5 -4.5";
        List<Figure> figures = new ArrayList<>(List.of(
                new Figure.Plate(box, 10, folded ? "group-frame folded" : "group-frame"),
                new Figure.Path("M" + (left - 14) + " " + (baseline - 5) + chevron, "verdict-line is-unknown"),
                Figure.Caption.from(left, baseline, shownName(), TextStyle.TITLE, "card-title"),
                Figure.Caption.from(left + nameRoom(), baseline, count(), TextStyle.PROSE, "keyspace-note")));
        for (Member table : folded ? tables : List.<Member>of()) {
            int top = rowOf(table).y();
            figures.add(table.status().verdict().signAt(left - 14, top + ROW / 2));
            figures.add(Figure.Caption.from(
                    left, top + 14, TextStyle.oneLine(table.name()), TextStyle.NAME, "column-name"));
        }
        return figures;
    }

    /** The part of its head that is written on. */
    public Box titleBox() {
        return new Box(
                box.x(), box.y(), NAME_LEFT + nameRoom() + TextStyle.PROSE.widthOf(count()) + MARGIN, HEAD_ROOM - 12);
    }

    private String shownName() {
        return TextStyle.TITLE.fit(element.name(), LONGEST_NAME);
    }

    private int nameRoom() {
        return TextStyle.TITLE.widthOf(shownName()) + 10;
    }

    private String count() {
        return Amounts.count(tables.size(), "table");
    }
}
