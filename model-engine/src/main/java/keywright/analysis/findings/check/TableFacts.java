package keywright.analysis.findings.check;

import java.util.Optional;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.Projection;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.ring.Cluster;
import keywright.data.dataset.TableData;
import keywright.data.model.Load;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Table;

/**
 * All that is known of one table.
 *
 * @param table no draft
 * @param holder another table that takes all the records of its dataset, if this one does not
 */
public record TableFacts(
        Keyspace keyspace,
        Table table,
        Cluster cluster,
        Optional<TableData> data,
        Optional<TableAnalysis> analysis,
        TableUse use,
        Optional<Table> holder) {
    /** Of a table that has no rows. */
    public TableFacts(Keyspace keyspace, Table table, Cluster cluster, TableUse use) {
        this(keyspace, table, cluster, Optional.empty(), Optional.empty(), use, Optional.empty());
    }

    public Load load() {
        return data.map(TableData::load).orElse(Load.UNKNOWN);
    }

    /** Whether its dataset is all that it will ever hold. */
    public boolean isComplete() {
        return data.filter(records -> records.entity().complete()).isPresent();
    }

    /** Whether its dataset holds only the partitions of a part of the ring, and so cannot show the load on nodes. */
    public boolean isRingSample() {
        return data.filter(records -> records.ringShare() < 1).isPresent();
    }

    public Optional<Projection> projection() {
        return analysis.flatMap(TableAnalysis::projection);
    }

    public KeyShape shape() {
        return analysis.map(TableAnalysis::shape).orElseGet(() -> KeyShape.guess(table));
    }

    /** The rows that it is known to reach: in production if that is projected, and otherwise now. */
    public long rowsAtLeast() {
        return Math.max(
                analysis.map(TableAnalysis::rows).orElse(0L),
                projection().map(future -> future.rows().rounded()).orElse(0L));
    }

    /** Whether it is known how large it gets. A sample alone says only how large it is at least. */
    public boolean isSizeKnown() {
        return analysis.isPresent() && (isComplete() || projection().isPresent());
    }

    public boolean isKnownSmall(Thresholds limits) {
        return isSizeKnown() && rowsAtLeast() <= limits.get(Threshold.SMALL_TABLE_ROWS);
    }
}
