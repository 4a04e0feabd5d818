package keywright.app.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.language.schema.TableId;

/** The selected items, in the order in which they were picked. */
public record SelectedItems(List<Item> items) {
    public static final SelectedItems NONE = new SelectedItems(List.of());

    public SelectedItems {
        items = List.copyOf(items);
    }

    public static SelectedItems of(Item item) {
        return new SelectedItems(List.of(item));
    }

    /** The item picked last, which panes that show one thing follow. */
    public Optional<Item> lead() {
        return items.isEmpty() ? Optional.empty() : Optional.of(items.get(items.size() - 1));
    }

    /** The table that the lead item is, or belongs to. */
    public Optional<TableId> table() {
        return lead().flatMap(SelectedItems::tableOf);
    }

    /** The lead item or, if that is a column, its table. */
    public Optional<Item> owner() {
        return table().<Item>map(Item.OfTable::new).or(this::lead);
    }

    public boolean contains(Item item) {
        return items.contains(item);
    }

    /** With the item if it was missing, and without it if it was there. */
    public SelectedItems toggled(Item item) {
        List<Item> changed = new ArrayList<>(items);
        if (!changed.remove(item)) {
            changed.add(item);
        }
        return new SelectedItems(changed);
    }

    private static Optional<TableId> tableOf(Item item) {
        if (item instanceof Item.OfTable table) {
            return Optional.of(table.table());
        }
        return item instanceof Item.OfColumn column ? Optional.of(column.table()) : Optional.empty();
    }
}
