package keywright.design.project;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import org.jspecify.annotations.Nullable;

/**
 * How the canvas is laid out. Whatever has no position here is placed automatically.
 *
 * @param keyPositions where the smaller cards stand while only keys are shown
 * @param keysOnly whether tables show only their keys, and no queries are drawn
 */
public record CanvasLayout(
        Map<CanvasElement, Position> positions,
        Map<CanvasElement, Position> keyPositions,
        Map<TableId, TableGroup> groups,
        boolean keysOnly) {
    public static final CanvasLayout EMPTY = new CanvasLayout(Map.of(), Map.of(), Map.of(), false);

    public CanvasLayout {
        positions = Map.copyOf(positions);
        keyPositions = Map.copyOf(keyPositions);
        groups = Map.copyOf(groups);
    }

    /** Where an element stands as the canvas is shown now. */
    public Optional<Position> positionOf(CanvasElement element) {
        return Optional.ofNullable((showsKeysOf(element) ? keyPositions : positions).get(element));
    }

    /** Whether a table has been given a group or a position. */
    public boolean mentions(TableId table) {
        CanvasElement card = new CanvasElement.OfTable(table);
        return groups.containsKey(table) || positions.containsKey(card) || keyPositions.containsKey(card);
    }

    public List<TableId> tablesIn(CanvasElement.OfGroup group, Schema schema) {
        return schema.keyspace(group.keyspace()).stream()
                .flatMap(keyspace -> keyspace.tables().stream())
                .map(Table::id)
                .filter(table ->
                        groups.containsKey(table) && groups.get(table).name().equals(group.name()))
                .toList();
    }

    public CanvasLayout with(CanvasElement element, Position position) {
        return with(Map.of(element, position));
    }

    /** With elements moved on the canvas as it is shown now. */
    public CanvasLayout with(Map<CanvasElement, Position> moves) {
        Map<CanvasElement, Position> full = new HashMap<>(positions);
        Map<CanvasElement, Position> keys = new HashMap<>(keyPositions);
        moves.forEach((element, position) -> (showsKeysOf(element) ? keys : full).put(element, position));
        return new CanvasLayout(full, keys, groups, keysOnly);
    }

    /** With some elements left to be placed automatically, whether or not only keys are shown. */
    public CanvasLayout unplacing(Set<CanvasElement> elements) {
        return new CanvasLayout(
                without(positions, elements::contains), without(keyPositions, elements::contains), groups, keysOnly);
    }

    /** With some tables in a group or, for null, in none. */
    public CanvasLayout grouping(Collection<TableId> tables, @Nullable TableGroup group) {
        Map<TableId, TableGroup> changed = new HashMap<>(groups);
        tables.forEach(table -> changed.compute(table, (id, old) -> group));
        return withGroups(changed);
    }

    public CanvasLayout withGroups(Map<TableId, TableGroup> newGroups) {
        return new CanvasLayout(positions, keyPositions, newGroups, keysOnly);
    }

    public CanvasLayout withKeysOnly(boolean only) {
        return new CanvasLayout(positions, keyPositions, groups, only);
    }

    public CanvasLayout keeping(Predicate<CanvasElement> kept) {
        return new CanvasLayout(
                without(positions, kept.negate()),
                without(keyPositions, kept.negate()),
                without(groups, table -> !kept.test(new CanvasElement.OfTable(table))),
                keysOnly);
    }

    /** With an element's position kept under its new name. */
    public CanvasLayout renaming(CanvasElement old, CanvasElement renamed) {
        return renaming(element -> element.equals(old) ? renamed : element);
    }

    public CanvasLayout renaming(UnaryOperator<CanvasElement> newNames) {
        return new CanvasLayout(renamed(positions, newNames), renamed(keyPositions, newNames), groups, keysOnly);
    }

    private boolean showsKeysOf(CanvasElement element) {
        return keysOnly && !(element instanceof CanvasElement.OfEntity);
    }

    private static <K, V> Map<K, V> without(Map<K, V> all, Predicate<K> dropped) {
        Map<K, V> remaining = new HashMap<>(all);
        remaining.keySet().removeIf(dropped);
        return remaining;
    }

    private static Map<CanvasElement, Position> renamed(
            Map<CanvasElement, Position> places, UnaryOperator<CanvasElement> newNames) {
        Map<CanvasElement, Position> renamed = new HashMap<>();
        places.forEach((element, position) -> renamed.put(newNames.apply(element), position));
        return renamed;
    }
}
