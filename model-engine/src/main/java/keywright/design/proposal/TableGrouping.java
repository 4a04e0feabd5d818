package keywright.design.proposal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.model.Attribute;
import keywright.language.naming.NameHints;
import keywright.language.naming.Nouns;
import keywright.language.schema.Column;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;

/**
 * Sorts tables by what their rows are. Those with the shortest keys come first and found the entities; each later one
 * joins an entity whose identity it holds, or founds another. No table joins in a way that would make it lose rows
 * unintentionally, since a guess must not raise that alarm.
 */
final class TableGrouping {
    private static final int AFTER_ALL = 1_000_000;

    private final DraftIndex drafts = new DraftIndex();
    /** The tables by their key's columns, and then by the first of those. */
    private final Map<Set<Identifier>, Map<List<Identifier>, List<TableReading>>> byKey;

    private TableGrouping(List<EntityDraft> settled, List<TableReading> readings) {
        settled.forEach(drafts::add);
        byKey = readings.stream()
                .collect(groupingBy(reading -> Set.copyOf(reading.keyNames()), groupingBy(TableGrouping::firstOfKey)));
    }

    private static List<Identifier> firstOfKey(TableReading reading) {
        return reading.keyNames().stream().limit(1).toList();
    }

    /** The settled entities, some with more tables, and then the new ones. */
    static DraftIndex of(List<EntityDraft> settled, List<TableReading> readings) {
        TableGrouping grouping = new TableGrouping(settled, readings);
        Map<String, List<TableReading>> byNoun = readings.stream().collect(groupingBy(TableReading::noun));
        Map<TableId, Integer> turns = readings.stream()
                .collect(toMap(
                        reading -> reading.table().id(),
                        reading -> turn(reading)
                                + (isCopy(reading, byNoun.getOrDefault(reading.noun(), List.of())) ? AFTER_ALL : 0)));
        readings.stream()
                .sorted(Comparator.comparing(
                        reading -> turns.get(reading.table().id())))
                .forEach(grouping::place);
        return grouping.drafts;
    }

    /** Whether it holds the key of another table of such rows, which does not hold its own. */
    private static boolean isCopy(TableReading reading, List<TableReading> alike) {
        return reading.key().size() > 1
                && alike.stream()
                        .anyMatch(other -> reading.holds(other.keyNames()) && !other.holds(reading.keyNames()));
    }

    private static int turn(TableReading reading) {
        if (reading.table().keyColumns().size() > 1) {
            return 3 + reading.table().keyColumns().size();
        }
        Column only = reading.table().keyColumns().get(0);
        return (reading.isOf(reading.subject(only)) ? 0 : 2) + (TableReading.isId(only) ? 0 : 1);
    }

    private void place(TableReading reading) {
        for (EntityDraft draft : drafts.candidatesFor(reading)) {
            boolean open =
                    draft.isIn(reading.table().keyspace()) && !draft.entity().hasRecords();
            Optional<Feed> feed = open && !reading.sumsUp() ? joining(draft, reading) : Optional.empty();
            if (feed.isPresent()) {
                draft.hold(reading, feed.get());
                return;
            }
        }
        Optional<Column> ownId = reading.ownId().filter(id -> !isOneSideOfAPair(reading) && !isKnown(reading, id));
        boolean sumsUp = reading.sumsUp()
                || (ownId.isEmpty() && reading.lacksItsTime() && reading.ownId().isPresent());
        List<Identifier> identity =
                sumsUp ? List.of() : ownId.map(id -> List.of(id.name())).orElse(reading.keyNames());
        EntityDraft draft = EntityDraft.proposed(reading.noun(), reading.table().keyspace(), identity);
        draft.hold(
                reading,
                bucketed(reading).withKeepsLatest(sumsUp && !reading.table().hasCounters()));
        drafts.add(draft);
    }

    private boolean isKnown(TableReading reading, Column id) {
        return drafts.named(id.name().text(), reading.subject(id))
                .anyMatch(draft -> draft.isIn(reading.table().keyspace()) && names(reading, id, draft));
    }

    /** As {@code channels_by_user} is beside {@code members_by_channel}: the same key the other way round, for other rows. */
    private boolean isOneSideOfAPair(TableReading reading) {
        return reading.key().size() > 1
                && byKey.getOrDefault(Set.copyOf(reading.keyNames()), Map.of()).entrySet().stream()
                        .filter(alike -> !alike.getKey().equals(firstOfKey(reading)))
                        .flatMap(alike -> alike.getValue().stream())
                        .anyMatch(other ->
                                isInverse(reading, other) && !other.noun().equals(reading.noun()));
    }

    private static boolean isInverse(TableReading one, TableReading other) {
        return one.table().keyspace().equals(other.table().keyspace())
                && Set.copyOf(one.keyNames()).equals(Set.copyOf(other.keyNames()))
                && !one.keyNames().get(0).equals(other.keyNames().get(0));
    }

    private static boolean names(TableReading reading, Column column, EntityDraft draft) {
        return draft.isNamedBy(column.name(), column.type(), reading.subject(column));
    }

    private Optional<Feed> joining(EntityDraft draft, TableReading reading) {
        if (draft.identity().isEmpty() || reading.key().isEmpty()) {
            return Optional.empty();
        }
        return draft.id().isPresent() ? joiningById(draft, draft.id().get(), reading) : joiningByKey(draft, reading);
    }

    private Optional<Feed> joiningById(EntityDraft draft, Identifier id, TableReading reading) {
        Optional<Column> holder = Stream.concat(reading.key().stream(), reading.columns().stream())
                .filter(column -> names(reading, column, draft))
                .findFirst();
        if (holder.isEmpty() || (reading.lacksItsTime() && !reading.noun().equals(draft.noun()))) {
            return Optional.empty();
        }
        Feed feed = bucketed(reading).with(holder.get().name(), new Origin.Copy(id));
        List<Column> others = reading.key().stream()
                .filter(column -> !column.equals(holder.get()))
                .toList();
        if (others.isEmpty()) {
            boolean isMoment = isTime(reading, holder.get())
                    && NameHints.of(holder.get().name()).reference().isEmpty();
            return Optional.of(feed).filter(same -> !isMoment || reading.noun().equals(draft.noun()));
        }
        List<Column> foreign = others.stream()
                .filter(column -> !draft.columns().containsKey(column.name()))
                .toList();
        boolean isOfIt = reading.isOf(draft.noun());
        if (!reading.key().contains(holder.get())) {
            return others.size() == 1
                            && reading.times().buckets().isEmpty()
                            && isLookup(draft, reading, others.get(0), foreign.isEmpty())
                    ? Optional.of(unique(draft, others.get(0), feed))
                    : Optional.empty();
        }
        if (!isOfIt
                || isOneSideOfAPair(reading)
                || reading.table().partitionKey().contains(holder.get())) {
            return Optional.empty();
        }
        List<Column> unexplained =
                foreign.stream().filter(column -> !isTime(reading, column)).toList();
        if (unexplained.isEmpty() || !hasTableOfItsOwn(draft)) {
            return Optional.of(feed);
        }
        return unexplained.size() > 1
                ? Optional.empty()
                : collectionOf(draft, reading.subject(unexplained.get(0)))
                        .map(elements -> feed.withFanOut(null, elements.text()));
    }

    private static boolean isTime(TableReading reading, Column column) {
        return reading.times().time().equals(Optional.of(column.name()));
    }

    /** Only such a table is sure to have every column of which the entity has one value. */
    private static boolean hasTableOfItsOwn(EntityDraft draft) {
        return draft.isSettled() || draft.tables().get(0).key().size() == 1;
    }

    /** It finds the entity by another column, as {@code users_by_email} and {@code user_credentials} do. */
    private static boolean isLookup(EntityDraft draft, TableReading reading, Column by, boolean isItsColumn) {
        return reading.noun().equals(draft.noun())
                || (isItsColumn && !TableReading.isId(by) && reading.noun().startsWith(draft.noun()));
    }

    private static Feed unique(EntityDraft draft, Column column, Feed feed) {
        draft.change(entity -> entity.withAttribute(column.name(), attribute -> attribute.withUnique(true)));
        return feed.withKeepsLatest(draft.entity()
                .attribute(column.name())
                .filter(Attribute::unique)
                .isEmpty());
    }

    private static Optional<Identifier> collectionOf(EntityDraft draft, String element) {
        return draft.columns().entrySet().stream()
                .filter(column -> column.getValue().isCollection())
                .map(Map.Entry::getKey)
                .filter(name ->
                        NameHints.of(Nouns.singular(name.text())).subject().equals(element)
                                || name.text().equals(element + "s"))
                .findFirst();
    }

    private static Optional<Feed> joiningByKey(EntityDraft draft, TableReading reading) {
        boolean sameNoun = reading.noun().equals(draft.noun());
        Set<Identifier> key = Set.copyOf(reading.keyNames());
        boolean inverse = key.equals(Set.copyOf(draft.identity()))
                && (draft.isSettled() || draft.tables().stream().anyMatch(other -> isInverse(reading, other)));
        boolean isCopy = sameNoun
                && reading.holds(draft.identity())
                && (key.containsAll(draft.identity())
                        ? draft.columns().keySet().containsAll(key)
                        : TableReading.spelled(reading.table()).contains("_by_"));
        return inverse || isCopy
                ? Optional.of(bucketed(reading).withKeepsLatest(!key.containsAll(draft.identity())))
                : Optional.empty();
    }

    private static Feed bucketed(TableReading reading) {
        return Feed.of(reading.noun()).withColumns(reading.times().buckets());
    }
}
