package keywright.analysis.partition;

import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import keywright.data.dataset.DataColumn;
import keywright.data.dataset.Keyless;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;
import keywright.storage.store.PartitionSource;

/** The rows behind a {@link TableAnalysis}. */
public final class AnalysedRows {
    private final TableContents contents;
    private final long allOverwritten;
    private final BitSet overwritten;

    /** @param overwritten of the records in memory, those that lose their primary key to another there */
    AnalysedRows(TableContents contents, long allOverwritten, BitSet overwritten) {
        this.allOverwritten = allOverwritten;
        this.contents = contents;
        this.overwritten = overwritten;
    }

    /** The dataset, unless it has no rows or the table was truncated. */
    public Optional<TableData> data() {
        return contents.base();
    }

    /** The dataset's records in memory, less those that lost their primary key to another. The caller may change the set. */
    public BitSet survivors() {
        BitSet survivors = (BitSet) overwritten.clone();
        survivors.flip(0, data().map(TableData::size).orElse(0));
        return survivors;
    }

    /** What carries counts of the {@link #survivors} over to all rows. */
    public Thinning thinning() {
        return data().map(records -> new Thinning((double) (records.size() - overwritten.cardinality())
                        / (double) (records.total() - allOverwritten)))
                .orElse(Thinning.NONE);
    }

    /** All that a query would see, if CQL has written to the table. */
    public Optional<PartitionSource> withWrites() {
        return contents.written()
                .filter(rows -> !rows.of(contents.table()).equals(PartitionSource.EMPTY))
                .map(rows -> rows.over(
                        contents.table(), data().map(TableData::baseRows).orElse(PartitionSource.EMPTY)));
    }

    boolean areGenerated() {
        return data().filter(records -> records.entity().sample() == null).isPresent();
    }

    /** The share of the table's partitions that are here, if they are whole ones from a part of the ring; else 1. */
    public double ringShare() {
        return data().map(TableData::ringShare).orElse(1.0);
    }

    /** The share of the entity's records that the table holds. */
    public double heldShare() {
        return data().map(TableData::heldShare).orElse(1.0);
    }

    /** The records that Cassandra would refuse for lack of a key. */
    public Optional<Keyless> keyless() {
        return contents.data().flatMap(TableData::keyless);
    }

    /** How many of the records that have a value in a column share each value, on average. */
    public OptionalDouble recordsPerValue(Column column) {
        return data().stream()
                .filter(records ->
                        records.column(column.id()).coded().dictionary().size() > 0)
                .mapToDouble(records -> recordsPerValue(records, records.column(column.id())))
                .findFirst();
    }

    private static double recordsPerValue(TableData records, DataColumn column) {
        CodedColumn values = column.coded();
        double set = (double) values.size() - values.unsetCount();
        if (records.spilled().isEmpty() || set == 0) {
            return set / values.dictionary().size();
        }
        Thinning thinning = new Thinning((double) records.size() / records.total());
        return set
                / thinning.share()
                / thinning.bands(column.frequencies()).stream()
                        .mapToDouble(GroupSizes.Band::groups)
                        .sum();
    }

    /** The distinct values that the records have in a column. */
    public Optional<Dictionary> valuesOf(Column column) {
        return data().map(records -> records.column(column.id()).coded().dictionary());
    }

    /** The same values, of which some may come more than once. They are quicker to get. */
    public Optional<Dictionary> valuesWithRepeats(Column column) {
        return data().map(records -> records.column(column.id()).values().dictionary());
    }

    /** The most elements that a record has in a collection, whose value starts with their number. */
    public int longestCollection(Column column) {
        return valuesWithRepeats(column).stream()
                .flatMapToInt(values -> IntStream.range(0, values.size())
                        .filter(code -> values.length(code) >= Integer.BYTES)
                        .map(code ->
                                java.nio.ByteBuffer.wrap(values.array(code)).getInt(values.offset(code))))
                .max()
                .orElse(0);
    }

    /** The engine's time, in seconds since 1970. */
    public long now() {
        return contents.now();
    }
}
