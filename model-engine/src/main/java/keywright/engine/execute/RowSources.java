package keywright.engine.execute;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.Set;
import keywright.engine.plan.Planner;
import keywright.engine.plan.ReadPlan;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.View;
import keywright.storage.Bytes;
import keywright.storage.store.GcGrace;
import keywright.storage.store.Key;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;

/** Where the rows of a table come from: the store, a view's base table, or the schema. */
record RowSources(Engine engine, Schema schema) {

    PartitionSource of(ReadCommand lookup) {
        Table table = lookup.plan().table();
        if (Names.isSystemKeyspace(table.keyspace())) {
            return SystemRows.of(engine.nodeRows(), table);
        }
        View view = table.view();
        return view == null ? tableRows(lookup) : viewRows(view, lookup);
    }

    /** An index is not stored, but a dataset can find the rows that have a value without making all the others. */
    private PartitionSource tableRows(ReadCommand lookup) {
        ReadPlan plan = lookup.plan();
        PartitionSource all = engine.rowsOf(plan.table());
        if (plan.partitions().isNamed() || plan.filtering().findsPartitions()) {
            return all;
        }
        return lookup.indexed().stream()
                .filter(check -> !check.restriction().isTuple()
                        && !check.restriction().column().isStatic())
                .findFirst()
                .map(check -> all.where(check.restriction().column().id().value(), check::passes))
                .orElse(all);
    }

    /** The rows of a view's base table, or at least those that belong to the partitions that a read names. */
    private PartitionSource baseRows(Table base, ReadCommand lookup) {
        PartitionSource all = engine.rowsOf(base);
        if (!lookup.plan().partitions().isNamed()) {
            return all;
        }
        Set<Bytes> firstParts =
                lookup.keys().stream().map(key -> key.values().get(0)).collect(toSet());
        return all.where(lookup.plan().table().key().partition().get(0).value(), firstParts::contains);
    }

    /**
     * A view is not stored but worked out from its base for each read, so it follows datasets and edits of the design.
     * Only the partitions that the read asks for are kept.
     */
    private PartitionSource viewRows(View view, ReadCommand lookup) {
        Table table = lookup.plan().table();
        long now = lookup.grace().now();
        // What is dead in the base is purged by the view's own grace.
        ReadCommand base =
                new ReadCommand(new Planner(schema, null).baseRead(view), lookup.bindings(), GcGrace.endless(now));
        boolean addsKeyColumn = table.key().columns().size()
                > base.plan().table().key().columns().size();
        PartitionScan scan =
                new PartitionScan(base, baseRows(base.plan().table(), lookup), new ReadCounters(base, false), 0);
        Set<Key> named = new HashSet<>(lookup.keys());
        DerivedRows rows = new DerivedRows(
                table, lookup.plan().partitions().isNamed() ? named::contains : lookup.range()::contains);
        Set<Long> copied =
                table.valueColumns().stream().map(column -> column.id().value()).collect(toSet());
        while (scan.nextPartition()) {
            for (FoundRow found = scan.nextRow(); found != null; found = scan.nextRow()) {
                Row row = found.row();
                if (row != null) {
                    Row copy = row.retain(copied::contains);
                    // An added key column, or a live column that the view leaves out, keeps its row alive.
                    boolean sharesLiveness = !addsKeyColumn
                            && !row.retain(column -> !copied.contains(column)).isLive(now);
                    rows.add(found::value, builder -> {
                        copy.cells().forEach(builder::add);
                        copy.collectionDeletions().forEach(builder::deleteCollection);
                        if (sharesLiveness) {
                            builder.liveness(row.liveness());
                        }
                    });
                }
            }
        }
        return rows.build();
    }
}
