package keywright.analysis.cost;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.analysis.forecast.CollectionChanges;
import keywright.analysis.forecast.Write;
import keywright.analysis.forecast.WriteStatement;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.expression.CompiledTerm;
import keywright.language.schema.TableId;
import keywright.language.types.Values;
import keywright.storage.Bytes;

/**
 * The application's statements on one table.
 *
 * @param ratedReads its SELECTs that have a rate
 * @param writes its INSERTs, UPDATEs and DELETEs; those of scripts that are alike count once
 */
public record TableStatements(List<PlannedQuery> ratedReads, List<WriteStatement> writes) {
    public static final TableStatements NONE = new TableStatements(List.of(), List.of());

    /** For the tables that some statements use. It keeps no plan of a write, so that a script may have any number. */
    public static Map<TableId, TableStatements> ofEachTable(List<PlannedQuery> saved, Stream<PlannedQuery> scripted) {
        Map<TableId, List<PlannedQuery>> reads = new HashMap<>();
        Map<TableId, List<WriteStatement>> writes = new HashMap<>();
        Function<WritePlan, List<WriteStatement>> listOf =
                write -> writes.computeIfAbsent(write.table().id(), id -> new ArrayList<>());
        for (PlannedQuery planned : saved) {
            if (planned.plan() instanceof ReadPlan read && planned.query().rate() != null) {
                reads.computeIfAbsent(read.table().id(), id -> new ArrayList<>())
                        .add(planned);
            }
            planned.plan()
                    .writes()
                    .forEach(write -> listOf.apply(write)
                            .add(summary(
                                    write,
                                    planned.query(),
                                    Optional.of(planned.query().name()))));
        }
        Set<List<Object>> seen = new HashSet<>();
        scripted.forEach(planned -> planned.plan().writes().forEach(write -> {
            WriteStatement summary = summary(write, planned.query(), Optional.empty());
            if (seen.add(List.of(write.table().id(), summary))) {
                listOf.apply(write).add(summary);
            }
        }));
        return Stream.concat(reads.keySet().stream(), writes.keySet().stream())
                .distinct()
                .collect(toMap(
                        id -> id,
                        id -> new TableStatements(
                                reads.getOrDefault(id, List.of()), writes.getOrDefault(id, List.of()))));
    }

    private static WriteStatement summary(WritePlan write, SavedQuery query, Optional<String> name) {
        Optional<SavedQuery.Cause> cause = Optional.ofNullable(query.cause());
        double named = (double) write.partitions().count().orElse(requireNonNullElse(query.listLength(), 1));
        Double rate = query.rate();
        Double peak = query.peakRate();
        return new WriteStatement(
                name,
                write.kind(),
                write.kind() == WritePlan.Kind.DELETE ? Optional.of(reachOf(write)) : Optional.empty(),
                CollectionChanges.of(write),
                ttlOf(write),
                rate == null ? OptionalDouble.empty() : OptionalDouble.of(rate * named),
                rate == null || peak == null || rate == 0 ? 1 : Math.max(1, peak / rate),
                cause.map(SavedQuery.Cause::entity),
                cause.map(SavedQuery.Cause::times).orElse(1.0),
                cause.map(SavedQuery.Cause::forEach),
                Optional.ofNullable(query.consistency()));
    }

    private static Write.Reach reachOf(WritePlan delete) {
        if (!delete.deletesRows()) {
            return Write.Reach.CELLS;
        }
        if (delete.rows().isAll()) {
            return delete.table().key().clustering().isEmpty() ? Write.Reach.ROWS : Write.Reach.PARTITION;
        }
        if (delete.namesRows()) {
            return Write.Reach.ROWS;
        }
        return delete.rows().range().isEmpty() ? Write.Reach.PREFIX : Write.Reach.RANGE;
    }

    /** A TTL that is null is none. */
    private static OptionalDouble ttlOf(WritePlan write) {
        CompiledTerm ttl = write.stamp().ttl();
        if (ttl == null || !ttl.isConstant()) {
            return ttl == null ? OptionalDouble.empty() : OptionalDouble.of(Double.NaN);
        }
        Bytes seconds = ttl.constant();
        return OptionalDouble.of(seconds == null || seconds.isEmpty() ? 0 : Math.max(0, Values.toInt(seconds)));
    }
}
