package keywright.analysis.partition;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import keywright.data.dataset.TableData;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Groups;

/** The values that a column has in a sample, and what they say of the values that more records would have. */
public final class ValueSet {
    /** What a higher rate does to the values, as far as the sample shows. */
    public enum Kind {
        /** A few values, all of which have been seen, such as statuses. Each gets busier. */
        CLOSED,
        /** Ids that come and go, such as sessions. There are more of them. */
        PASSING,
        /** Each writes at steady intervals, as a sensor does. There are more of them. */
        TIMETABLED,
        /** The sample does not tell. */
        OPEN
    }

    /** So few values are categories, and so many are a population. Between them, either may be true. */
    private static final double FEW = 30;

    private static final double MANY = 300;

    /** A set is closed if at most this share of the records have a value that no other has. */
    private static final double RARELY = 0.01;

    private static final int FEWEST_TIMED = 8;
    private static final int MOST_TIMED = 100_000;

    /** The values of a timetable have at least this part of the busiest one's records, on average. */
    private static final double EVEN = 0.5;

    private final Accumulation values;
    private final Kind kind;
    private final boolean shortLived;

    /**
     * @param shortLived whether most of its values are written only for a while
     * @param leadersLast whether the busiest are not
     */
    ValueSet(TableData data, Function<TableData, CodedColumn> column, boolean shortLived, boolean leadersLast) {
        this.shortLived = shortLived;
        Groups groups = Groups.withUnset(column.apply(data));
        int[] counts = groups.sizes();
        FrequencyOfFrequencies frequencies = data.spilled()
                .map(file -> GroupCensus.of(file, chunk -> List.of(column.apply(chunk)), 0)
                        .frequencies())
                .orElseGet(() -> new FrequencyOfFrequencies(counts));
        values = frequencies.accumulation();
        int records = data.total();
        if (records < KeyedSample.FEW_RECORDS) {
            kind = Kind.OPEN;
        } else if (shortLived && !leadersLast) {
            kind = Kind.PASSING;
        } else if (data.writeTimes().areKnown()
                && areEven(frequencies.highest(), records)
                && keepsTimetable(data, column, groups.firstRows()[TopK.top(1, counts.length, id -> counts[id])[0]])) {
            kind = Kind.TIMETABLED;
        } else {
            kind = values.distinct() <= FEW && values.once() <= RARELY * records ? Kind.CLOSED : Kind.OPEN;
        }
    }

    private boolean areEven(int busiest, int records) {
        return busiest >= FEWEST_TIMED && records / values.distinct() >= EVEN * busiest && busiest <= EVEN * records;
    }

    /** Whether the records that have one record's value come at steady intervals. */
    private static boolean keepsTimetable(TableData data, Function<TableData, CodedColumn> column, int example) {
        Bytes value = column.apply(data).value(example);
        Queue<long[]> found = new ConcurrentLinkedQueue<>();
        Consumer<TableData> gather = rows -> {
            CodedColumn coded = column.apply(rows);
            OptionalInt code = value == null
                    ? OptionalInt.of(CodedColumn.UNSET)
                    : coded.dictionary().find(value);
            found.add(IntStream.range(0, code.isPresent() ? rows.size() : 0)
                    .filter(record -> coded.code(record) == code.getAsInt())
                    .limit(MOST_TIMED / Math.max(1, data.total() / data.size()))
                    .mapToLong(rows.writeTimes()::micros)
                    .toArray());
        };
        data.spilled().ifPresentOrElse(file -> file.forEachChunk(gather), () -> gather.accept(data));
        long[] micros = found.stream().flatMapToLong(Arrays::stream).sorted().toArray();
        return ColumnHistory.regularInterval(micros).orElse(0) > 0;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether most of them are written only for a while. */
    public boolean areShortLived() {
        return shortLived;
    }

    /** How many the sample has. */
    public double seen() {
        return values.distinct();
    }

    /** How many there are over so many times the sample's span, at its rate. */
    public double over(double spans) {
        return seen() * (shortLived ? spans : values.denser(spans));
    }

    /**
     * How many there are in a sample that is so many times denser and longer. At the most, new ones keep coming at
     * today's pace.
     */
    Estimate in(double density, double spans) {
        double likely = seen() * values.denser(Math.max(1, density)) * values.longer(Math.max(1, spans));
        double further = Math.max(0, density * spans - 1);
        double most = seen() + values.once() * further + Math.min(1, further);
        return new Estimate(likely, seen(), Math.max(likely, most), Basis.PROJECTED);
    }

    /** How likely a higher rate is to mean more values, and not busier ones: from 0 to 1. */
    public double chanceOfMore() {
        return switch (kind) {
            case CLOSED -> 0;
            case PASSING, TIMETABLED -> 1;
            case OPEN -> shortLived ? 1 : Math.max(0, Math.min(1, Math.log(seen() / FEW) / Math.log(MANY / FEW)));
        };
    }
}
