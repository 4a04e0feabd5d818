package keywright.advice.key;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.FedTable;
import keywright.analysis.partition.ClockTicks;
import keywright.concurrent.Memo;
import keywright.concurrent.Workers;
import keywright.data.dataset.DataColumn;
import keywright.data.dataset.Records;
import keywright.data.dataset.TableData;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.PrimaryKey;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.GroupedRows;
import keywright.storage.columns.Groups;
import keywright.workspace.Snapshot;

/** The records behind a search, grouped by the key's outline. It sees the dataset's columns that the table lacks too. */
final class KeyEvidence implements ColumnEvidence {
    /** A gap under this share of the usual one is no timetable's. Of records that come at random, 7% have such a gap. */
    private static final double CLOSE = 0.1;

    private static final double SELDOM = 0.02;
    private static final int STREAMS_TIMED = 1_000;

    private final Records records;
    private final TableData data;
    private final FedTable seen;
    private final TrialKey outline;
    private final Memo<DuplicateKeys> ties = new Memo<>();
    private final Map<Column, Double> agreement = new HashMap<>();

    /** Throws a {@link Refusal} if no record has all of the outline's columns. */
    static KeyEvidence of(Snapshot snapshot, FedTable wide, Entity entity, TrialKey outline) {
        Records records = snapshot.records(entity, share -> {});
        List<ColumnId> key = outline.parts()
                .map(part -> wide.column(part).orElseThrow().id())
                .toList();
        TableData data = TableData.of(
                        ColumnEdits.rekey(wide.table(), new PrimaryKey(key, List.of())),
                        wide.feed().orElseThrow(),
                        entity,
                        records)
                .wholeIfFew();
        if (data.size() == 0) {
            throw new Refusal(
                    ErrorCode.NO_DATA,
                    "No record of " + entity.name() + " has a value in every column that the key needs.",
                    "");
        }
        return new KeyEvidence(records, data, wide, outline);
    }

    private KeyEvidence(Records records, TableData data, FedTable seen, TrialKey outline) {
        this.records = records;
        this.data = data;
        this.seen = seen;
        this.outline = outline;
    }

    private List<Groups> groupings(List<Column> columns) {
        return columns.stream().map(column -> Groups.of(values(column))).toList();
    }

    private Groups groupedBy(List<Column> columns) {
        return Groups.combine(groupings(columns), size(), Workers.COMMON);
    }

    @Override
    public FedTable table() {
        return seen;
    }

    @Override
    public List<List<TrialKey.Ordered>> endings(TrialKey outline, Optional<Column> clock) {
        return new IdentitySearch(this, outline, clock).endings();
    }

    @Override
    public boolean identifies(List<Column> columns) {
        return new IdentitySearch(this, outline, Optional.empty()).holdIds(columns);
    }

    @Override
    public boolean isAlwaysSet(Column column) {
        return data.isAlwaysSet(column);
    }

    @Override
    public double variety(Column column) {
        return values(column).dictionary().size();
    }

    @Override
    public Duration tick(Column time) {
        DataColumn times = asTimes(time);
        return ClockTicks.of(() -> times.instants().map(millis -> millis * 1000));
    }

    int size() {
        return data.size();
    }

    boolean isAllThereWillBe() {
        return data.entity().complete()
                && data.spilled().isEmpty()
                && data.entity().fact(Quantity.PER_SECOND).isEmpty();
    }

    DuplicateKeys ties() {
        return ties.get(() -> {
            List<Column> key =
                    outline.parts().map(part -> seen.column(part).orElseThrow()).toList();
            return new DuplicateKeys(
                    key.isEmpty()
                            ? GroupedRows.all(groupedBy(key))
                            : GroupedRows.repeatedIn(groupings(key), Workers.COMMON));
        });
    }

    /** How many pairs of records have the same values in all of some columns. */
    double pairsAgreeingIn(List<Column> columns) {
        return Arrays.stream(groupedBy(columns).sizes())
                .mapToDouble(count -> count * (count - 1.0) / 2)
                .sum();
    }

    /** That two records, picked at random, have the same value. */
    double chanceOfAgreeing(Column column) {
        return agreement.computeIfAbsent(column, key -> pairsAgreeingIn(List.of(key)) / (size() * (size() - 1.0) / 2));
    }

    CodedColumn values(Column column) {
        return data.column(column.id()).coded();
    }

    /** Whether the records that agree in some columns keep their distance in time, as a sensor's readings do. */
    boolean keepsTimetable(List<Column> stream, Column time) {
        int[] streams = groupedBy(stream).ids();

        Map<Integer, LongStream.Builder> times = new HashMap<>();
        for (int record = 0; record < streams.length; record++) {
            if (streams[record] < STREAMS_TIMED) {
                times.computeIfAbsent(streams[record], first -> LongStream.builder())
                        .add(millisOf(record, time));
            }
        }
        long gaps = 0;
        long close = 0;
        for (LongStream.Builder ofStream : times.values()) {
            long[] between = sortedGaps(ofStream.build().sorted().toArray());
            gaps += between.length;
            close += Arrays.stream(between)
                    .filter(gap -> gap < CLOSE * between[between.length / 2])
                    .count();
        }
        return close <= SELDOM * gaps;
    }

    /** A column of another type tells the time only by being the dataset's time column. */
    private long millisOf(int record, Column time) {
        Bytes value = requireNonNull(values(time).value(record));
        return AccessPattern.tellsTime(time.type()) && !value.isEmpty()
                ? Values.toEpochMillis(time.type(), value)
                : data.writeTimes().micros(record) / 1000;
    }

    private static long[] sortedGaps(long[] ascending) {
        return IntStream.range(1, ascending.length)
                .mapToLong(next -> ascending[next] - ascending[next - 1])
                .sorted()
                .toArray();
    }

    @Override
    public double secondsCovered(Column time) {
        return asTimes(time).secondsCovered();
    }

    private DataColumn asTimes(Column time) {
        CqlType type = AccessPattern.tellsTime(time.type()) ? time.type() : NativeType.TIMESTAMP;
        return records.column(seen.source(time.name()), type);
    }
}
