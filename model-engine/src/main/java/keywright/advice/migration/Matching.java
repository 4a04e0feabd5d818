package keywright.advice.migration;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;

/** How the tables and columns of one design are recognised in another. */
public enum Matching {
    /** A renamed table or column counts as one dropped and one added. */
    NAME,
    /** By id, and by name where that finds nothing. It sees renames, but suits only two versions of one project. */
    ID;

    /**
     * For the schemas of two projects. Every project counts its ids from 1, so they are trusted only if some name has
     * the same id in both, and no name has an id that the older one gives to another.
     */
    public static Matching likely(Schema before, Schema after) {
        Map<String, Long> old = ids(before);
        Set<Long> used = new HashSet<>(old.values());
        boolean agree = false;
        for (Map.Entry<String, Long> entry : ids(after).entrySet()) {
            Long oldId = old.get(entry.getKey());
            if (entry.getValue().equals(oldId)) {
                agree = true;
            } else if (oldId != null && used.contains(entry.getValue())) {
                return NAME;
            }
        }
        return agree ? ID : NAME;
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
