package keywright.engine.execute;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.engine.plan.Filtering;
import keywright.engine.plan.KeyCombinations;
import keywright.engine.plan.PartitionKeyRestrictions;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.engine.rows.RowLayout;
import keywright.language.expression.Bindings;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.store.GcGrace;
import keywright.storage.store.Key;
import keywright.storage.store.Slice;
import org.jspecify.annotations.Nullable;

/** A read plan with its values bound, at one moment. Making one refuses the values that Cassandra would. */
final class ReadCommand {
    private final ReadPlan plan;
    private final Bindings bindings;
    private final GcGrace grace;
    private final ColumnFilter fetch;
    private final List<Key> keys;
    private final Slice range;
    private final List<Slice> slices;
    private final boolean isVoid;
    private final List<RowFilter> indexed;
    private final List<RowFilter> filters;
    private final @Nullable PagingState resumed;

    ReadCommand(ReadPlan plan, Bindings bindings, long now) {
        this(plan, bindings, now, null);
    }

    /** A read that goes on where an earlier request stopped, if a state is given. */
    ReadCommand(ReadPlan plan, Bindings bindings, long now, @Nullable PagingState resumed) {
        this(plan, bindings, new GcGrace(now, plan.table().options().gcGraceSeconds()), resumed);
    }

    ReadCommand(ReadPlan plan, Bindings bindings, GcGrace grace) {
        this(plan, bindings, grace, null);
    }

    private ReadCommand(ReadPlan plan, Bindings bindings, GcGrace grace, @Nullable PagingState resumed) {
        this.plan = plan;
        this.resumed = resumed;
        this.bindings = bindings;
        Table table = plan.table();
        this.grace = grace;
        fetch = new ColumnFilter(plan, bindings, grace.now());
        indexed = bind(plan.filtering().indexed());
        filters = bind(plan.filtering().filters());
        PartitionKeyRestrictions partitions = plan.partitions();
        keys = partitions.isNamed() ? partitions.keys(RowLayout.of(table), bindings) : List.of();
        slices =
                partitions.isNamed() && keys.isEmpty() ? List.of() : plan.rows().slices(table, bindings);
        KeyCombinations.checkProduct(keys.size(), slices.size());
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

    private List<RowFilter> bind(List<Restriction> restrictions) {
        List<RowFilter> tests = new ArrayList<>(restrictions.size());
        for (Restriction restriction : restrictions) {
            tests.add(new RowFilter(restriction, plan, bindings));
        }
        return tests;
    }

    ReadPlan plan() {
        return plan;
    }

    Bindings bindings() {
        return bindings;
    }

    GcGrace grace() {
        return grace;
    }

    ColumnFilter fetch() {
        return fetch;
    }

    /** The named partitions; none for a scan. */
    List<Key> keys() {
        return resumed == null || keys.isEmpty() ? keys : resumed.remaining(keys);
    }

    /** What a scan covers. */
    Slice range() {
        return resumed == null ? range : resumed.remaining(range);
    }

    /** The runs of rows to read in each partition, in stored order. */
    List<Slice> slices() {
        return slices;
    }

    @Nullable
    PagingState resumed() {
        return resumed;
    }

    /** Whether an earlier request has given some rows of this partition. */
    boolean resumesIn(Key partition) {
        return resumed != null && resumed.partition().equals(partition);
    }

    /** The runs of rows that are still to be read in one partition. */
    List<Slice> slicesIn(Key partition, boolean reversed) {
        return resumed != null && resumesIn(partition) ? resumed.remaining(slices, reversed) : slices;
    }

    List<RowFilter> indexed() {
        return indexed;
    }

    List<RowFilter> filters() {
        return filters;
    }

    /** Whether the bound values exclude every row, so that Cassandra reads nothing. */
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
