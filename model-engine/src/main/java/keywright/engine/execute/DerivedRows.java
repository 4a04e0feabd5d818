package keywright.engine.execute;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import keywright.engine.rows.RowLayout;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.storage.Bytes;
import keywright.storage.store.Key;
import keywright.storage.store.Liveness;
import keywright.storage.store.Mutation;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Row;
import org.jspecify.annotations.Nullable;

/** Collects rows that are worked out for one read, and sorts them as a table would. */
final class DerivedRows {

    private final RowLayout layout;
    private final List<Column> partitionKey;
    private final List<Column> clustering;
    private final Map<Key, List<Row>> partitions = new HashMap<>();

    DerivedRows(Table table) {

        layout = RowLayout.of(table);
        partitionKey = table.partitionKey();
        clustering = table.clusteringColumns();
    }

    /** Adds a row, unless a column of its key is null. */
    void add(Function<Column, @Nullable Bytes> key, Consumer<Row.Builder> cells) {
        List<Bytes> partitionValues = values(partitionKey, key);
        List<Bytes> clusteringValues = values(clustering, key);
        if (partitionValues == null || clusteringValues == null) {
            return;
        }
        Key partition = layout.partitionKey(partitionValues);

        Row.Builder row = Row.builder(layout.clustering(clusteringValues)).liveness(Liveness.of(0));
        cells.accept(row);
        partitions.computeIfAbsent(partition, unused -> new ArrayList<>()).add(row.build());
    }

    private static @Nullable List<Bytes> values(List<Column> columns, Function<Column, @Nullable Bytes> key) {
        List<Bytes> values = new ArrayList<>(columns.size());
        for (Column column : columns) {
            Bytes value = key.apply(column);
            if (value == null) {
                return null;
            }
            values.add(value);
        }
        return values;
    }

    PartitionSource build() {
        return PartitionSource.of(partitions.entrySet().stream()
                .map(entry -> Mutation.of(entry.getKey(), Row.EMPTY, entry.getValue()))
                .toList());
    }
}
