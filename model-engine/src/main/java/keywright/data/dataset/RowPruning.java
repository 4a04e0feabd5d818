package keywright.data.dataset;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.BitSet;
import java.util.stream.IntStream;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Groups;

/**
 * Finds the records of a chunk that leave no trace, because later ones of their group overwrite all that they write.
 * A counter's increments in those are added to one that stays.
 */
final class RowPruning {
    private final TableData chunk;
    private final int[] groups;
    private final BitSet candidates;
    private final BitSet dropped;

    /** @param keptOfEach how many of a group's first records stay all the same */
    RowPruning(TableData chunk, Groups alike, BitSet candidates, int keptOfEach) {
        this.chunk = chunk;
        this.candidates = candidates;
        groups = alike.ids();
        dropped = new BitSet();
        int[] seen = new int[alike.count()];
        Int2IntMap latest = new Int2IntOpenHashMap();
        candidates.stream().forEach(row -> {
            dropped.set(row, seen[groups[row]]++ >= keptOfEach);
            latest.mergeInt(groups[row], row, chunk.writeTimes()::later);
        });
        latest.values().forEach(dropped::clear);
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

    /** A column of the chunk, as the records that stay must have it. */
    CodedColumn values(DataColumn column) {
        CodedColumn values = column.coded();
        if (column.type() != NativeType.COUNTER || dropped.isEmpty()) {
            return values;
        }
        Int2IntMap heirs = latestSet(values);
        long[] inherited = new long[values.size()];
        dropped.stream().forEach(row -> {
            Bytes increment = values.value(row);
            if (increment != null) {
                inherited[heirs.get(groups[row])] += Values.toLong(increment);
            }
        });
        return CodedColumn.mapped(IntStream.range(0, values.size()).toArray(), values.size(), row -> {
            Bytes own = values.value(row);
            return own == null ? null : Values.ofLong(Values.toLong(own) + inherited[row]);
        });
    }
}
