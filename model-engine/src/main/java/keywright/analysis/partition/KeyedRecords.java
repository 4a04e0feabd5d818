package keywright.analysis.partition;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import keywright.analysis.sstable.RecordSizes;
import keywright.analysis.sstable.SSTableFormat;
import keywright.concurrent.Memo;
import keywright.concurrent.TaskScope;
import keywright.concurrent.Workers;
import keywright.concurrent.Workers.Pending;
import keywright.data.dataset.DataColumn;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.GroupedRows;
import keywright.storage.columns.Groups;

/** A dataset's records, sorted into the partitions and rows that a table's key makes of them. */
final class KeyedRecords {
    /** If a key leaves at most one row for so many records, it is quicker to size the rows that stand than all records. */
    private static final int MANY_RECORDS_PER_ROW = 16;

    private final TableData data;
    private final RecordSizes sizes;
    private final List<CodedColumn> partitionKey;
    private final Groups partitions;
    private final int[] firstRecords;
    /** The bytes of each record's row. Those of one that is overwritten mean nothing. */
    private final int[] rowBytes;

    private final int[] staticRows;
    private final PartitionTally tally;
    private final Memo<int[]> leaders = new Memo<>();
    private final BitSet overwritten;

    /** By primary key, all the records that share theirs with another, and perhaps more. */
    private final GroupedRows sharing;

    KeyedRecords(TableData data, RecordSizes sizes, Workers workers) {
        this.data = data;
        this.sizes = sizes;
        List<Column> keyColumns = data.table().partitionKey();
        partitionKey = keyColumns.stream()
                .map(column -> data.column(column.id()).coded())
                .toList();
        boolean hasFewRows = possiblePrimaryKeys() * MANY_RECORDS_PER_ROW <= data.size();
        // Several steps have one thread each, so those that do not depend on each other run side by side.
        try (TaskScope steps = workers.scope()) {
            Pending<int[]> sizing = steps.start(() -> hasFewRows ? new int[data.size()] : sizes.ofEachRecord());
            partitions = groupedBy(keyColumns, workers);
            Pending<GroupedRows> repeats = steps.start(() -> hasFewRows
                    ? GroupedRows.all(Groups.combine(primaryKeyGroupings(), data.size(), workers))
                    : GroupedRows.repeatedIn(primaryKeyGroupings(), workers));
            Pending<int[]> counting = steps.start(partitions::sizes);
            firstRecords = partitions.firstRows();
            Pending<HashedKeys> hashing = steps.start(() -> HashedKeys.of(partitionKey, firstRecords, workers));
            rowBytes = sizing.join();
            sharing = repeats.join();
            overwritten = hasFewRows ? sizes.merge(sharing, rowBytes) : sizes.overwrite(sharing, rowBytes);
            Standing rows = standing(counting.join());
            staticRows = sizes.staticRows(partitions);
            HashedKeys keys = hashing.join();
            tally = new PartitionTally(keys.tokens(), rows.bytes(), counting.join(), rows.counts());
            workers.forEachChunk(tally.size(), (from, to) -> addOverheads(keys, from, to));
        }
    }

    private double possiblePrimaryKeys() {
        return data.table().key().columns().stream()
                .mapToDouble(column -> data.column(column).coded().dictionary().size())
                .reduce(1, (one, other) -> one * other);
    }

    /** For each partition, the rows that are not overwritten, and their bytes. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Standing(int[] counts, long[] bytes) {}

    /** Visits the records that stand or those that are overwritten, whichever are fewer. */
    private Standing standing(int[] writes) {
        if (overwritten.cardinality() > rowBytes.length / 2) {
            BitSet standing = (BitSet) overwritten.clone();
            standing.flip(0, rowBytes.length);
            return new Standing(partitions.sizes(standing), partitions.sums(rowBytes, standing));
        }
        Standing rows = new Standing(writes.clone(), partitions.sums(rowBytes));
        int[] ids = partitions.ids();
        for (int record = overwritten.nextSetBit(0); record >= 0; record = overwritten.nextSetBit(record + 1)) {
            rows.counts()[ids[record]]--;
            rows.bytes()[ids[record]] -= rowBytes[record];
        }
        return rows;
    }

    Groups groupedBy(List<Column> columns, Workers workers) {
        List<Groups> groupings = columns.stream()
                .map(column -> Groups.of(data.column(column.id()).coded()))
                .toList();
        return Groups.combine(groupings, data.size(), workers);
    }

    /** The partitions, in groups by some of their key's columns. */
    Groups partitionsBy(List<Column> columns, Workers workers) {
        List<Groups> groupings = columns.stream()
                .map(column -> Groups.of(data.column(column.id()).coded()).at(firstRecords))
                .toList();
        return Groups.combine(groupings, firstRecords.length, workers);
    }

    /** How often the rows of some partitions were written, given how many rows those have. */
    Accumulation rowsOf(IntPredicate wanted, double rows) {
        int[] writesOfRow = new int[overwritten.isEmpty() ? 0 : sharing.groupCount()];
        for (int place = 0; writesOfRow.length > 0 && place < sharing.size(); place++) {
            if (wanted.test(partitions.ids()[sharing.row(place)])) {
                writesOfRow[sharing.group(place)]++;
            }
        }
        return Accumulation.of(writesOfRow).filledTo(rows);
    }

    /** Partition keys are told apart by their bytes, and clusterings by their order, in which 1.0 is 1.00. */
    private List<Groups> primaryKeyGroupings() {
        List<Groups> groupings = new ArrayList<>(List.of(partitions));
        for (Column column : data.table().clusteringColumns()) {
            DataColumn values = data.column(column.id());
            Groups byBytes = Groups.of(values.coded());
            groupings.add(column.type().references(NativeType.DECIMAL) ? byBytes.renumbered(values.ranks()) : byBytes);
        }
        return groupings;
    }

    /** Adds what partitions take besides their rows. */
    private void addOverheads(HashedKeys keys, int from, int to) {
        for (int id = from; id < to; id++) {
            if (tally.writes[id] > 0) {
                tally.bytes[id] =
                        SSTableFormat.partition(keys.length(id), staticRowOf(id), tally.rows[id], tally.bytes[id]);
            }
        }
    }

    TableData data() {
        return data;
    }

    Groups partitions() {
        return partitions;
    }

    PartitionTally tally() {
        return tally;
    }

    /** The partitions with the most rows, the largest first. Not a copy. */
    int[] leaders() {
        return leaders.get(() -> TopK.top(Leaders.PARTITIONS, tally.size(), id -> tally.rows[id]));
    }

    int staticRowOf(int partition) {
        return staticRows.length == 0 ? 0 : staticRows[partition];
    }

    /** The bytes of a partition's rows alone. It looks through all records. */
    long rowBytesOf(int partition) {
        int[] ids = partitions.ids();
        return IntStream.range(0, ids.length)
                .filter(record -> ids[record] == partition && stands(record))
                .mapToLong(record -> rowBytes[record])
                .sum();
    }

    /** One of the records of a partition. */
    int recordOf(int partition) {
        return firstRecords[partition];
    }

    /** Whether a record is not overwritten. */
    boolean stands(int record) {
        return !overwritten.get(record);
    }

    /** The cells of the row of a record that stands. */
    int cells(int record) {
        return sizes.cells(record);
    }

    PartitionKey keyOfRecord(int record) {
        List<Bytes> values = new ArrayList<>();
        for (CodedColumn column : partitionKey) {
            values.add(column.dictionary().get(column.codes()[record]));
        }
        return PartitionKey.of(data.table(), values);
    }

    BitSet overwrittenRecords() {
        return overwritten;
    }

    Overwrites overwrites() {
        if (overwritten.isEmpty()) {
            return Overwrites.NONE;
        }
        List<String> example = data.table().key().columns().stream()
                .map(data::column)
                .map(column -> column.type().display(column.coded().value(overwritten.nextSetBit(0))))
                .toList();
        return new Overwrites(overwritten.cardinality(), example);
    }
}
