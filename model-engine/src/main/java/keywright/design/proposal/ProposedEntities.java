package keywright.design.proposal;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.data.model.Fact;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Names;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/**
 * Turns drafts into entities: it names them, and gives them their parents, times and attributes. It assumes a fact only
 * where the names say more than a forecast's usual assumption does. Every range is wide, as nothing has been seen.
 */
final class ProposedEntities {
    private static final Fact LASTING_THINGS = Fact.assumed(100_000, 100, 100_000_000);
    private static final Fact TENANTS = Fact.assumed(1_000, 1, 1_000_000);
    private static final Fact MACHINES = Fact.assumed(10_000, 10, 10_000_000);
    private static final Fact EVENTS_A_SECOND = Fact.assumed(10, 0.01, 1_000);
    /** For what has events as its children, or comes once a day for each of its parents. */
    private static final Fact FEWER_A_SECOND = Fact.assumed(1, 0.001, 1_000);

    private static final Fact SHARDS = Fact.assumed(16, 4, 100_000);

    private final Relations relations;
    /** The columns that stand beside a time bucket in some key. */
    private final Set<Identifier> bucketed;

    private final Set<String> taken = new HashSet<>();
    private final Map<EntityDraft, Boolean> coming = new HashMap<>();

    private ProposedEntities(Relations relations) {
        this.relations = relations;
        bucketed = relations.drafts().stream()
                .flatMap(draft -> draft.tables().stream())
                .filter(reading -> !reading.times().buckets().isEmpty())
                .flatMap(reading -> reading.keyNames().stream())
                .collect(toSet());
    }

    /** Completes the entity of each draft that is not settled. */
    static void complete(Relations relations) {
        ProposedEntities entities = new ProposedEntities(relations);
        List<EntityDraft> fresh =
                relations.drafts().stream().filter(draft -> !draft.isSettled()).toList();
        relations.drafts().stream().filter(EntityDraft::isSettled).forEach(draft -> entities.taken.add(draft.name()));
        fresh.stream()
                .sorted(Comparator.comparing(draft -> draft.id().isEmpty()))
                .forEach(entities::name);
        fresh.forEach(entities::describe);
    }

    /** One whose noun is taken is named after the parents that it relates, or else after its table. */
    private void name(EntityDraft draft) {
        List<String> related = relations.parentsOf(draft).entrySet().stream()
                .filter(parent -> draft.identity().containsAll(parent.getKey()))
                .map(parent -> parent.getValue().noun())
                .toList();
        Stream<String> nouns = draft.tables().isEmpty()
                ? Stream.of(draft.name())
                : draft.tables().stream().map(TableReading::noun);
        String wanted = Stream.of(
                        nouns,
                        Stream.of(String.join("_", related)).filter(joined -> related.size() == 2),
                        draft.tables().stream().map(reading -> TableReading.spelled(reading.table())))
                .flatMap(Function.identity())
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElse(draft.name());
        String name = Names.free(wanted, free -> taken.contains(free.text())).text();
        taken.add(name);
        draft.change(entity -> entity.withName(name));
    }

    private void describe(EntityDraft draft) {
        Set<Identifier> inherited = new HashSet<>();
        relations.parentsOf(draft).forEach((columns, parent) -> {
            inherited.addAll(columns);
            Parent relation = Parent.of(parent.name()).withAs(columns.equals(parent.identity()) ? List.of() : columns);
            draft.change(entity -> entity.withParent(relation.withProposed(true)));
        });
        Optional<Identifier> time = timeOf(draft);
        draft.change(entity -> entity.withTime(time.orElse(null)));
        for (Identifier column : draft.columns().keySet()) {
            if (!inherited.contains(column) && !isElement(draft, column)) {
                describe(draft, column, time.equals(Optional.of(column)));
            }
        }
        size(draft, time);
    }

    /** What a fan-out's key takes from a collection has many values for one instance, and so is no attribute. */
    private static boolean isElement(EntityDraft draft, Identifier column) {
        return !draft.tables().isEmpty()
                && draft.tables().stream()
                        .filter(reading -> draft.feed(reading).forEach() == null)
                        .noneMatch(reading -> reading.table().column(column).isPresent());
    }

    private static void describe(EntityDraft draft, Identifier column, boolean isTime) {
        NameHints name = NameHints.of(column);
        if (name.names(Meaning.SHARD) || name.endsIn(Meaning.BUCKET)) {
            draft.change(entity -> entity.withAttribute(
                    column,
                    attribute ->
                            attribute.with(Quantity.VALUES, draft.id().equals(Optional.of(column)) ? null : SHARDS)));
        } else if (!isTime && !draft.identity().contains(column)) {
            draft.change(entity -> entity.withAttribute(column, UnaryOperator.identity()));
        }
    }

    /** A time in a key comes first. A parent's id tells when the parent came, and not the child. */
    private Optional<Identifier> timeOf(EntityDraft draft) {
        return draft.tables().stream()
                .sorted(Comparator.comparing(reading -> !reading.times().inKey()))
                .flatMap(reading ->
                        reading
                                .times()
                                .time()
                                .map(time -> draft.feed(reading).origin(time).source())
                                .stream())
                .filter(time -> !relations.parentsOf(draft).containsKey(List.of(time)))
                .findFirst();
    }

    private void size(EntityDraft draft, Optional<Identifier> time) {
        NameHints name = NameHints.of(draft.noun());
        if (keepsComing(draft)) {
            boolean daily = time.filter(draft.identity()::contains)
                    .map(draft.columns()::get)
                    .equals(Optional.of(NativeType.DATE));
            boolean fewer = daily || draft.tables().isEmpty();
            draft.change(entity ->
                    entity.with(Quantity.PER_SECOND, fewer ? FEWER_A_SECOND : time.isEmpty() ? EVENTS_A_SECOND : null));
        } else {
            Fact count = name.endsIn(Meaning.TENANT)
                    ? TENANTS
                    : name.endsIn(Meaning.MACHINE) ? MACHINES : time.isPresent() ? LASTING_THINGS : null;
            draft.change(entity -> entity.with(Quantity.COUNT, count));
        }
    }

    /** A key says so, or its name does, or a parent in its identity keeps coming. People, tenants and machines last. */
    private boolean keepsComing(EntityDraft draft) {
        if (draft.isSettled()) {
            return draft.entity().keepsComing();
        }
        Boolean known = coming.get(draft);
        if (known != null) {
            return known;
        }
        NameHints name = NameHints.of(draft.noun());
        boolean lasts = draft.id().isPresent()
                && Stream.of(Meaning.PERSON, Meaning.TENANT, Meaning.MACHINE).anyMatch(name::endsIn);
        boolean comes = !lasts
                && (draft.tables().stream().anyMatch(reading -> reading.times().inKey())
                        || name.endsIn(Meaning.SHORT_LIVED)
                        || (name.endsIn(Meaning.OCCURRENCE)
                                && (draft.id().isPresent()
                                        || draft.tables().stream().anyMatch(ProposedEntities::numbersItsRows)))
                        || (draft.tables().isEmpty()
                                && draft.columns().containsValue(NativeType.TIMEUUID)
                                && !isBucketed(draft))
                        || relations.parentsOf(draft).entrySet().stream()
                                .anyMatch(parent -> draft.identity().containsAll(parent.getKey())
                                        && keepsComing(parent.getValue())));
        coming.put(draft, comes);
        return comes;
    }

    private static boolean numbersItsRows(TableReading reading) {
        return reading.table().clusteringColumns().stream()
                .anyMatch(column -> NameHints.of(column.name()).endsIn(Meaning.IDENTIFIER));
    }

    /** Nobody splits the rows of something short-lived by time. */
    private boolean isBucketed(EntityDraft owner) {
        return bucketed.containsAll(owner.identity());
    }
}
