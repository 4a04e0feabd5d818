package keywright.data.dataset;

import static java.util.Objects.requireNonNull;
import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.concurrent.Memo;
import keywright.data.model.AbsentValues;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.data.model.RingSample;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.columns.Dictionary;
import keywright.storage.store.PartitionSource;
import org.jspecify.annotations.Nullable;

/**
 * A dataset's records as the writes to one table. A <em>row</em> here is one write, and several may share a primary key.
 * Of those, the one with the later write time wins, cell by cell, and on a tie the later row; an unset value leaves the
 * one before it. Immutable, and quick to make again after a change of key, since {@link Records} keeps the columns.
 */
public final class TableData {
    /**
     * The records that cannot be written because a part of their primary key is missing, or is one that Cassandra
     * refuses: empty as the whole partition key, or over 64 KiB.
     *
     * @param column the key column that the first of them lacks
     * @param firstPlace where that one stands, such as {@code line 17 of events.csv}
     */
    public record Keyless(int records, Identifier column, String firstPlace) {}

    private static final int LONGEST_KEY_PART = 0xFFFF;

    private final ColumnFeed source;
    private final Map<ColumnId, DataColumn> columns = new LinkedHashMap<>();
    private final List<TypeMismatch> misfits = new ArrayList<>();
    private final Optional<Keyless> keyless;
    private final @Nullable DataColumn times;
    private final WriteTimes writeTimes;
    private final int size;

    /** Takes the records that are no rows of this table out of a column. */
    private final UnaryOperator<DataColumn> toRows;

    private final Memo<PartitionSource> baseRows = new Memo<>();
    private final Memo<List<String>> notes = new Memo<>();

    private TableData(ColumnFeed source) {
        this.source = source;
        source.table().columns().forEach(column -> columns.put(column.id(), source.column(column)));
        Optional<DataColumn> allTimes =
                Optional.ofNullable(source.entity().time()).map(source::times);
        columns.values().forEach(column -> column.misfit().ifPresent(misfits::add));
        allTimes.flatMap(DataColumn::misfit).ifPresent(misfits::add);

        BitSet skipped = recordsWithoutKey();
        keyless = skipped.isEmpty() ? Optional.empty() : Optional.of(describe(skipped));
        columns.replaceAll((id, column) -> column.without(skipped));
        times = allTimes.map(column -> column.without(skipped)).orElse(null);
        writeTimes = times == null ? WriteTimes.NONE : times.asWriteTimes();
        size = source.records().size() - skipped.cardinality();
        toRows = column -> column.without(skipped);
    }

    private TableData(TableData whole, BitSet skipped) {
        source = whole.source;
        whole.columns.forEach((id, column) -> columns.put(id, column.without(skipped)));
        misfits.addAll(whole.misfits);
        keyless = whole.keyless;
        times = whole.times == null ? null : whole.times.without(skipped);
        writeTimes = times == null ? WriteTimes.NONE : times.asWriteTimes();
        size = whole.size - skipped.cardinality();
        toRows = column -> whole.toRows.apply(column).without(skipped);
    }

    /**
     * Sees records through a table, which may be a draft. Throws a {@link keywright.language.diagnostics.Refusal} if a column
     * can be read in two ways, if a derivation does not suit its column, or if the time column tells no time.
     */
    public static TableData of(Table table, Feed feed, Entity entity, Records records) {
        return new TableData(new ColumnFeed(table, feed, entity, records));
    }

    /** Only the rows that pass a test, as a view's WHERE clause leaves them. */
    public TableData keeping(IntPredicate rows) {
        BitSet skipped = new BitSet();
        IntStream.range(0, size).filter(rows.negate()).forEach(skipped::set);
        return new TableData(this, skipped);
    }

    private BitSet recordsWithoutKey() {
        BitSet lacking = new BitSet();
        for (ColumnId id : table().key().columns()) {
            int[] codes = column(id).coded().codes();
            boolean mayLack = column(id).coded().unsetCount() > 0
                    || !suitsKey(id, column(id).coded().dictionary().lengths());
            for (int record = 0; mayLack && record < codes.length; record++) {
                if (lacks(id, codes[record])) {
                    lacking.set(record);
                }
            }
        }
        return lacking;
    }

    private boolean lacks(ColumnId id, int code) {
        int length = code == UNSET ? 0 : column(id).coded().dictionary().length(code);
        return code == UNSET || !suitsKey(id, new Dictionary.Lengths(length, length));
    }

    /** Cassandra refuses an empty partition key, and a part of a key whose length does not fit in 16 bits. */
    private boolean suitsKey(ColumnId id, Dictionary.Lengths lengths) {
        return lengths.longest() <= LONGEST_KEY_PART
                && (lengths.shortest() > 0 || !table().key().partition().equals(List.of(id)));
    }

    private Keyless describe(BitSet skipped) {
        int first = skipped.nextSetBit(0);
        ColumnId lacked = table().key().columns().stream()
                .filter(id -> lacks(id, column(id).coded().codes()[first]))
                .findFirst()
                .orElseThrow();
        return new Keyless(
                skipped.cardinality(),
                table().column(lacked).name(),
                source.records().placeOf(first));
    }

    public Table table() {
        return source.table();
    }

    public Feed feed() {
        return source.feed();
    }

    public Entity entity() {
        return source.entity();
    }

    /** The share of its entity's records that reach the table: those that it leaves out are no writes to it. */
    public double heldShare() {
        return size == 0 ? 1 : (double) size / source.records().size();
    }

    /** The number of rows: the dataset's records, less those that are {@link #keyless} or not {@linkplain #keeping kept}. */
    public int size() {
        return size;
    }

    /**
     * A column's value in each row. A key column has no unset value. Unless records are {@link #keyless}, it is the same
     * object for every table that draws on the same records in the same way.
     */
    public DataColumn column(ColumnId id) {
        return requireNonNull(columns.get(id));
    }

    /** Whether the records have a column, in the table or not. */
    public boolean hasRecordColumn(Identifier name) {
        return source.records().has(name);
    }

    /** Each row's value in a column of the records, which the table need not have. */
    public DataColumn recordColumn(Identifier name) {
        Records records = source.records();
        return copyOf(name)
                .map(column -> column(column.id()))
                .orElseGet(() -> toRows.apply(records.column(name, records.type(name, entity()))));
    }

    /** The table's column that holds a column of the records as it is. */
    public Optional<Column> copyOf(Identifier name) {
        return table().columns().stream()
                .filter(column -> origin(column.id()).equals(new Origin.Copy(name)))
                .findFirst();
    }

    public Origin origin(ColumnId id) {
        return feed().origin(table().column(id).name());
    }

    /**
     * The share of this table's partitions that are here, each of them whole. It is 1 unless the dataset is a {@link
     * RingSample} and this key keeps apart what the sampled key did; any other key sees a sample of each partition.
     */
    public double ringShare() {
        RingSample sample = entity().ring();
        List<Origin> key = table().partitionKey().stream()
                .map(column -> origin(column.id()))
                .toList();
        return sample != null
                        && sample.partitionKey().stream().map(Origin.Copy::new).allMatch(key::contains)
                ? sample.share()
                : 1;
    }

    public WriteTimes writeTimes() {
        return writeTimes;
    }

    /** The table's columns for which the dataset has nothing. They are unset in every row. */
    public List<Column> unfilled() {
        return table().columns().stream()
                .filter(column -> !source.fills(column))
                .toList();
    }

    /** The {@link #unfilled} columns outside the key that production is taken to write, as nothing says otherwise. */
    public List<Column> unmeasured() {
        return table().valueColumns().stream()
                .filter(column -> !source.fills(column) && !(origin(column.id()) instanceof Origin.Dropped))
                .filter(column -> entity().attribute(origin(column.id()).source())
                        .flatMap(attribute -> attribute.fact(Quantity.NULL_SHARE))
                        .filter(share -> share.value() == 1)
                        .isEmpty())
                .toList();
    }

    /** Says what the {@link #unmeasured} columns do to the table's sizes, if it has any. */
    public Optional<String> sizeCaveat() {
        return Optional.of(unmeasured())
                .filter(lacked -> !lacked.isEmpty())
                .map(lacked -> "The data has no column " + Column.names(lacked) + " for " + table().qualifiedName()
                        + ", so measured sizes are too low. A forecast adds the size that " + entity().name()
                        + " states for it, or assumes one. If it is never written, make its share of nulls 100%.");
    }

    /** Whether a row without a value in a column writes a tombstone there. Nothing is sent for one that is unfilled. */
    public boolean bindsNulls(Column column) {
        return entity().nulls() == AbsentValues.BOUND && column.type() != NativeType.COUNTER && source.fills(column);
    }

    /** The values that were left unset because their column's type cannot hold them. */
    public List<TypeMismatch> misfits() {
        return misfits.stream().distinct().toList();
    }

    public Optional<Keyless> keyless() {
        return keyless;
    }

    /** Sentences on the records and the values that do not reach the table. */
    public List<String> omissions() {
        Stream<String> records = keyless.stream()
                .map(lacking -> "Left out for want of a key: " + Amounts.count(lacking.records(), "record")
                        + ". The first has no " + lacking.column() + ", at " + lacking.firstPlace() + ".");
        Stream<String> empty = unfilled().stream()
                .map(column -> "The data has no column " + column.name() + ", so the sizes leave it out.");
        return Stream.of(records, misfits().stream().map(TypeMismatch::message), empty)
                .flatMap(sentences -> sentences)
                .toList();
    }

    /** The dataset's own notes, and then the {@link #omissions} under the table's name. */
    public List<String> notes() {
        return notes.get(() -> Stream.concat(
                        source.records().notes().stream(),
                        omissions().stream().map(omission -> table().qualifiedName() + ": " + omission))
                .toList());
    }

    /** The table as these writes leave it. Nothing is sorted until it is read, and then only what is read. */
    public PartitionSource baseRows() {
        return table().isDraft() ? PartitionSource.EMPTY : baseRows.get(() -> new BaseRows(this));
    }
}
