package keywright.advice.migration;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/** How the tables and columns of one design are recognised in another. */
public enum Matching {
    /** A renamed table or column counts as one dropped and one added. */
    NAME,
    /** By id, and by name where that finds nothing. It sees renames, but suits only two versions of one project. */
    ID;

    /**
     * For the schemas of two projects. A unique id in both shows that they are versions of one. Ids that were counted
     * from 1 are trusted only if some table has the same name and id in both, half stand for the same things, and none
     * was plainly given out twice.
     */
    public static Matching likely(Schema before, Schema after) {
        Map<String, Long> old = ids(before);
        Map<String, Long> now = ids(after);
        Set<Long> used = new HashSet<>(old.values());
        boolean takenOver = now.entrySet().stream()
                .filter(part -> !Ids.isUnique(part.getValue()) && used.contains(part.getValue()))
                .anyMatch(part ->
                        old.containsKey(part.getKey()) && !part.getValue().equals(old.get(part.getKey())));
        if (takenOver || before.tables().stream().anyMatch(table -> reusesDroppedId(table, after))) {
            return NAME;
        }
        boolean related = now.values().stream().anyMatch(id -> Ids.isUnique(id) && used.contains(id))
                || (after.tables().stream()
                                .map(Table::qualifiedName)
                                .anyMatch(name -> Objects.equals(old.get(name), now.get(name)))
                        && mostlyAgree(parts(before), parts(after)));
        return related ? ID : NAME;
    }

    /** A table or a column, without the name of what holds it. A table's type is empty. */
    private record Part(Identifier name, String type) {}

    /** Whether at least half of the ids that both have keep their names, and the others their types, as in a rename. */
    private static boolean mostlyAgree(Map<Long, Part> old, Map<Long, Part> now) {
        List<Long> shared = old.keySet().stream().filter(now::containsKey).toList();
        int renamed = 0;
        for (Long id : shared) {
            Part was = requireNonNull(old.get(id));
            Part is = requireNonNull(now.get(id));
            if (!was.name().equals(is.name())) {
                if (!was.type().equals(is.type())) {
                    return false;
                }
                renamed++;
            }
        }
        return 2 * renamed <= shared.size();
    }

    private static Map<Long, Part> parts(Schema schema) {
        Map<Long, Part> parts = new HashMap<>();
        for (Table table : schema.tables()) {
            parts.put(table.id().value(), new Part(table.name(), ""));
            table.columns()
                    .forEach(column -> parts.put(
                            column.id().value(),
                            new Part(column.name(), column.type().toString())));
        }
        return parts;
    }

    /** Whether a column that the table has since dropped left its counted id to a column of another name. */
    private static boolean reusesDroppedId(Table before, Schema after) {
        return after.table(before.id()).stream()
                .anyMatch(table -> table.droppedColumns().stream()
                        .flatMap(dropped -> before.column(dropped.name()).stream())
                        .filter(old -> !Ids.isUnique(old.id().value()) && table.has(old.id()))
                        .anyMatch(old -> !table.column(old.id()).name().equals(old.name())));
    }

    private static Map<String, Long> ids(Schema schema) {
        Map<String, Long> ids = new HashMap<>();
        for (Table table : schema.tables()) {
            ids.put(table.qualifiedName(), table.id().value());
            table.columns()
                    .forEach(column -> ids.put(
                            table.qualifiedName() + "." + column.name(),
                            column.id().value()));
        }
        return ids;
    }

    /** For each of the later things that continues an earlier one, by its id, that earlier one. */
    <T, I> Map<I, T> pair(List<T> earlier, List<T> later, Function<T, I> id, Function<T, ?> name) {
        Map<I, T> unclaimed = new HashMap<>();
        earlier.forEach(thing -> unclaimed.put(id.apply(thing), thing));
        Map<I, T> pairs = new HashMap<>();
        if (this == ID) {
            later.stream().map(id).filter(unclaimed::containsKey).forEach(key -> pairs.put(key, unclaimed.remove(key)));
        }
        Map<Object, T> byName = new HashMap<>();
        unclaimed.values().forEach(thing -> byName.put(name.apply(thing), thing));
        later.forEach(thing -> pairs.computeIfAbsent(id.apply(thing), key -> byName.get(name.apply(thing))));
        return pairs;
    }
}
