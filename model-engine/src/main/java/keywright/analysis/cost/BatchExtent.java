package keywright.analysis.cost;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import keywright.engine.execute.DryRun;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.Restriction;
import keywright.engine.plan.WritePlan;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;

/**
 * How far a batch reaches. Writes to one key in several tables of a keyspace travel together, and count as one
 * partition. Bound keys may be all the same or all different, but those of inserts into a table with one row to a
 * partition are taken to differ.
 *
 * @param bytes as Cassandra reckons them for its limits; unknown if any value is bound
 */
public record BatchExtent(long leastPartitions, long mostPartitions, OptionalLong bytes) {
    private record Destination(Identifier keyspace, List<List<Bytes>> key) {}

    public static BatchExtent of(BatchPlan batch) {
        Map<Destination, Long> known = new HashMap<>();
        long unknown = 0;
        Map<TableId, Long> boundInserts = new HashMap<>();
        for (WritePlan write : batch.writes()) {
            List<Restriction> key = write.partitions().key();
            long named = write.partitions().count().orElse(1);
            if (key.stream().allMatch(RecordFilter::isConstant)) {
                known.put(
                        new Destination(
                                write.table().keyspace(),
                                key.stream().map(RecordFilter::constantsOf).toList()),
                        named);
            } else {
                unknown += named;
                if (insertsWholePartition(write)) {
                    boundInserts.merge(write.table().id(), 1L, Long::sum);
                }
            }
        }
        long distinct = known.values().stream().mapToLong(Long::longValue).sum();
        boolean madeByFunctions = batch.markers().isEmpty();
        long surelyDifferent = boundInserts.values().stream().reduce(Math.max(1, distinct), Math::max);
        return new BatchExtent(
                madeByFunctions ? distinct + unknown : surelyDifferent, distinct + unknown, bytes(batch));
    }

    private static boolean insertsWholePartition(WritePlan write) {
        return write.kind() == WritePlan.Kind.INSERT
                && write.table().clusteringColumns().isEmpty();
    }

    private static OptionalLong bytes(BatchPlan batch) {
        try {
            return batch.markers().isEmpty() ? OptionalLong.of(DryRun.bytes(batch, 0)) : OptionalLong.empty();
        } catch (Refusal wouldFail) {
            return OptionalLong.empty();
        }
    }
}
