package keywright.design.proposal;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** Finds the parents of the new entities, and adds the parents that have no table of their own. */
final class Relations {
    private final DraftIndex drafts;
    private final Map<EntityDraft, Map<List<Identifier>, EntityDraft>> parents = new LinkedHashMap<>();
    /** What the tables' rows are. A column that has such a name, and is no id, describes them and is nothing new. */
    private final Set<String> nouns;

    Relations(DraftIndex drafts) {
        this.drafts = drafts;
        List<EntityDraft> grouped = drafts.all();
        nouns = grouped.stream()
                .filter(draft -> draft.identity().size() != 2)
                .map(EntityDraft::noun)
                .collect(toSet());

        List<EntityDraft> fresh =
                grouped.stream().filter(draft -> !draft.isSettled()).toList();
        fresh.forEach(draft -> draft.tables().stream()
                .filter(reading -> draft.feed(reading).forEach() == null)
                .forEach(reading -> addOwners(draft, reading)));
        fresh.forEach(this::findByPrefix);
        fresh.forEach(draft -> find(draft, TableReading::key));
        fresh.forEach(draft -> find(draft, TableReading::columns));
    }

    List<EntityDraft> drafts() {
        return drafts.all();
    }

    /** By the child's columns that refer to each. */
    Map<List<Identifier>, EntityDraft> parentsOf(EntityDraft child) {
        return parents.computeIfAbsent(child, none -> new LinkedHashMap<>());
    }

    /** What gathers a table's rows into partitions is an entity, unless it is only a kind or a state. */
    private void addOwners(EntityDraft child, TableReading reading) {
        Optional<EntityDraft> tenant = Optional.empty();
        for (Column column : reading.table().partitionKey()) {
            if (!reading.key().contains(column) || isOwnId(child, reading, column) || !isOwner(reading, column)) {
                continue;
            }
            Optional<EntityDraft> known = referredTo(reading, column);
            if (known.isEmpty() && !TableReading.isId(column) && nouns.contains(reading.subject(column))) {
                continue;
            }
            EntityDraft owner = known.orElseGet(() -> EntityDraft.proposed(
                    reading.subject(column), reading.table().keyspace(), List.of(column.name())));
            if (known.isEmpty()) {
                owner.learnColumn(column.name(), column.type());
                drafts.add(owner);
                tenant.ifPresent(above -> relate(owner, above.identity(), above));
            }
            if (NameHints.of(column.name()).names(Meaning.TENANT)
                    && owner.identity().equals(List.of(column.name()))) {
                tenant = Optional.of(owner);
            }
        }
    }

    private static boolean isOwner(TableReading reading, Column column) {
        NameHints name = NameHints.of(column.name());
        String subject = name.subject();
        boolean isKind = Stream.of(Meaning.CATEGORY, Meaning.STATUS, Meaning.BUCKET, Meaning.COUNTRY)
                .anyMatch(name::names);
        boolean isNamedThing = Stream.of(Meaning.PERSON, Meaning.TENANT, Meaning.MACHINE, Meaning.SHORT_LIVED)
                .anyMatch(name::names);
        boolean isByIt =
                TableReading.spelled(reading.table()).endsWith("_by_" + subject) && column.type() == NativeType.TEXT;
        boolean isLookedUp = reading.key().size() == 1 && !reading.sumsUp();
        return !subject.isEmpty()
                && !isLookedUp
                && !reading.times().time().equals(Optional.of(column.name()))
                && (column.type() == NativeType.UUID
                        || (!isKind && (TableReading.isId(column) || isNamedThing || isByIt)));
    }

    private static boolean isOwnId(EntityDraft draft, TableReading reading, Column column) {
        return draft.id()
                .equals(Optional.of(draft.feed(reading).origin(column.name()).source()));
    }

    /** An entity of several columns is a parent if they are how a table's key starts. */
    private void findByPrefix(EntityDraft child) {
        for (TableReading reading : child.tables()) {
            List<Identifier> key = reading.keyNames();
            for (int length = key.size() - 1; length > 1; length--) {
                drafts.identifiedBy(key.subList(0, length))
                        .filter(parent -> parent.isIn(reading.table().keyspace()))
                        .filter(parent -> reading.times()
                                .time()
                                .filter(parent.identity()::contains)
                                .isEmpty())
                        .findFirst()
                        .ifPresent(parent -> relate(child, parent.identity(), parent));
            }
        }
    }

    private void find(EntityDraft child, Function<TableReading, List<Column>> among) {
        for (TableReading reading : child.tables()) {
            boolean fansOut = child.feed(reading).forEach() != null;
            for (Column column : among.apply(reading)) {
                if (!isOwnId(child, reading, column)
                        && !(fansOut && reading.key().contains(column))) {
                    referredTo(reading, column).ifPresent(parent -> relate(child, List.of(column.name()), parent));
                }
            }
        }
    }

    /** By the column's name, by its ending ({@code from_user_id}), or by a role that users play. Its own keyspace comes first. */
    private Optional<EntityDraft> referredTo(TableReading reading, Column column) {
        NameHints name = NameHints.of(column.name());
        List<String> subjects = new ArrayList<>(List.of(name.subject()));
        if (TableReading.isId(column)) {
            List<String> words = NameHints.of(name.subject()).words();
            IntStream.range(1, words.size())
                    .forEach(from -> subjects.add(String.join("_", words.subList(from, words.size()))));
        }
        if (name.names(Meaning.USER_ROLE)) {
            subjects.add("user");
        }
        return subjects.stream()
                .filter(subject -> !subject.isEmpty())
                .flatMap(subject -> drafts.named(subject, column.name().text())
                        .filter(draft -> draft.isNamedBy(column.name(), column.type(), subject))
                        .filter(draft -> TableReading.isId(column)
                                || reading.key().contains(column)
                                || TableReading.endsWith(subject, draft.noun())))
                .min(Comparator.comparing(draft -> !draft.isIn(reading.table().keyspace())));
    }

    /** A column refers to one parent, and nothing is its own ancestor. */
    private void relate(EntityDraft child, List<Identifier> columns, EntityDraft parent) {
        boolean isNew = parentsOf(child).keySet().stream().noneMatch(known -> known.containsAll(columns));
        if (isNew && !descendsFrom(parent, child, new HashSet<>())) {
            parentsOf(child).put(columns, parent);
        }
    }

    private boolean descendsFrom(EntityDraft draft, EntityDraft ancestor, Set<EntityDraft> seen) {
        return draft.equals(ancestor)
                || (seen.add(draft)
                        && parentsOf(draft).values().stream().anyMatch(parent -> descendsFrom(parent, ancestor, seen)));
    }
}
