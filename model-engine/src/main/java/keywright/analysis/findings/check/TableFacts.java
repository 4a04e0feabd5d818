package keywright.analysis.findings.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.Question;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.forecast.Write;
import keywright.analysis.forecast.WriteList;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.ring.Cluster;
import keywright.data.dataset.Feed;
import keywright.data.model.Entity;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.text.log.TableStatistics;

/**
 * All that a rule may know of one table.
 *
 * @param table no draft
 * @param ratedReads the SELECTs on it that have a rate
 * @param holder another table that takes all the records of its entity, if this one does not
 * @param onNodes what nodetool has said of it
 */
public record TableFacts(
        KeyspaceFacts keyspace,
        Table table,
        Cluster cluster,
        Forecaster forecaster,
        List<PlannedQuery> ratedReads,
        Optional<Table> holder,
        Optional<TableStatistics> onNodes) {
    /** The same table, with some assumptions held at an end of their ranges. */
    public TableFacts assuming(Map<FactKey, Question.End> ends) {
        return new TableFacts(keyspace, table, cluster, forecaster.assuming(ends), ratedReads, holder, onNodes);
    }

    public WriteList writes() {
        return forecaster.writes();
    }

    public Optional<TableForecast> forecast() {
        return forecaster.forecast();
    }

    /** Its real rows: a sample's, and those that CQL wrote. Generated rows are never among them. */
    public Optional<TableAnalysis> analysis() {
        return forecaster.input().measured();
    }

    public Optional<Feed> feed() {
        return forecaster.input().feed();
    }

    public Optional<Entity> entity() {
        return feed().map(Feed::entity).flatMap(forecaster.input().model()::entity);
    }

    /** The forecast, if it comes by arithmetic on facts. */
    public Optional<TableForecast> described() {
        return forecast().filter(future -> !future.sampled());
    }

    /** Whether its entity's records, or their count, are all that it will ever hold. */
    public boolean isComplete() {
        return entity().filter(entity -> entity.complete()
                        || (described().isPresent()
                                && writes().addedPerSecond().isEmpty()
                                && isKnown(entity, Quantity.COUNT)))
                .isPresent();
    }

    private static boolean isKnown(Entity entity, Quantity quantity) {
        return entity.fact(quantity).filter(fact -> !fact.isAssumed()).isPresent();
    }

    /** Whether its sample holds only the partitions of a part of the ring, and so cannot show the load on nodes. */
    public boolean isRingSample() {
        return analysis().filter(rows -> rows.source().ringShare() < 1).isPresent();
    }

    /** Its inserts and edits a second at the busiest moment, if that is known or assumed. */
    public Optional<Double> peakWriteRate() {
        double held = analysis().map(rows -> rows.source().heldShare()).orElse(1.0);
        return writes().peakPerSecond().stream().mapToObj(rate -> rate * held).findFirst();
    }

    public boolean isNamedFor(Meaning meaning) {
        return NameHints.of(table.name()).mentions(meaning);
    }

    public KeyShape shape() {
        return forecast()
                .map(TableForecast::shape)
                .or(() -> analysis().map(TableAnalysis::shape))
                .orElseGet(() -> KeyShape.guess(table));
    }

    /** The rows that it reaches: in production if that is forecast, and otherwise now. */
    public long rowsAtLeast() {
        return Math.max(
                analysis().map(TableAnalysis::rows).orElse(0L),
                forecast().map(future -> future.rows().rounded()).orElse(0L));
    }

    /** Whether it is known how large it gets. A sample alone says only how large it is at least, and an assumption less. */
    public boolean isSizeKnown() {
        if (forecast().isEmpty()) {
            return analysis().isPresent() && isComplete();
        }
        return isComplete()
                || writes().that(Write.Effect.ADDS).stream()
                        .allMatch(write -> write.statement().perSecond().isPresent()
                                || write.entity()
                                        .filter(entity -> isKnown(entity, Quantity.PER_SECOND))
                                        .isPresent());
    }

    public boolean isKnownSmall(Thresholds limits) {
        return isSizeKnown() && rowsAtLeast() <= limits.get(Threshold.SMALL_TABLE_ROWS);
    }

    /** How many rows share each value of a column, on average. */
    public OptionalDouble rowsPerValue(Column column) {
        return forecaster
                .groupedBy(List.of(column))
                .map(groups -> OptionalDouble.of(groups.rows() / Math.max(1, groups.groups())))
                .or(() -> analysis().map(rows -> rows.source().recordsPerValue(column)))
                .orElse(OptionalDouble.empty());
    }

    /** The distinct values of a column in its sample, if it has one. */
    public Stream<Bytes> sampledValues(Column column) {
        return analysis().flatMap(rows -> rows.source().valuesOf(column)).stream()
                .flatMap(values -> IntStream.range(0, values.size()).mapToObj(values::get))
                .filter(value -> !value.isEmpty());
    }

    /** The bytes of a column's longest value: in its sample, or by the facts of a text or a blob. 0 if that is not known. */
    public double longestValue(Column column) {
        boolean sized = column.type() == NativeType.TEXT
                || column.type() == NativeType.ASCII
                || column.type() == NativeType.BLOB;
        return analysis()
                .flatMap(rows -> rows.source().valuesWithRepeats(column))
                .map(values -> (double) values.lengths().longest())
                .or(() -> sized
                        ? forecaster
                                .valuesOf(column)
                                .map(values -> values.size().getAsDouble() + values.largestExcess())
                        : Optional.empty())
                .orElse(0.0);
    }

    /** The most elements that a collection has in one row, as far as that is known. */
    public double longestCollection(Column column) {
        return forecaster
                .valuesOf(column)
                .map(values -> values.length().getAsDouble() + values.appended())
                .or(() -> analysis().map(rows -> (double) rows.source().longestCollection(column)))
                .orElse(0.0);
    }
}
