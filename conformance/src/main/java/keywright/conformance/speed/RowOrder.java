package keywright.conformance.speed;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;

/** The order of a file's records: whose the next one is, and when it was written. */
interface RowOrder {
    long MICROS_PER_DAY = TimeUnit.DAYS.toMicros(1);

    void advance(ExportRow row);

    /** By time, three times as busy at noon as at midnight. The owners are drawn as by {@link Dice#rank}. */
    static RowOrder byTime(int days, int owners, int head) {
        return row -> {
            row.micros = withRhythm((row.number + row.fraction()) * days / row.records);
            row.ownerRank = row.rank(owners, head);
        };
    }

    /** An owner's records together and newest first, in partitions of very different sizes. */
    static RowOrder byPartitionNewestFirst(int days, int medianRows) {
        return byPartition(
                dice -> dice.count(medianRows, 2),
                row -> withRhythm((row.rowsLeft + row.fraction()) * days / row.partitionRows));
    }

    /** An owner's records together, at a fixed interval. One owner in five joined late. */
    static RowOrder byPartitionEvery(Duration interval, int days) {
        long step = TimeUnit.MICROSECONDS.convert(interval);
        long slots = days * MICROS_PER_DAY / step;
        return byPartition(
                dice -> dice.chance(0.2) ? dice.between(1, slots) : slots, row -> (slots - 1 - row.rowsLeft) * step);
    }

    /** Each record is logged a little after its time. */
    default RowOrder lateBy(Duration median) {
        double delay = (double) TimeUnit.MICROSECONDS.convert(median);
        return row -> {
            advance(row);
            row.micros -= row.count(delay, 1);
        };
    }

    /** Runs of records share their owner and their time. */
    default RowOrder inBursts(double meanRecords) {
        return row -> {
            if (row.number == 0 || row.chance(1 / meanRecords)) {
                advance(row);
            }
        };
    }

    /** The days stay in order, but not the records of a day. */
    default RowOrder shuffledWithinDays() {
        return row -> {
            advance(row);
            row.micros = withRhythm(Math.floorDiv(row.micros, MICROS_PER_DAY) + row.fraction());
        };
    }

    private static RowOrder byPartition(ToLongFunction<Dice> size, ToLongFunction<ExportRow> micros) {
        return row -> {
            if (row.rowsLeft == 0) {
                row.ownerRank++;
                row.partitionRows = size.applyAsLong(row);
                row.rowsLeft = row.partitionRows;
            }
            row.rowsLeft--;
            row.micros = micros.applyAsLong(row);
        };
    }

    /** Moves evenly spread times towards noon, and keeps their order. */
    private static long withRhythm(double days) {
        return (long) ((days + Math.sin(2 * Math.PI * days) / (4 * Math.PI)) * MICROS_PER_DAY);
    }
}
