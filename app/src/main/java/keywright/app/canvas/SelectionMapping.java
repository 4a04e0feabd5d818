package keywright.app.canvas;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.app.ui.Item;
import keywright.app.ui.SelectedItems;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.GroupFrame;
import keywright.design.diagram.KeyspaceFrame;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.card.TableCard;
import keywright.design.diagram.figure.Box;
import keywright.design.edits.ColumnAddress;
import keywright.design.edits.SelectedParts;
import keywright.design.project.CanvasElement;

/** Translates between the window's selection and the canvas's elements. */
final class SelectionMapping {
    private SelectionMapping() {}

    static Item of(CanvasElement element) {
        if (element instanceof CanvasElement.OfEntity entity) {
            return new Item.OfEntity(entity.name());
        }
        if (element instanceof CanvasElement.OfTable table) {
            return new Item.OfTable(table.id());
        }
        if (element instanceof CanvasElement.OfKeyspace keyspace) {
            return new Item.OfKeyspace(keyspace.name());
        }
        if (element instanceof CanvasElement.OfGroup group) {
            return new Item.OfGroup(group.keyspace(), group.name());
        }
        if (element instanceof CanvasElement.OfType type) {
            return new Item.OfUserType(type.keyspace(), type.name());
        }
        return new Item.OfQuery(((CanvasElement.OfQuery) element).name());
    }

    static Item of(ColumnAddress address) {
        return new Item.OfColumn(address.table(), address.column());
    }

    /** The element that an item is, if it is one. */
    static Optional<CanvasElement> elementOf(Item item) {
        if (item instanceof Item.OfEntity entity) {
            return Optional.of(new CanvasElement.OfEntity(entity.name()));
        }
        if (item instanceof Item.OfTable table) {
            return Optional.of(new CanvasElement.OfTable(table.table()));
        }
        if (item instanceof Item.OfKeyspace keyspace) {
            return Optional.of(new CanvasElement.OfKeyspace(keyspace.name()));
        }
        if (item instanceof Item.OfGroup group) {
            return Optional.of(new CanvasElement.OfGroup(group.keyspace(), group.name()));
        }
        if (item instanceof Item.OfUserType type) {
            return Optional.of(new CanvasElement.OfType(type.keyspace(), type.name()));
        }
        return item instanceof Item.OfQuery query
                ? Optional.of(new CanvasElement.OfQuery(query.name()))
                : Optional.empty();
    }

    /** The element that an item is or, for a column, that holds it. */
    static Optional<CanvasElement> holderOf(Item item) {
        return item instanceof Item.OfColumn column
                ? Optional.of(new CanvasElement.OfTable(column.table()))
                : elementOf(item);
    }

    static Optional<ColumnAddress> columnOf(Item item) {
        return item instanceof Item.OfColumn column
                ? Optional.of(new ColumnAddress(column.table(), column.column()))
                : Optional.empty();
    }

    /** The selected things that a diagram shows. */
    static SelectedParts partsOf(SelectedItems selection, Diagram diagram) {
        List<Item> items = selection.items().stream()
                .filter(item -> boxOf(item, diagram).isPresent())
                .toList();
        return new SelectedParts(
                items.stream().flatMap(item -> elementOf(item).stream()).toList(),
                items.stream().flatMap(item -> columnOf(item).stream()).toList());
    }

    static SelectedItems selectionOf(SelectedParts parts) {
        return new SelectedItems(Stream.concat(
                        parts.elements().stream().map(SelectionMapping::of),
                        parts.columns().stream().map(SelectionMapping::of))
                .toList());
    }

    /** Where an item is: its card, frame or line. */
    static Optional<Box> boxOf(Item item, Diagram diagram) {
        if (item instanceof Item.OfColumn column) {
            return diagram.card(new CanvasElement.OfTable(column.table()))
                    .flatMap(placed -> placed.card() instanceof TableCard card
                            ? card.entry(column.column()).map(card::boxOf).map(placed::locate)
                            : Optional.empty());
        }
        return elementOf(item).flatMap(diagram::boxOf);
    }

    /** Where an item is or, if it is folded away or only keys are shown, what stands for it. */
    static Optional<Box> placeOf(Item item, Diagram diagram) {
        return boxOf(item, diagram)
                .or(() -> holderOf(item).flatMap(holder -> diagram.boxOf(holder).or(() -> diagram.standInFor(holder))));
    }

    /** Where an item's name is. */
    static Optional<Box> nameBoxOf(Item item, Diagram diagram) {
        if (item instanceof Item.OfKeyspace keyspace) {
            return diagram.frame(keyspace.name()).map(KeyspaceFrame::headBox);
        }
        return elementOf(item)
                .flatMap(diagram::card)
                .map(placed -> placed.locate(placed.card().titleBox()))
                .or(() -> elementOf(item).flatMap(diagram::group).map(GroupFrame::headBox))
                .or(() -> boxOf(item, diagram));
    }

    /** An item in words, for a screen reader. */
    static String describe(Item item, Diagram diagram) {
        if (item instanceof Item.OfKeyspace keyspace) {
            return diagram.frame(keyspace.name()).orElseThrow().description();
        }
        if (item instanceof Item.OfGroup) {
            return elementOf(item).flatMap(diagram::group).orElseThrow().description();
        }
        Card card = holderOf(item).flatMap(diagram::card).orElseThrow().card();
        if (item instanceof Item.OfColumn column && card instanceof TableCard table) {
            return "Column " + table.entry(column.column()).orElseThrow().description() + ", of " + card.title() + ".";
        }
        return card.description();
    }
}
