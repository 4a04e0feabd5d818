package keywright.engine.execute;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.engine.plan.Planner;
import keywright.engine.plan.ReadPlan;
import keywright.engine.rows.RowLayout;
import keywright.engine.rows.StoredColumn;
import keywright.language.schema.ColumnId;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.schema.View;
import keywright.storage.Bytes;
import keywright.storage.store.Deletion;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Row;
import keywright.storage.store.RowIndex;
import org.jspecify.annotations.Nullable;

/** How a materialized view makes its rows of those of its base table. */
final class ViewProjection {
    private final Table view;
    private final Table base;
    private final Optional<ReadPlan> filter;
    private final Order order;
    private final LongSet copied;
    private final boolean addsKeyColumn;

    /** Finds a base row by the view's partition key and clustering, and then by its own. */
    record Order(TableId view, List<StoredColumn> partitionKey, List<StoredColumn> clustering, RowLayout layout)
            implements RowIndex.Definition {
        @Override
        public List<List<Key>> pathsOf(Key partition, Row row) {
            List<Bytes> partitionValues = values(partitionKey, partition, row);
            List<Bytes> clusteringValues = values(clustering, partition, row);
            if (partitionValues == null || clusteringValues == null) {
                return List.of();
            }
            return List.of(List.of(
                    layout.partitionKey(partitionValues),
                    layout.clustering(clusteringValues),
                    partition,
                    row.clustering()));
        }

        @Override
        public boolean isOfPartitions() {
            return false;
        }

        private static @Nullable List<Bytes> values(List<StoredColumn> columns, Key partition, Row row) {
            List<Bytes> values = new ArrayList<>(columns.size());
            for (StoredColumn column : columns) {
                Bytes value = column.valueIn(partition, row);
                if (value == null) {
                    return null;
                }
                values.add(value);
            }
            return values;
        }
    }

    ViewProjection(Schema schema, Table view) {
        View definition = requireNonNull(view.view());
        this.view = view;
        base = schema.table(definition.base()).orElseThrow();
        filter = Optional.of(definition)
                .filter(some -> some.filters().stream().anyMatch(View.Filter::testsValue))
                .map(new Planner(schema, null)::baseRead);
        order = new Order(
                view.id(),
                stored(view.key().partition()),
                stored(view.key().clustering().stream()
                        .map(PrimaryKey.Clustering::column)
                        .toList()),
                RowLayout.of(view));
        copied = LongOpenHashSet.toSet(
                view.valueColumns().stream().mapToLong(column -> column.id().value()));
        addsKeyColumn = view.key().columns().size() > base.key().columns().size();
    }

    private List<StoredColumn> stored(List<ColumnId> columns) {
        return columns.stream().map(column -> StoredColumn.of(base, column)).toList();
    }

    /** Whether this is what the constructor would work out again. */
    boolean isFor(Schema schema, Table other) {
        return view.equals(other) && schema.table(base.id()).equals(Optional.of(base));
    }

    Table base() {
        return base;
    }

    /** The read of the base table that the view's WHERE clause is, unless it tests only for null. */
    Optional<ReadPlan> filter() {
        return filter;
    }

    Order order() {
        return order;
    }

    /**
     * The view's row for a live one of the base table, unless a column of its key is null.
     *
     * @param row without what is deleted, and with expired cells as tombstones
     */
    Optional<Row> project(Key partition, Row row, long now) {
        List<Bytes> clustering = Order.values(order.clustering(), partition, row);
        if (clustering == null || Order.values(order.partitionKey(), partition, row) == null) {
            return Optional.empty();
        }
        Row copy = row.retain(copied::contains);
        // An added key column, or a live column that the view leaves out, keeps its row alive.
        boolean sharesLiveness = !addsKeyColumn
                && !row.retain(column -> !copied.contains(column)).isLive(now);
        Liveness liveness = sharesLiveness && row.liveness().timestamp() >= 0 ? row.liveness() : Liveness.of(0);
        return Optional.of(new Row(
                order.layout().clustering(clustering),
                liveness,
                Deletion.NONE,
                copy.cells(),
                copy.collectionDeletions()));
    }
}
