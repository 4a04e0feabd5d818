package keywright.analysis.findings.check;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.analysis.cost.PlannedQuery;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.Plan;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.expression.CompiledTerm;
import keywright.language.schema.TableId;
import keywright.language.types.Values;

/**
 * What the application's statements do to one table.
 *
 * @param ratedReads its SELECTs that have a rate
 * @param deletions the kinds of DELETE among its writes
 * @param longestTtl the longest that a write spells out
 * @param writesExpiring whether an INSERT or UPDATE has a TTL
 * @param writesLasting whether one has none
 */
public record TableUse(
        List<PlannedQuery> ratedReads,
        Set<Deletion> deletions,
        Optional<Duration> longestTtl,
        boolean writesExpiring,
        boolean writesLasting) {
    public static final TableUse NONE = new TableUse(List.of(), Set.of(), Optional.empty(), false, false);

    /** What one DELETE takes away. */
    public enum Deletion {
        CELLS,
        ROWS,
        /** The rows that share the first clustering columns. */
        PREFIX,
        RANGE,
        PARTITION
    }

    /** For the tables that some statements use. It keeps no write, so that a script may have any number. */
    public static Map<TableId, TableUse> ofEachTable(Stream<PlannedQuery> statements) {
        Map<TableId, TableUse> uses = new HashMap<>();
        statements.forEach(statement -> {
            if (statement.plan() instanceof ReadPlan read && statement.query().rate() != null) {
                uses.merge(
                        read.table().id(),
                        new TableUse(List.of(statement), Set.of(), Optional.empty(), false, false),
                        TableUse::and);
            }
            writesOf(statement.plan()).forEach(write -> uses.merge(write.table().id(), of(write), TableUse::and));
        });
        return uses;
    }

    public boolean setsTtlOnEachWrite() {
        return writesExpiring && !writesLasting;
    }

    /** A write, or those of a batch. */
    public static Stream<WritePlan> writesOf(Plan plan) {
        if (plan instanceof BatchPlan batch) {
            return batch.writes().stream();
        }
        return plan instanceof WritePlan write ? Stream.of(write) : Stream.empty();
    }

    private static TableUse of(WritePlan write) {
        return write.kind() == WritePlan.Kind.DELETE
                ? new TableUse(List.of(), Set.of(deletionOf(write)), Optional.empty(), false, false)
                : new TableUse(List.of(), Set.of(), statedTtl(write), expires(write), !expires(write));
    }

    private TableUse and(TableUse other) {
        return new TableUse(
                Stream.concat(ratedReads.stream(), other.ratedReads.stream()).toList(),
                Stream.concat(deletions.stream(), other.deletions.stream()).collect(toSet()),
                Stream.concat(longestTtl.stream(), other.longestTtl.stream()).max(Comparator.naturalOrder()),
                writesExpiring || other.writesExpiring,
                writesLasting || other.writesLasting);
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
                .filter(CompiledTerm::isConstant)
                .map(CompiledTerm::constant)
                .filter(seconds -> !seconds.isEmpty())
                .map(seconds -> Duration.ofSeconds(Values.toInt(seconds)))
                .filter(ttl -> !ttl.isZero());
    }

    private static boolean expires(WritePlan write) {
        CompiledTerm ttl = write.stamp().ttl();
        return ttl != null && (!ttl.isConstant() || statedTtl(write).isPresent());
    }
}
