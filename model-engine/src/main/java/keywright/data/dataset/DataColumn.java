package keywright.data.dataset;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import keywright.concurrent.Memo;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.TimeUuids;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;
import keywright.storage.columns.ValueColumn;
import org.jspecify.annotations.Nullable;

/** A value of one CQL type, or none, for each record. Immutable. */
public final class DataColumn {
    private final CqlType type;
    /** Replaced by its {@link #coded} form once that is made. */
    private volatile ValueColumn values;

    private final Memo<CodedColumn> coded = new Memo<>();
    private final @Nullable TypeMismatch misfit;
    private final Memo<int[]> ranks;
    private final Memo<WriteTimes> writeTimes = new Memo<>();
    private final Memo<Double> secondsCovered = new Memo<>();
    private volatile @Nullable Shortened lastShortened;

    private record Shortened(BitSet records, WeakReference<DataColumn> column) {}

    DataColumn(CqlType type, ValueColumn values, @Nullable TypeMismatch misfit) {
        this(type, values, misfit, new Memo<>());
    }

    private DataColumn(CqlType type, ValueColumn values, @Nullable TypeMismatch misfit, Memo<int[]> ranks) {
        this.type = type;
        this.values = values;
        this.misfit = misfit;
        this.ranks = ranks;
    }

    public CqlType type() {
        return type;
    }

    /** The serialized values, of which equal ones may have different codes. Two calls may give different codes, too. */
    public ValueColumn values() {
        return values;
    }

    /** The serialized values. Equal bytes share a code, which is how partition keys are told apart. Found at the first call. */
    public CodedColumn coded() {
        return values instanceof CodedColumn done ? done : coded.get(this::code);
    }

    private CodedColumn code() {
        CodedColumn made = values.coded();
        values = made;
        return made;
    }

    /** The number of records. */
    public int size() {
        return values.size();
    }

    public Optional<Bytes> value(int record) {
        return Optional.ofNullable(values.value(record));
    }

    /** How many records have each of the values that occur, in no order. */
    public int[] frequencies() {
        int[] counts = new int[coded().dictionary().size()];
        Arrays.stream(coded().codes()).filter(code -> code != CodedColumn.UNSET).forEach(code -> counts[code]++);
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
        Dictionary distinct = coded().dictionary();
        boolean sortsAsBytes = type == NativeType.TEXT || type == NativeType.ASCII || type == NativeType.BLOB;
        return sortsAsBytes ? distinct : distinct.map(type::orderedBytes);
    }

    /** Gives the instant that a code stands for, in milliseconds since 1970, in a column of timestamps, dates or timeuuids. */
    IntToLongFunction epochMillis() {
        Dictionary distinct = coded().dictionary();
        if (type == NativeType.TIMESTAMP && distinct.fixedLength() == Long.BYTES) {
            return distinct::number;
        }
        if (type == NativeType.TIMEUUID && distinct.fixedLength() == 2 * Long.BYTES) {
            return code -> TimeUuids.epochMillis(distinct.number(code));
        }
        return code -> Values.toEpochMillis(type, distinct.get(code));
    }

    /** The distinct values of such a column, in milliseconds since 1970. */
    public LongStream instants() {
        Dictionary distinct = coded().dictionary();
        return IntStream.range(0, distinct.size())
                .filter(code -> distinct.length(code) > 0)
                .mapToLong(epochMillis());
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
            rest = new DataColumn(type, coded().without(records), misfit, ranks);
            lastShortened = new Shortened(records, new WeakReference<>(rest));
        }
        return rest;
    }
}
