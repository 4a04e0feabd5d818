package keywright.analysis.capacity;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.ReplicaOperations;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.forecast.WriteList;
import keywright.analysis.ring.Cluster;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;

/**
 * One stream of reads or writes on a table, at launch.
 *
 * @param query its saved query; empty for writes that only the model states
 * @param perSecond the reads, or the rows written
 * @param operations what each of those costs the replicas of the whole cluster
 */
public record StatementLoad(
        Table table, Optional<String> query, boolean isRead, double perSecond, double peakFactor, double operations) {
    /** The writes of a table that is no view, each with what its views and indexes add. */
    public static List<StatementLoad> ofWrites(
            Table table, WriteList writes, Map<String, PlannedQuery> saved, Schema schema, Cluster cluster) {
        double plain = ReplicaOperations.ofRow(table, schema.keyspaceOf(table), cluster)
                .total();
        return writes.all().stream()
                .filter(write -> write.perSecond().isPresent())
                .map(write -> new StatementLoad(
                        table,
                        write.statement().query(),
                        false,
                        write.perSecond().getAsDouble(),
                        write.peakFactor(),
                        write.statement()
                                .query()
                                .map(saved::get)
                                .map(planned -> perRow(planned, schema, cluster))
                                .orElse(plain)))
                .toList();
    }

    /** The writes of a batch share its cost evenly. */
    private static double perRow(PlannedQuery planned, Schema schema, Cluster cluster) {
        double rows = planned.plan().writes().stream()
                .mapToDouble(write -> ReplicaOperations.partitionsOf(write.partitions(), planned.query()))
                .sum();
        return ReplicaOperations.of(planned, Optional.empty(), schema, cluster).total() / Math.max(1, rows);
    }

    /** Of a saved read. One without a rate is no load. */
    public static StatementLoad ofRead(
            PlannedQuery planned, Optional<ReadEstimate> estimate, Schema schema, Cluster cluster) {
        SavedQuery query = planned.query();
        double rate = requireNonNullElse(query.rate(), 0.0);
        double peak = Math.max(rate, requireNonNullElse(query.peakRate(), rate));
        return new StatementLoad(
                planned.plan().tables().get(0),
                Optional.of(query.name()),
                true,
                rate,
                rate == 0 ? 1 : peak / rate,
                ReplicaOperations.of(planned, estimate, schema, cluster).total());
    }

    public double peakOperations() {
        return perSecond * peakFactor * operations;
    }

    /** Its query's name, or else {@code writes to users}. */
    public String name() {
        return query.orElse("writes to " + table.name());
    }
}
