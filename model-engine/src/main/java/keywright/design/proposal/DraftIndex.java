package keywright.design.proposal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.language.naming.NameHints;
import keywright.language.types.Identifier;

/** Drafts in the order in which they came, and by what a table or a column may have in common with them. */
final class DraftIndex {
    private final Map<EntityDraft, Integer> places = new LinkedHashMap<>();
    private final Map<String, List<EntityDraft>> byName = new HashMap<>();
    private final Map<Set<Identifier>, List<EntityDraft>> byIdentity = new HashMap<>();

    void add(EntityDraft draft) {
        places.put(draft, places.size());
        byIdentity
                .computeIfAbsent(Set.copyOf(draft.identity()), none -> new ArrayList<>())
                .add(draft);
        Stream<String> id =
                draft.id().filter(column -> !NameHints.of(column).subject().isEmpty()).map(Identifier::text).stream();
        Stream.concat(Stream.of(draft.noun()), id)
                .forEach(name -> byName.computeIfAbsent(letters(name), none -> new ArrayList<>())
                        .add(draft));
    }

    private static String letters(String name) {
        return name.replace("_", "");
    }

    List<EntityDraft> all() {
        return List.copyOf(places.keySet());
    }

    /** Those that have such a noun, or an id of such a name. Underscores do not count. */
    Stream<EntityDraft> named(String... names) {
        return Stream.of(names).flatMap(name -> byName.getOrDefault(letters(name), List.of()).stream());
    }

    Stream<EntityDraft> identifiedBy(List<Identifier> columns) {
        return byIdentity.getOrDefault(Set.copyOf(columns), List.of()).stream();
    }

    /** All whose rows a table might hold, the earliest first. */
    List<EntityDraft> candidatesFor(TableReading reading) {
        return Stream.of(
                        named(reading.noun()),
                        reading.columns().stream()
                                .flatMap(column -> named(column.name().text(), reading.subject(column))),
                        reading.key().size() > 1 ? identifiedBy(reading.keyNames()) : Stream.<EntityDraft>empty())
                .flatMap(Function.identity())
                .distinct()
                .sorted(Comparator.comparing(places::get))
                .toList();
    }
}
