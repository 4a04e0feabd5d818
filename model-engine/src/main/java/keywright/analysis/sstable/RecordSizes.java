package keywright.analysis.sstable;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import keywright.concurrent.SoftLruCache;
import keywright.concurrent.Workers;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.storage.columns.GroupedRows;
import keywright.storage.columns.Groups;

/** The sizes of a dataset's records as the rows of one table, each written by an INSERT, all in one SSTable. */
public final class RecordSizes {
    private final TableData data;
    private final Workers workers;
    private final TimestampSizes stamps;

    private final List<ColumnCells> varyingPartitionKey;
    private final List<ColumnCells> varyingClustering;
    private final List<ColumnCells> regular;
    private final List<ColumnCells> statics;
    private final List<ColumnCells> multiCell;
    private final int[] positionsOfGappy;
    private final int sameClustering;
    private final int sameBody;
    private final RowTotals totals;

    public RecordSizes(TableData data, SoftLruCache<RowTotals> memo, Workers workers) {
        Table table = data.table();
        this.data = data;
        this.workers = workers;
        stamps = new TimestampSizes(data.writeTimes(), table.options().defaultTimeToLive() > 0);

        List<ColumnId> key = table.key().columns();
        varyingPartitionKey =
                varying(table.partitionKey().stream().map(this::cellsOf).toList());
        List<ColumnCells> clustering =
                table.clusteringColumns().stream().map(this::cellsOf).toList();
        regular = written(column -> !column.isStatic() && !key.contains(column.id()));
        statics = written(Column::isStatic);
        multiCell = regular.stream().filter(ColumnCells::isMultiCell).toList();
        positionsOfGappy = IntStream.range(0, regular.size())
                .filter(position -> regular.get(position).hasGaps())
                .toArray();
        varyingClustering = varying(clustering);
        sameClustering = SSTableFormat.clusteringHeader(clustering.size())
                + sumOfUniform(clustering, column -> column.valueBytes(0));
        int flagsOfKey = SSTableFormat.FLAGS * (varyingClustering.size() + varyingPartitionKey.size());
        sameBody = sumOfUniform(regular, column -> column.bytes(0)) - flagsOfKey;

        List<ColumnCells> varying = varying(written(column -> !column.isStatic()));
        List<?> inputs = List.of(
                varying.stream().map(ColumnCells::column).toList(),
                stamps,
                data.entity().nulls(),
                data.size());
        totals = memo.get(inputs, () -> new RowTotals(varying, stamps, data.size(), workers));
    }

    private ColumnCells cellsOf(Column column) {
        return new ColumnCells(data.column(column.id()), stamps, data.bindsNulls(column));
    }

    private List<ColumnCells> written(Predicate<Column> wanted) {
        return data.table().columns().stream()
                .filter(wanted)
                .filter(column -> data.bindsNulls(column) || data.isEverSet(column))
                .sorted(SSTableFormat.COLUMN_ORDER)
                .map(this::cellsOf)
                .toList();
    }

    /** The bytes of each record, as a row that nothing overwrites. */
    public int[] ofEachRecord() {
        int[] sizes = new int[data.size()];
        workers.forEachChunk(sizes.length, (from, to) -> {
            int[] clusteringBytes = valueBytes(varyingClustering, from, to);
            int[] partitionKeyBytes = valueBytes(varyingPartitionKey, from, to);
            for (int row = from; row < to; row++) {
                sizes[row] = row(row, clusteringBytes[row - from], partitionKeyBytes[row - from], missingColumns(row));
            }
        });
        return sizes;
    }

    /** A record's row, given the bytes of those of its key values that vary, and what its body takes beside its cells. */
    private int row(int record, int clusteringBytes, int partitionKeyBytes, int more) {
        int body = totals.bytes(record) - clusteringBytes - partitionKeyBytes + sameBody + more;
        return SSTableFormat.row(sameClustering + clusteringBytes, body);
    }

    private static List<ColumnCells> varying(List<ColumnCells> columns) {
        return columns.stream().filter(column -> !column.isUniform()).toList();
    }

    private static int sumOfUniform(List<ColumnCells> columns, ToIntFunction<ColumnCells> bytes) {
        return columns.stream().filter(ColumnCells::isUniform).mapToInt(bytes).sum();
    }

    /** The bytes of some key columns' values, from one record up to another. */
    private static int[] valueBytes(List<ColumnCells> columns, int from, int to) {
        int[] sums = new int[to - from];
        for (ColumnCells column : columns) {
            int[] bytes = column.valueBytes(from, to);
            for (int at = 0; at < sums.length; at++) {
                sums[at] += bytes[at];
            }
        }
        return sums;
    }

    private int missingColumns(int row) {
        int missing = totals.missing(row);
        return missing == 0
                ? 0
                : SSTableFormat.missingColumns(regular.size(), missing, positionsOfGappy[totals.lastMissing(row)]);
    }

    /**
     * Of the records that share a primary key, lets the last to be written stand for the row that they make together.
     *
     * @param rowBytes as {@link #ofEachRecord} gave them; that record's become the row's
     * @return the others
     */
    public BitSet overwrite(GroupedRows alike, int[] rowBytes) {
        return positionsOfGappy.length == 0
                ? alike.rowsExcept(LatestRecords.of(alike, data.writeTimes()))
                : merge(alike.withoutManyLoneRows(workers), rowBytes);
    }

    /**
     * As {@link #overwrite}, but it sizes the row of every group anew, so that the records need not have been sized. Where
     * the latest record lacks a column, an earlier one's value shows through, with a time of its own.
     */
    public BitSet merge(GroupedRows alike, int[] rowBytes) {
        LatestCells cells = new LatestCells(alike, data.writeTimes(), workers);
        int[] latest = cells.latest();
        long[] writtenAt = new long[latest.length];
        workers.forEachChunk(latest.length, (from, to) -> {
            for (int group = from; group < to; group++) {
                writtenAt[group] = latest[group] == LatestRecords.NONE ? 0 : micros(latest[group]);
            }
        });
        int[] added = cells.bytes(regular, positionsOfGappy, (column, group, source) -> {
            if (source == latest[group]) {
                return 0;
            }
            return micros(source) == writtenAt[group] ? column.bytes(source) : column.bytesApart(source);
        });
        workers.forEachChunk(latest.length, (from, to) -> {
            for (int group = from; group < to; group++) {
                int record = latest[group];
                if (record != LatestRecords.NONE) {
                    int clusteringBytes = valueBytes(varyingClustering, record);
                    rowBytes[record] =
                            row(record, clusteringBytes, valueBytes(varyingPartitionKey, record), added[group]);
                }
            }
        });
        return alike.rowsExcept(latest);
    }

    private static int valueBytes(List<ColumnCells> columns, int record) {
        int sum = 0;
        for (ColumnCells column : columns) {
            sum += column.valueBytes(record);
        }
        return sum;
    }

    private long micros(int record) {
        return data.writeTimes().micros(record);
    }

    /** The cells that a record writes outside the static row. */
    public int cells(int record) {
        int cells = regular.size() - totals.missing(record);
        for (int index = 0; index < multiCell.size(); index++) {
            ColumnCells column = multiCell.get(index);
            cells += column.isMissing(record) ? 0 : column.cells(record) - 1;
        }
        return cells;
    }

    /** The bytes of each partition's static row; an empty array if no static column is ever written. */
    public int[] staticRows(Groups partitions) {
        if (statics.isEmpty()) {
            return new int[0];
        }
        int[] positions = IntStream.range(0, statics.size()).toArray();
        int[] rows = new LatestCells(GroupedRows.all(partitions), data.writeTimes(), workers)
                .bytes(statics, positions, (column, partition, source) -> column.bytesApart(source));
        Arrays.setAll(rows, partition -> SSTableFormat.staticRow(rows[partition]));
        return rows;
    }
}
