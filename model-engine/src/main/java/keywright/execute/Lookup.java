package keywright.execute;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.expression.Bindings;
import keywright.plan.Combinations;
import keywright.plan.Filtering;
import keywright.plan.PartitionChoice;
import keywright.plan.ReadPlan;
import keywright.plan.Restriction;
import keywright.rows.RowLayout;
import keywright.schema.Column;
import keywright.schema.Table;
import keywright.storage.store.Grace;
import keywright.storage.store.Key;
import keywright.storage.store.Slice;

/** A read plan with its values bound, at one moment. Making one refuses the values that Cassandra would. */
final class Lookup {
    private final ReadPlan plan;
    private final Bindings bindings;
    private final Grace grace;
    private final Fetch fetch;
    private final List<Key> keys;
    private final Slice range;
    private final List<Slice> slices;
    private final boolean isVoid;
    private final List<RowCheck> indexed;
    private final List<RowCheck> filters;

    Lookup(ReadPlan plan, Bindings bindings, long now) {
        this(plan, bindings, new Grace(now, plan.table().options().gcGraceSeconds()));
    }

    Lookup(ReadPlan plan, Bindings bindings, Grace grace) {
        this.plan = plan;
        this.bindings = bindings;
        Table table = plan.table();
        this.grace = grace;
        fetch = new Fetch(plan, bindings, grace.now());
        indexed = bind(plan.filtering().indexed());
        filters = bind(plan.filtering().filters());
        PartitionChoice partitions = plan.partitions();
        keys = partitions.isNamed() ? partitions.keys(RowLayout.of(table), bindings) : List.of();
        slices =
                partitions.isNamed() && keys.isEmpty() ? List.of() : plan.rows().slices(table, bindings);
        Combinations.checkProduct(keys.size(), slices.size());
        boolean wantsNothing = slices.isEmpty() && !wantsStaticRowAlone();
        range = partitions.isNamed() || wantsNothing ? Slice.ALL : partitions.range(bindings);
        isVoid = wantsNothing
                || (partitions.isNamed() ? keys.isEmpty() : range.isEmpty())
                || plan.isBlind()
                || blindSpot().isPresent();
        if (!wantsNothing) {
            partitions.checkNotEmpty(keys);
        }
    }

    private List<RowCheck> bind(List<Restriction> restrictions) {
        List<RowCheck> tests = new ArrayList<>(restrictions.size());
        for (Restriction restriction : restrictions) {
            tests.add(new RowCheck(restriction, plan, bindings));
        }
        return tests;
    }

    ReadPlan plan() {
        return plan;
    }

    Bindings bindings() {
        return bindings;
    }

    Grace grace() {
        return grace;
    }

    Fetch fetch() {
        return fetch;
    }

    /** The named partitions; none for a scan. */
    List<Key> keys() {
        return keys;
    }

    /** What a scan covers. */
    Slice range() {
        return range;
    }

    /** The runs of rows to read in each partition, in stored order. */
    List<Slice> slices() {
        return slices;
    }

    List<RowCheck> indexed() {
        return indexed;
    }

    List<RowCheck> filters() {
        return filters;
    }

    /** Whether its values rule out every row, so that Cassandra reads nothing. */
    boolean isVoid() {
        return isVoid;
    }

    /** Whether Cassandra would read the static columns even if no row can match. */
    private boolean wantsStaticRowAlone() {
        if (plan.rows().namesRows(plan.table())) {
            return fetch.takesStaticColumns();
        }
        return !plan.partitions().isNamed() && plan.selection().used().stream().anyMatch(Column::isStatic);
    }

    /** Why Cassandra would return nothing for these values, although rows may match. Keywright does the same. */
    Optional<String> blindSpot() {
        Filtering filtering = plan.filtering();
        if (!filtering.usesAttachedIndexes() || filtering.indexed().stream().noneMatch(this::seeksEmptyDescending)) {
            return Optional.empty();
        }
        return Optional.of("In Cassandra 5.0 a storage-attached index leaves out the empty values of a descending"
                + " clustering column. Store a placeholder instead.");
    }

    private boolean seeksEmptyDescending(Restriction test) {
        return plan.table().key().descends(test.column().id())
                && test.isEquality()
                && test.values(bindings).get(0).get(0).isEmpty();
    }
}
