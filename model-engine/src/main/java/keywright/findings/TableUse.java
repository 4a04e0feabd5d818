package keywright.findings;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.cost.PlannedQuery;
import keywright.expression.Value;
import keywright.plan.BatchPlan;
import keywright.plan.Plan;
import keywright.plan.ReadPlan;
import keywright.plan.WritePlan;
import keywright.schema.TableId;
import keywright.types.Values;

/**
 * What the application's statements do to one table.
 *
 * @param reads its SELECTs
 * @param deletions the kinds of DELETE among its writes
 * @param longestTtl the longest that a write spells out
 * @param setsTtlOnEachWrite whether it is written to, and always with a TTL
 */
public record TableUse(
        List<PlannedQuery> reads, Set<Deletion> deletions, Optional<Duration> longestTtl, boolean setsTtlOnEachWrite) {
    public static final TableUse NONE = new TableUse(List.of(), Set.of(), Optional.empty(), false);

    /** What one DELETE takes away. */
    public enum Deletion {
        CELLS,
        ROWS,
        /** The rows that share the first clustering columns. */
        PREFIX,
        RANGE,
        PARTITION
    }

    /** For each table that some statements read or write. */
    public static Map<TableId, TableUse> ofEachTable(List<PlannedQuery> statements) {
        Map<TableId, List<PlannedQuery>> reads = statements.stream()
                .filter(statement -> statement.plan() instanceof ReadPlan)
                .collect(groupingBy(read -> ((ReadPlan) read.plan()).table().id()));
        Map<TableId, List<WritePlan>> writes = statements.stream()
                .flatMap(statement -> writesOf(statement.plan()))
                .collect(groupingBy(write -> write.table().id()));
        return Stream.concat(reads.keySet().stream(), writes.keySet().stream())
                .distinct()
                .collect(toMap(
                        table -> table,
                        table -> of(reads.getOrDefault(table, List.of()), writes.getOrDefault(table, List.of()))));
    }

    /** A write, or those of a batch. */
    public static Stream<WritePlan> writesOf(Plan plan) {
        if (plan instanceof BatchPlan batch) {
            return batch.writes().stream();
        }
        return plan instanceof WritePlan write ? Stream.of(write) : Stream.empty();
    }

    private static TableUse of(List<PlannedQuery> reads, List<WritePlan> writes) {
        List<WritePlan> upserts = writes.stream()
                .filter(write -> write.kind() != WritePlan.Kind.DELETE)
                .toList();
        return new TableUse(
                reads,
                writes.stream()
                        .filter(write -> write.kind() == WritePlan.Kind.DELETE)
                        .map(TableUse::deletionOf)
                        .collect(toSet()),
                upserts.stream().flatMap(write -> statedTtl(write).stream()).max(Comparator.naturalOrder()),
                !upserts.isEmpty() && upserts.stream().allMatch(TableUse::expires));
    }

    private static Deletion deletionOf(WritePlan delete) {
        if (!delete.deletesRows()) {
            return Deletion.CELLS;
        }
        if (delete.rows().isAll()) {
            return Deletion.PARTITION;
        }
        if (delete.namesRows()) {
            return Deletion.ROWS;
        }
        return delete.rows().range().isEmpty() ? Deletion.PREFIX : Deletion.RANGE;
    }

    /** A TTL that is null or 0 is none. */
    private static Optional<Duration> statedTtl(WritePlan write) {
        return Optional.ofNullable(write.stamp().ttl())
                .filter(Value::isConstant)
                .map(Value::constant)
                .filter(seconds -> !seconds.isEmpty())
                .map(seconds -> Duration.ofSeconds(Values.toInt(seconds)))
                .filter(ttl -> !ttl.isZero());
    }

    private static boolean expires(WritePlan write) {
        Value ttl = write.stamp().ttl();
        return ttl != null && (!ttl.isConstant() || statedTtl(write).isPresent());
    }
}
