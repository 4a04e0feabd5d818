package keywright.data.dataset;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import keywright.concurrent.Memo;
import keywright.concurrent.Workers;
import keywright.data.model.AbsentValues;
import keywright.data.model.Entity;
import keywright.data.model.RingSample;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.store.PartitionSource;
import org.jspecify.annotations.Nullable;

/**
 * A dataset's records as the writes to one table. A <em>row</em> here is one write, and several may share a primary key.
 * Of those, the one with the later write time wins, cell by cell, and on a tie the later row; an unset value leaves the
 * one before it. Immutable, and quick to make again after a change of key, since {@link Records} keeps the columns.
 *
 * <p>If the file does not fit in memory, the rows here are a random sample, and {@link #spilled} has them all. {@link
 * #baseRows}, {@link #keyless}, {@link #misfits} and {@link #heldShare} are always those of the whole file.
 */
public final class TableData {
    /** Gives the values that a table's rows have in some column of its records. */
    private interface Fetcher {
        DataColumn fetch(Function<ColumnFeed, DataColumn> ofRecords);
    }

    private final ColumnFeed source;
    private final Map<ColumnId, DataColumn> columns = new LinkedHashMap<>();
    private final List<TypeMismatch> misfits = new ArrayList<>();
    private final Optional<Keyless> keyless;
    private final @Nullable DataColumn times;
    private final WriteTimes writeTimes;
    private final int size;

    private final Fetcher fetcher;

    /** Of the table's rows, if these are a part of them. */
    private final @Nullable RowSurvey whole;

    private final Optional<SpilledRows> spilled;
    private final Memo<PartitionSource> baseRows = new Memo<>();
    private final Memo<Omissions> omissions = new Memo<>();

    /** @param loaded the columns to make now. Others are made when they are asked for, and then by one thread only. */
    private TableData(ColumnFeed source, List<Column> loaded) {
        this.source = source;
        loaded.forEach(column -> columns.put(column.id(), source.column(column)));
        Optional<DataColumn> allTimes =
                Optional.ofNullable(source.entity().time()).map(source::times);
        columns.values().forEach(column -> column.misfit().ifPresent(misfits::add));
        allTimes.flatMap(DataColumn::misfit).ifPresent(misfits::add);
        KeyGaps gaps = new KeyGaps(table(), id -> column(id).coded());
        BitSet skipped = gaps.records();
        keyless = skipped.stream()
                .mapToObj(first -> new Keyless(
                        skipped.cardinality(),
                        gaps.lackedBy(first),
                        source.records().placeOf(first)))
                .findFirst();
        if (!skipped.isEmpty()) {
            Iterator<DataColumn> shortened = Workers.COMMON
                    .map(List.copyOf(columns.values()), column -> column.without(skipped))
                    .iterator();
            columns.replaceAll((id, column) -> shortened.next());
        }
        times = allTimes.map(column -> column.without(skipped)).orElse(null);
        whole = null;
        writeTimes = writeTimesOf(times, null);
        size = source.records().size() - skipped.cardinality();
        fetcher = ofRecords -> ofRecords.apply(source).without(skipped);
        spilled = source.records()
                .spilled()
                .map(text -> new SpilledRows(
                        this,
                        text,
                        chunk -> new TableData(
                                source.ofChunk(chunk), source.table().keyColumns())));
    }

    private TableData(
            TableData all,
            BitSet skipped,
            @Nullable RowSurvey whole,
            Function<TableData, Optional<SpilledRows>> spill) {
        source = all.source;
        all.columns.forEach((id, column) -> columns.put(id, column.without(skipped)));
        misfits.addAll(all.misfits);
        keyless = all.keyless;
        times = all.times == null ? null : all.times.without(skipped);
        this.whole = whole;
        writeTimes = writeTimesOf(times, whole);
        size = all.size - skipped.cardinality();
        fetcher = ofRecords -> all.fetcher.fetch(ofRecords).without(skipped);
        spilled = spill.apply(this);
    }

    private TableData(TableData like, List<DataColumn> values, RowSurvey whole, Fetcher fetcher) {
        source = like.source;
        source.table().columns().forEach(column -> columns.put(column.id(), values.get(columns.size())));
        misfits.addAll(like.misfits);
        keyless = whole.keyless();
        times = like.times == null ? null : values.get(like.placeOfTimes());
        this.whole = whole;
        writeTimes = writeTimesOf(times, whole);
        size = values.get(0).size();
        this.fetcher = fetcher;
        spilled = Optional.empty();
    }

    private static WriteTimes writeTimesOf(@Nullable DataColumn times, @Nullable RowSurvey whole) {
        WriteTimes own = times == null ? WriteTimes.NONE : times.asWriteTimes();
        return whole == null ? own : own.within(whole.earliest(), whole.latest());
    }

    /**
     * Sees records through a table, which may be a draft. Throws a {@link keywright.language.diagnostics.Refusal} if a column
     * can be read in two ways, if a derivation does not suit its column, or if the time column tells no time.
     */
    public static TableData of(Table table, Feed feed, Entity entity, Records records) {
        return new TableData(new ColumnFeed(table, feed, entity, records), table.columns());
    }

    /** Does now, for every column, what its first use in a key would have to do. */
    public TableData readyForAnyKey() {
        columns.values().forEach(column -> column.coded().readyCodes());
        return this;
    }

    /** Only the rows that a filter picks from any rows of this table, as a view's WHERE clause does. */
    public TableData filtered(Function<TableData, BitSet> filter) {
        return new TableData(
                this, others(filter.apply(this)), whole, kept -> spilled.map(rows -> rows.filtered(kept, filter)));
    }

    /** Only some of the rows in memory, as a table of their own. */
    public TableData keeping(BitSet rows) {
        return new TableData(this, others(rows), whole, kept -> Optional.empty());
    }

    private BitSet others(BitSet rows) {
        BitSet others = (BitSet) rows.clone();
        others.flip(0, size);
        return others;
    }

    /** These rows as a part of a table that has more. */
    TableData partOf(RowSurvey table) {
        return new TableData(this, new BitSet(), table, part -> Optional.empty());
    }

    /** Other rows of this table, from columns like {@link #allColumns}. */
    TableData withRows(List<DataColumn> values, RowSurvey table) {
        return new TableData(this, values, table, ofRecords -> {
            throw new IllegalStateException("A segment has only its table's columns");
        });
    }

    /**
     * All rows in memory if they are few, although their file does not fit there; otherwise this. A sample of such a
     * file would hold too few of them to tell anything, or none.
     */
    public TableData wholeIfFew() {
        return spilled.filter(SpilledRows::areFew)
                .map(rows -> new TableData(
                        this,
                        rows.gather(TableData::allColumns),
                        rows.survey(),
                        ofRecords -> rows.gather(part -> List.of(part.fetcher.fetch(ofRecords)))
                                .get(0)))
                .orElse(this);
    }

    /** The table's columns, and then the write times unless one of those holds them. */
    List<DataColumn> allColumns() {
        List<DataColumn> all = new ArrayList<>();
        table().columns().forEach(column -> all.add(column(column.id())));
        if (times != null && placeOfTimes() == all.size()) {
            all.add(times);
        }
        return all;
    }

    /** Whether one of {@link #allColumns} is in the key or holds the write times. */
    boolean decidesWinners(int place) {
        return (times != null && place == placeOfTimes())
                || table().key().contains(table().columns().get(place).id());
    }

    private int placeOfTimes() {
        return copyOf(requireNonNull(entity().time()))
                .filter(column -> column.type().equals(requireNonNull(times).type()))
                .map(table().columns()::indexOf)
                .orElse(table().columns().size());
    }

    /** All rows, if those here are only a sample of them. */
    public Optional<SpilledRows> spilled() {
        return spilled;
    }

    /** The number of rows, in memory or not. */
    public int total() {
        return spilled.map(SpilledRows::size).orElse(size);
    }

    /** Whether any row of the table, in memory or not, has a value in a column. */
    public boolean isEverSet(Column column) {
        return survey().map(all -> all.setColumns().contains(column.id()))
                .orElseGet(() -> column(column.id()).values().unsetCount() < size);
    }

    /** Whether every row of the table, in memory or not, has a value in a column. */
    public boolean isAlwaysSet(Column column) {
        return survey().map(all -> !all.unsetColumns().contains(column.id()))
                .orElseGet(() -> column(column.id()).values().unsetCount() == 0);
    }

    /** When the table's first row was written, in memory or not, in microseconds since 1970. */
    public long earliestWrite() {
        return survey().map(RowSurvey::earliest).orElse(writeTimes.earliest());
    }

    private Optional<RowSurvey> survey() {
        return Optional.ofNullable(whole).or(() -> spilled.map(SpilledRows::survey));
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
        return total() == 0 ? 1 : (double) total() / source.records().total();
    }

    /** The number of rows in memory: the dataset's records, less those that are {@link #keyless} or not {@linkplain #filtered kept}. */
    public int size() {
        return size;
    }

    /**
     * A column's value in each row. A key column has no unset value. Unless records are {@link #keyless}, it is the same
     * object for every table that draws on the same records in the same way.
     */
    public DataColumn column(ColumnId id) {
        DataColumn made = columns.get(id);
        return made != null
                ? made
                : columns.computeIfAbsent(id, late -> fetcher.fetch(feed -> feed.column(table().column(id))));
    }

    /** Whether the records have a column, in the table or not. */
    public boolean hasRecordColumn(Identifier name) {
        return source.records().has(name);
    }

    /** Each row's value in a column of the records, which the table need not have. */
    public DataColumn recordColumn(Identifier name) {
        return copyOf(name)
                .map(column -> column(column.id()))
                .orElseGet(() -> fetcher.fetch(feed -> feed.recordColumn(name)));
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

    /** Whether a row without a value in a column writes a tombstone there. Nothing is sent for one that is unfilled. */
    public boolean bindsNulls(Column column) {
        return entity().nulls() == AbsentValues.BOUND && column.type() != NativeType.COUNTER && source.fills(column);
    }

    /** The values that were left unset because their column's type cannot hold them. */
    public List<TypeMismatch> misfits() {
        return misfits.stream().distinct().toList();
    }

    public Optional<Keyless> keyless() {
        return spilled.map(rows -> rows.survey().keyless()).orElse(keyless);
    }

    /** What the records and the table do not have in common. */
    public Omissions omissions() {
        return omissions.get(() -> new Omissions(this, source));
    }

    /** The table as these writes leave it. Nothing is sorted until it is read, and then only what is read. */
    public PartitionSource baseRows() {
        return table().isDraft()
                ? PartitionSource.EMPTY
                : baseRows.get(() -> spilled.<PartitionSource>map(
                                rows -> new SegmentedRows(table(), () -> rows.sort(overwritten -> {})))
                        .orElseGet(() -> new BaseRows(this)));
    }
}
