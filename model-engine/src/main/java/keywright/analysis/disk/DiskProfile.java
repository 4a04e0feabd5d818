package keywright.analysis.disk;

import static keywright.language.types.VariableInts.sizeOf;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.sstable.DescribedSizes;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;

/** Turns a table's uncompressed bytes into bytes on disk, in the format "big" that Cassandra 5.0 writes by default. */
public final class DiskProfile {
    /** The histograms of the statistics file, the table of contents, the digest, and the heads of the other files. */
    private static final double SMALL_FILES = 5_000;

    /** The statistics count partitions in a sketch, which takes a few bytes for each until it is full. */
    private static final double SKETCH_ENTRY = 2.5;

    private static final double FULL_SKETCH = 5_500;

    /** A wide partition has an entry in the index for each block of this many bytes. */
    private static final double INDEX_BLOCK = 65_536;

    private static final double BLOCK_ENTRY_OVERHEAD = 16;
    private static final double SUMMARY_ENTRY_OVERHEAD = 12;

    /** Storage-attached indexes pack the tokens of this many rows together. */
    private static final double TOKEN_BLOCK = 128;

    private static final double ASSUMED_DISTINCT_SHARE = 0.1;

    private final Table table;
    private final Estimate ratio;
    private final double keyBytes;
    private final double clusteringBytes;
    private final List<IndexContents> indexes;

    private DiskProfile(
            Table table,
            Estimate ratio,
            double keyBytes,
            double clusteringBytes,
            Function<Index, IndexContents> indexed) {
        this.table = table;
        this.ratio = ratio;
        this.keyBytes = keyBytes;
        this.clusteringBytes = clusteringBytes;
        indexes = table.indexes().stream().map(indexed).toList();
    }

    /** From the rows at hand, of which it compresses a few megabytes. */
    public static DiskProfile measured(Table table, TableAnalysis analysis) {
        ChunkSample sample = new ChunkSample(table, analysis);
        return new DiskProfile(
                table,
                Estimate.exactly(sample.ratio(), analysis.basisInMemory()),
                sample.meanKeyBytes(),
                sample.meanClusteringBytes(),
                index -> measured(index, table.column(index.column()), analysis));
    }

    private static IndexContents measured(Index index, Column column, TableAnalysis analysis) {
        Optional<CodedColumn> coded =
                analysis.source().data().map(data -> data.column(column.id()).coded());
        double set = coded.map(values -> values.size() - values.unsetCount()).orElse(0);
        if (set == 0) {
            return new IndexContents(
                    index,
                    column.type(),
                    coded.isEmpty() ? 1 : 0,
                    1,
                    column.type().fixedLength().orElse(Long.BYTES));
        }
        Dictionary values = coded.orElseThrow().dictionary();
        return new IndexContents(
                index,
                column.type(),
                set / coded.orElseThrow().size(),
                Math.min(1, 1 / analysis.source().recordsPerValue(column).orElseThrow()),
                IntStream.range(0, values.size()).map(values::length).average().orElse(0));
    }

    /** From the table's sample if it has one, and otherwise from its types. The forecaster must have a forecast. */
    public static DiskProfile of(Table table, Forecaster forecaster) {
        TableForecast forecast = forecaster.forecast().orElseThrow();
        Optional<TableAnalysis> sample = forecaster.input().measured().filter(rows -> forecast.sampled());
        if (sample.isPresent()) {
            return measured(table, sample.get());
        }
        ToDoubleFunction<Column> bytes = column -> forecaster
                .valuesOf(column)
                .map(facts -> DescribedSizes.raw(column.type(), facts) * (1 - facts.nullShare()))
                .orElse(0.0);
        double partitionsPerRow = Math.min(
                1, (double) forecast.partitions() / Math.max(1, forecast.rows().value()));
        ToDoubleFunction<Column> inRow = column -> bytes.applyAsDouble(column)
                * (column.isStatic() || table.key().partition().contains(column.id()) ? partitionsPerRow : 1);
        return new DiskProfile(
                table,
                AssumedRatio.of(table, forecast.bytesPerRow(), inRow),
                table.partitionKey().stream().mapToDouble(bytes).sum(),
                table.clusteringColumns().stream().mapToDouble(bytes).sum(),
                index -> new IndexContents(
                        index,
                        table.column(index.column()).type(),
                        1,
                        ASSUMED_DISTINCT_SHARE,
                        bytes.applyAsDouble(table.column(index.column()))));
    }

    /** The data file's bytes for each uncompressed one. */
    public Estimate ratio() {
        return ratio;
    }

    /** Such as {@code LZ4}. */
    public String codec() {
        ChunkCodec codec = ChunkCodec.of(table);
        return codec.compresses() ? codec.name() : "uncompressed";
    }

    public DiskBytes of(TableAnalysis analysis) {
        return of(
                Estimate.exactly((double) analysis.sizes().total().bytes(), analysis.basis()),
                (double) analysis.rows(),
                (double) analysis.partitions());
    }

    /** Without expired rows, as the forecast is. */
    public DiskBytes of(TableForecast forecast) {
        return of(forecast.totalBytes(), forecast.rows().value(), (double) forecast.partitions());
    }

    private DiskBytes of(Estimate raw, double rows, double partitions) {
        Estimate data = new Estimate(
                raw.value() * ratio.value(),
                raw.low() * ratio.low(),
                raw.high() * ratio.high(),
                raw.basis().and(ratio.basis()));
        double attached = indexes.stream()
                .filter(IndexContents::isAttached)
                .mapToDouble(index -> index.attachedBytes(rows))
                .sum();
        double hidden = indexes.stream()
                .filter(index -> !index.isAttached())
                .mapToDouble(index -> index.hiddenTableBytes(rows, keyBytes + clusteringBytes, ratio.value()))
                .sum();
        return new DiskBytes(
                data,
                components(raw.value(), partitions),
                attached == 0 ? 0 : attached + primaryKeyMap(rows, partitions),
                hidden);
    }

    private double components(double raw, double partitions) {
        double entry = Short.BYTES + keyBytes + sizeOf(Math.round(raw / 2)) + 1;
        double blocks = raw > partitions * INDEX_BLOCK ? raw / INDEX_BLOCK : 0;
        double index = partitions * entry + blocks * (2 * clusteringBytes + BLOCK_ENTRY_OVERHEAD);
        double summary = partitions
                / Double.parseDouble(table.options().value(TableOption.MIN_INDEX_INTERVAL))
                * (keyBytes + SUMMARY_ENTRY_OVERHEAD);
        double chance = Double.parseDouble(table.options().value(TableOption.BLOOM_FILTER_FP_CHANCE));
        double filter = partitions * Math.ceil(-Math.log(chance) / Math.pow(Math.log(2), 2)) / Byte.SIZE;
        double offsets = raw / ChunkCodec.of(table).chunkLength() * Long.BYTES;
        return index + summary + filter + offsets + SMALL_FILES + Math.min(FULL_SKETCH, partitions * SKETCH_ENTRY);
    }

    /** What a table's storage-attached indexes share: each row's token, partition and clustering. */
    private double primaryKeyMap(double rows, double partitions) {
        double tokens = Math.min(rows, partitions * TOKEN_BLOCK) * Long.BYTES;
        return tokens + partitions * (keyBytes + 2) + rows * (1 + clusteringBytes);
    }
}
