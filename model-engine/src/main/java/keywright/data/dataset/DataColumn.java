package keywright.data.dataset;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import keywright.concurrent.Memo;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;
import org.jspecify.annotations.Nullable;

/** A value of one CQL type, or none, for each record. Immutable. */
public final class DataColumn {
    private final CqlType type;
    private final CodedColumn coded;
    private final @Nullable TypeMismatch misfit;
    private final Memo<int[]> ranks;
    private final Memo<WriteTimes> writeTimes = new Memo<>();
    private final Memo<Double> secondsCovered = new Memo<>();
    private volatile @Nullable Shortened lastShortened;

    private record Shortened(BitSet records, WeakReference<DataColumn> column) {}

    DataColumn(CqlType type, CodedColumn coded, @Nullable TypeMismatch misfit) {
        this(type, coded, misfit, new Memo<>());
    }

    private DataColumn(CqlType type, CodedColumn coded, @Nullable TypeMismatch misfit, Memo<int[]> ranks) {
        this.type = type;
        this.coded = coded;
        this.misfit = misfit;
        this.ranks = ranks;
    }

    public CqlType type() {
        return type;
    }

    /** The serialized values. Equal bytes share a code, which is how partition keys are told apart. */
    public CodedColumn coded() {
        return coded;
    }

    /** The number of records. */
    public int size() {
        return coded.size();
    }

    public Optional<Bytes> value(int record) {
        return Optional.ofNullable(coded.value(record));
    }

    /** How many records have each of the values that occur, in no order. */
    public int[] frequencies() {
        int[] counts = new int[coded.dictionary().size()];
        Arrays.stream(coded.codes()).filter(code -> code != CodedColumn.UNSET).forEach(code -> counts[code]++);
        return Arrays.stream(counts).filter(count -> count > 0).toArray();
    }

    public Optional<TypeMismatch> misfit() {
        return Optional.ofNullable(misfit);
    }

    /**
     * For each code, its place in the type's order, from 0 and without gaps. Values that are one clustering although
     * their bytes differ, as the decimals 1.0 and 1.00 are, share a rank; only types that hold a decimal have such
     * values. Sorted at the first call. Not a copy: the caller must only read it.
     */
    public int[] ranks() {
        return ranks.get(() -> inTypeOrder().ranks());
    }

    private Dictionary inTypeOrder() {
        Dictionary values = coded.dictionary();
        boolean sortsAsBytes = type == NativeType.TEXT || type == NativeType.ASCII || type == NativeType.BLOB;
        return sortsAsBytes ? values : values.map(type::orderedBytes);
    }

    /** The instant that a code stands for, in milliseconds since 1970, in a column of timestamps, dates or timeuuids. */
    long epochMillis(int code) {
        Dictionary values = coded.dictionary();
        boolean inPlace = type == NativeType.TIMESTAMP && values.fixedLength() == Long.BYTES;
        return inPlace ? values.number(code) : Values.toEpochMillis(type, values.get(code));
    }

    /** The distinct values of such a column, in milliseconds since 1970. */
    public LongStream instants() {
        Dictionary values = coded.dictionary();
        return IntStream.range(0, values.size())
                .filter(code -> values.length(code) > 0)
                .mapToLong(this::epochMillis);
    }

    /** The seconds from the earliest of the {@link #instants} to the latest. */
    public double secondsCovered() {
        return secondsCovered.get(() -> {
            LongSummaryStatistics millis = instants().summaryStatistics();
            return millis.getCount() == 0 ? 0 : ((double) millis.getMax() - (double) millis.getMin()) / 1000;
        });
    }

    /** This column as the times at which its records were written. */
    WriteTimes asWriteTimes() {
        return writeTimes.get(() -> WriteTimes.of(this));
    }

    /** The keys that are tried on a table mostly lack the same records, and then share one copy. */
    DataColumn without(BitSet records) {
        if (records.isEmpty()) {
            return this;
        }
        Shortened last = lastShortened;
        DataColumn rest =
                last != null && last.records().equals(records) ? last.column().get() : null;
        if (rest == null) {
            rest = new DataColumn(type, coded.without(records), misfit, ranks);
            lastShortened = new Shortened(records, new WeakReference<>(rest));
        }
        return rest;
    }
}
