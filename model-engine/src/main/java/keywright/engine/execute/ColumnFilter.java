package keywright.engine.execute;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.expression.Bindings;
import keywright.language.schema.Column;
import keywright.storage.store.Cell;
import keywright.storage.store.ForwardingPartition;
import keywright.storage.store.Key;
import keywright.storage.store.Partition;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;

/**
 * Which cells a read takes from storage, which decides the tombstones that it counts.
 *
 * <p>Cassandra fetches the regular columns that a query does not name too, to know whether the row exists, but not their
 * cells from before the row's last INSERT. It fetches the static cells that a query does not name only if it takes
 * whole partitions. A query that names nothing but key columns fetches everything.
 */
final class ColumnFilter {
    private final ReadPlan plan;
    private final Bindings bindings;
    private final Map<Long, Column> named = new HashMap<>();
    private final List<Column> tested;
    private final long now;
    private boolean hidRow;

    ColumnFilter(ReadPlan plan, Bindings bindings, long now) {
        this.now = now;
        this.plan = plan;
        this.bindings = bindings;
        tested = plan.tests().map(Restriction::column).toList();
        plan.selection().used().forEach(column -> named.put(column.id().value(), column));
        tested.forEach(column -> named.put(column.id().value(), column));
        named.values().removeIf(column -> plan.table().key().contains(column.id()));
    }

    boolean takesStaticColumns() {
        return plan.table().columns().stream()
                .anyMatch(column -> column.isStatic() && takesStatic(column.id().value()));
    }

    /** The partition as the read sees it. */
    Partition of(Partition stored) {
        return named.isEmpty() ? stored : new Fetched(stored);
    }

    /** A warning, if the filter has hidden a live row since the last call. */
    Optional<String> takeWarning() {
        boolean warns = hidRow;
        hidRow = false;
        return warns
                ? Optional.of(
                        "A row may be left out because its last INSERT has expired, although older values live on in"
                                + " columns that this query does not name. Whether Cassandra returns it depends on its SSTables."
                                + " Select all columns, or give all of a row one TTL.")
                : Optional.empty();
    }

    private boolean takesStatic(long column) {
        return named.isEmpty() || named.containsKey(column) || plan.takesWholePartitions();
    }

    private Row fetch(Row row) {
        long inserted = row.liveness().timestamp();
        List<Cell> kept = null;
        for (int i = 0; i < row.cells().size(); i++) {
            Cell cell = row.cells().get(i);
            boolean skipped = cell.timestamp() < inserted && !isNamed(cell);
            if (skipped && kept == null) {
                kept = new ArrayList<>(row.cells().subList(0, i));
            } else if (!skipped && kept != null) {
                kept.add(cell);
            }
        }
        if (kept == null) {
            return row;
        }
        Row fetched = withCells(row, kept);
        hidRow |= !fetched.isLive(now) && row.isLive(now);
        return fetched;
    }

    private static Row withCells(Row row, List<Cell> cells) {
        return new Row(row.clustering(), row.liveness(), row.deletion(), cells, row.collectionDeletions());
    }

    private boolean isNamed(Cell cell) {
        Column column = named.get(cell.column());
        if (column == null || cell.path().equals(Key.EMPTY) || tested.contains(column)) {
            return column != null;
        }
        return plan.selection().reads(column, cell.path().values().get(0), bindings);
    }

    private final class Fetched implements ForwardingPartition {
        private final Partition stored;

        Fetched(Partition stored) {
            this.stored = stored;
        }

        @Override
        public Partition stored() {
            return stored;
        }

        @Override
        public Iterator<Row> rows(Slice slice, boolean reversed) {
            Iterator<Row> rows = stored.rows(slice, reversed);
            return new Iterator<>() {
                @Override
                public boolean hasNext() {
                    return rows.hasNext();
                }

                @Override
                public Row next() {
                    return fetch(rows.next());
                }
            };
        }

        @Override
        public Row staticRow() {
            Row row = stored.staticRow();
            if (row.isEmpty() || plan.takesWholePartitions()) {
                return row;
            }
            Row ofNamed = row.retain(named::containsKey);
            return withCells(
                    ofNamed,
                    ofNamed.cells().stream().filter(ColumnFilter.this::isNamed).toList());
        }
    }
}
