package keywright.data.dataset;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Workers;
import keywright.engine.rows.RowLayout;
import keywright.language.types.Token;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Groups;
import keywright.storage.columns.RadixSort;
import keywright.storage.store.Key;
import org.jspecify.annotations.Nullable;

/** A table's rows gathered by partition, with the partitions in the order of the ring. */
final class PartitionIndex {
    private final RowLayout layout;
    private final List<CodedColumn> keyColumns;
    /** Row numbers. Those of one group stand together, from {@code starts[group]}. */
    private final int[] rows;

    private final int[] starts;
    /** A row of each group, which never moves as those in {@link #rows} do. */
    private final int[] firstRows;
    /** The groups that have rows, by partition key. */
    private final int[] order;

    private final int mostRows;

    /** Of some rows, ascending, or of all if that is null. */
    PartitionIndex(TableData data, int @Nullable [] chosen) {
        layout = RowLayout.of(data.table());
        keyColumns = data.table().key().partition().stream()
                .map(id -> data.column(id).coded())
                .toList();
        List<Groups> parts = keyColumns.stream()
                .map(Groups::of)
                .map(part -> chosen == null ? part : part.at(chosen))
                .toList();
        Groups groups = Groups.combine(parts, chosen == null ? data.size() : chosen.length, Workers.COMMON);
        starts = new int[groups.count() + 1];
        rows = groups.gather(starts);
        firstRows = groups.firstRows();
        if (chosen != null && chosen.length > 0) {
            Arrays.setAll(rows, place -> chosen[rows[place]]);
            Arrays.setAll(firstRows, group -> chosen[firstRows[group]]);
        }
        order = IntStream.range(0, groups.count())
                .filter(group -> starts[group] < starts[group + 1])
                .toArray();
        mostRows = Arrays.stream(order)
                .map(group -> starts[group + 1] - starts[group])
                .max()
                .orElse(0);
        sortByKey();
    }

    private void sortByKey() {
        Cancellation.check();
        long[] tokens = new long[order.length];
        Arrays.parallelSetAll(tokens, place -> Token.of(keyValues(order[place])) ^ Long.MIN_VALUE);
        Cancellation.check();
        RadixSort.sort(tokens, order, 0, order.length);
        IntComparator byKey = (left, right) -> keyOf(left).compareTo(keyOf(right));
        for (int from = 0, to = 1; to <= tokens.length; to++) {
            if (to == tokens.length || tokens[to] != tokens[from]) {
                IntArrays.quickSort(order, from, to, byKey);
                from = to;
            }
        }
    }

    private List<Bytes> keyValues(int group) {
        return valuesOf(keyColumns, firstRows[group]);
    }

    /** A row's values in key columns, none of which is unset. */
    static List<Bytes> valuesOf(List<CodedColumn> columns, int row) {
        Bytes[] values = new Bytes[columns.size()];
        Arrays.setAll(
                values,
                place -> columns.get(place).dictionary().get(columns.get(place).codes()[row]));
        return List.of(values);
    }

    private Key keyOf(int group) {
        return keyOfRow(firstRows[group]);
    }

    Key keyOfRow(int row) {
        return layout.partitionKey(valuesOf(keyColumns, row));
    }

    /** The number of partitions. */
    int size() {
        return order.length;
    }

    /** The rows of the largest partition. */
    int mostRows() {
        return mostRows;
    }

    Key key(int partition) {
        return keyOf(order[partition]);
    }

    /** Row numbers, in which each partition has a range. Its rows may be put in another order within that. */
    int[] rows() {
        return rows;
    }

    int start(int partition) {
        return starts[order[partition]];
    }

    int end(int partition) {
        return starts[order[partition] + 1];
    }
}
