package keywright.data.dataset;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Groups;

/**
 * Finds the values and the records of a chunk that leave no trace, because later records of their group overwrite them.
 * A counter's increments are all added to the last.
 */
final class RowPruning {
    private final TableData chunk;
    private final int[] groups;
    private final BitSet candidates;
    private final BitSet dropped = new BitSet();

    /** The candidates but the last of each group. */
    private final BitSet earlier;

    /** @param keptOfEach how many of a group's first records stay all the same, if only with their keys */
    RowPruning(TableData chunk, Groups alike, BitSet candidates, int keptOfEach) {
        this.chunk = chunk;
        this.candidates = candidates;
        groups = alike.ids();
        int[] seen = new int[alike.count()];
        Int2IntMap latest = new Int2IntOpenHashMap();
        candidates.stream().forEach(row -> {
            dropped.set(row, seen[groups[row]]++ >= keptOfEach);
            latest.mergeInt(groups[row], row, chunk.writeTimes()::later);
        });
        earlier = (BitSet) candidates.clone();
        latest.values().forEach(earlier::clear);
        dropped.and(earlier);
        SegmentBounds.coded(chunk, chunk.table().valueColumns()).stream()
                .filter(values -> values.unsetCount() > 0)
                .forEach(values -> latestSet(values).values().forEach(dropped::clear));
    }

    /** By group, the last record to give a column a value. */
    private Int2IntMap latestSet(CodedColumn values) {
        Int2IntMap latest = new Int2IntOpenHashMap();
        values.forEachSet(0, values.size(), row -> {
            if (candidates.get(row)) {
                latest.mergeInt(groups[row], row, chunk.writeTimes()::later);
            }
        });
        return latest;
    }

    BitSet dropped() {
        return dropped;
    }

    /** Tells whether a record that has a value in a column outside the key keeps it. */
    IntPredicate keeps(CodedColumn values) {
        if (values.unsetCount() == 0) {
            return row -> !earlier.get(row);
        }
        Int2IntMap latest = latestSet(values);
        return row -> !candidates.get(row) || latest.get(groups[row]) == row;
    }

    /** A column outside the key, with the values that the records which keep theirs must have. */
    CodedColumn values(DataColumn column) {
        CodedColumn values = column.coded();
        if (column.type() != NativeType.COUNTER) {
            return values;
        }
        Int2LongOpenHashMap sums = new Int2LongOpenHashMap();
        values.forEachSet(
                0,
                values.size(),
                row -> sums.addTo(groups[row], Values.toLong(values.dictionary().get(values.code(row)))));
        return CodedColumn.mapped(
                IntStream.range(0, values.size()).toArray(),
                values.size(),
                row -> candidates.get(row) && values.code(row) != CodedColumn.UNSET
                        ? Values.ofLong(sums.get(groups[row]))
                        : values.value(row));
    }
}
