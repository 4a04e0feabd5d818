package keywright.data.dataset;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.LongSummaryStatistics;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.function.IntToLongFunction;
import keywright.concurrent.Memo;
import keywright.concurrent.Workers;
import keywright.storage.columns.CodedColumn;

/**
 * When each record of a table was written, in microseconds since 1970. A record with no value in the time column counts
 * as written with the earliest. Without a time column, all are written at the start of 2000, before any write that a statement makes by the clock.
 */
public final class WriteTimes {

    private static final long UNDATED = 946_684_800_000_000L;

    static final WriteTimes NONE = new WriteTimes(new int[0], new long[0], new long[0], UNDATED, UNDATED);

    private static final long FARTHEST_MILLIS = Long.MAX_VALUE / 4000;

    private final int[] codes;
    private final long[] microsByCode;

    /** For each {@linkplain Workers#CHUNK chunk} of records, the latest time in it or in any before it. */
    private final long[] latestUpToChunk;

    private final long earliest;
    private final long latest;
    private final Memo<Boolean> inOrder = new Memo<>();

    private WriteTimes(int[] codes, long[] microsByCode, long[] latestUpToChunk, long earliest, long latest) {
        this.codes = codes;
        this.microsByCode = microsByCode;
        this.latestUpToChunk = latestUpToChunk;
        this.earliest = earliest;
        this.latest = latest;
    }

    /** From a column of timestamps, dates or timeuuids. */
    static WriteTimes of(DataColumn times) {
        CodedColumn coded = times.coded();
        if (coded.unsetCount() == coded.size()) {
            return NONE;
        }
        IntToLongFunction millisOfCode = times.epochMillis();
        long[] micros = new long[coded.dictionary().size()];
        Workers.COMMON.forEachChunk(micros.length, (from, to) -> {
            for (int code = from; code < to; code++) {
                long millis = millisOfCode.applyAsLong(code);
                micros[code] = Math.max(-FARTHEST_MILLIS, Math.min(millis, FARTHEST_MILLIS)) * 1000;
            }
        });
        int[] codes = coded.codes();
        LongAccumulator earliest = new LongAccumulator(Math::min, Long.MAX_VALUE);
        long[] latest = new long[Workers.rangesIn(codes.length, Workers.CHUNK)];
        Workers.COMMON.forEachChunk(codes.length, (from, to) -> {
            LongSummaryStatistics ofChunk = new LongSummaryStatistics();
            for (int row = from; row < to; row++) {
                if (codes[row] != UNSET) {
                    ofChunk.accept(micros[codes[row]]);
                }
            }
            earliest.accumulate(ofChunk.getMin());
            latest[from / Workers.CHUNK] = ofChunk.getMax();
        });
        for (int chunk = 1; chunk < latest.length; chunk++) {
            latest[chunk] = Math.max(latest[chunk], latest[chunk - 1]);
        }
        return new WriteTimes(codes, micros, latest, earliest.get(), latest[latest.length - 1]);
    }

    /** These times among others, which reach from the earliest to the latest. */
    WriteTimes within(long first, long last) {
        return new WriteTimes(codes, microsByCode, latestUpToChunk, first, last);
    }

    /** Of two rows, the one whose values win. */
    public int later(int one, int other) {
        int byTime = Long.compare(micros(one), micros(other));
        return byTime == 0 ? Math.max(one, other) : byTime > 0 ? one : other;
    }

    /** Whether the times come from a time column. */
    public boolean areKnown() {
        return codes.length > 0;
    }

    public long micros(int row) {
        return !areKnown() || codes[row] == UNSET ? earliest : microsByCode[codes[row]];
    }

    /** Whether no record was written before the one above it. */
    public boolean areInOrder() {
        return inOrder.get(() -> {
            int row = 1;
            while (row < codes.length && micros(row - 1) <= micros(row)) {
                row++;
            }
            return row >= codes.length;
        });
    }

    /** No row up to this one was written later than this time. It is the same for all rows of a chunk. */
    public long ceilingUpTo(int row) {
        return areKnown() ? Math.max(earliest, latestUpToChunk[row / Workers.CHUNK]) : earliest;
    }

    public long earliest() {
        return earliest;
    }

    public long latest() {
        return latest;
    }
}
