package keywright.app.canvas;

import java.util.Optional;
import javafx.geometry.Point2D;
import keywright.app.ui.Item;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.GroupFrame;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.card.CardLine;
import keywright.design.diagram.card.EntityCard;
import keywright.design.diagram.card.KeysOnlyCard;
import keywright.design.diagram.card.QueryCard;
import keywright.design.diagram.card.TableCard;
import keywright.design.edits.KeyZone;
import org.jspecify.annotations.Nullable;

/**
 * What is under the pointer.
 *
 * @param explanation what to say if the pointer rests there; empty for nothing
 * @param link what a double click, or a click on a label, leads to, if that is not the item
 */
record Hit(
        Item item, Spot spot, String explanation, @Nullable Item link) {
    Hit(Item item, Spot spot, String explanation) {
        this(item, spot, explanation, null);
    }

    /** The part of the item. */
    enum Spot {
        NAME,
        DIRECTION,
        FOLD,
        FOLDED_TABLE,
        LABEL,
        BODY
    }

    boolean isClickable() {
        return spot != Spot.NAME && spot != Spot.BODY;
    }

    static Optional<Hit> at(Diagram diagram, Point2D point, double zoom) {
        return diagram.cardAt(point.getX(), point.getY())
                .map(placed -> zoom < Viewport.LEGIBLE_ZOOM
                        ? new Hit(
                                SelectionMapping.of(placed.element()),
                                Spot.BODY,
                                placed.card().title())
                        : on(
                                placed.card(),
                                point.getX() - placed.box().x(),
                                point.getY() - placed.box().y()))
                .or(() -> diagram.groupAt(point.getX(), point.getY()).flatMap(group -> on(group, point)))
                .or(() -> diagram.frameAt(point.getX(), point.getY())
                        .filter(frame -> frame.isEmpty() || frame.headBox().contains(point.getX(), point.getY()))
                        .map(frame -> new Hit(SelectionMapping.of(frame.element()), Spot.NAME, "")))
                .or(() -> diagram.factAt(point.getX(), point.getY())
                        .map(fact -> new Hit(new Item.OfEntity(fact.entity()), Spot.LABEL, "", new Item.OfFact(fact))));
    }

    /** The inside of an open group is background, by which the canvas is panned. */
    private static Optional<Hit> on(GroupFrame group, Point2D point) {
        Item item = SelectionMapping.of(group.element());
        if (group.foldBox().contains(point.getX(), point.getY())) {
            return Optional.of(new Hit(item, Spot.FOLD, group.folded() ? "Unfold the group" : "Fold the group"));
        }
        if (group.headBox().contains(point.getX(), point.getY())) {
            return Optional.of(new Hit(item, Spot.NAME, ""));
        }
        return group.tables().stream()
                .filter(table -> group.folded() && group.rowOf(table).contains(point.getX(), point.getY()))
                .findFirst()
                .map(table -> new Hit(
                        new Item.OfTable(table.table()),
                        Spot.FOLDED_TABLE,
                        table.status().inFull() + "\n\nDouble-click to unfold its group."));
    }

    private static Hit on(Card card, double x, double y) {
        Item item = SelectionMapping.of(card.element());
        if (card instanceof QueryCard query) {
            return new Hit(
                    item,
                    Spot.BODY,
                    query.title() + "\n\n" + query.cql().strip() + "\n\n"
                            + query.status().inFull());
        }
        if (card instanceof EntityCard entity && !card.titleBox().contains(x, y)) {
            return entity.tableAt(y)
                    .map(table -> new Hit(
                            item,
                            Spot.BODY,
                            table.status().inFull() + "\n\nDouble-click to see the table.",
                            new Item.OfTable(table.table())))
                    .orElse(new Hit(
                            item,
                            Spot.BODY,
                            entity.remark(),
                            entity.columnAt(y)
                                    .map(column -> new Item.OfFact(new FactKey(
                                            Quantity.SIZE,
                                            entity.title(),
                                            column.name().text())))
                                    .orElse(null)));
        }
        if (card instanceof KeysOnlyCard brief && !card.titleBox().contains(x, y)) {
            return new Hit(item, Spot.BODY, brief.full().status().inFull());
        }
        if (card instanceof TableCard table) {
            if (table.footBox().contains(x, y)) {
                return new Hit(item, Spot.BODY, table.status().inFull());
            }
            if (table.lineAt(y).orElse(null) instanceof CardLine.Entry entry) {
                Item column = new Item.OfColumn(table.table(), entry.column());
                Spot spot = table.isOnType(entry, x) ? Spot.BODY : Spot.NAME;
                boolean flips = entry.zone() == KeyZone.CLUSTERING && table.isOnMarks(x);
                return new Hit(
                        column,
                        flips ? Spot.DIRECTION : spot,
                        table.isOnMarks(x) || table.isCramped()
                                ? entry.description() + (flips ? ". Click to flip the order." : ".")
                                : "");
            }
        }

        return new Hit(item, card.titleBox().contains(x, y) ? Spot.NAME : Spot.BODY, "");
    }
}
