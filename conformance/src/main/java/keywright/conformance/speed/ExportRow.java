package keywright.conformance.speed;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.UUID;

/**
 * The record that is being generated. A {@link RowOrder} sets its time and its owner: the customer, device or channel
 * that it belongs to. Its columns then draw their values from it.
 */
final class ExportRow extends Dice {
    private static final long GREGORIAN_TO_UNIX_TICKS = 122_192_928_000_000_000L;
    private static final long START_TICKS = GREGORIAN_TO_UNIX_TICKS + DataShapes.START.toEpochMilli() * 10_000;

    final int records;
    int number;
    int column;
    int ownerRank;

    /** Since {@link DataShapes#START}. */
    long micros;

    /** Where the file is in the order of partitions: the rows of this one, and how many of them are still to come. */
    long partitionRows;

    long rowsLeft;

    private final long seed;

    ExportRow(int records, long seed) {
        this(records, seed, seed);
    }

    private ExportRow(int records, long seed, long ownSeed) {
        super(ownSeed);
        this.records = records;
        this.seed = seed;
    }

    /** The record as it stands, with dice of its own, so that another thread can draw its columns. */
    ExportRow split() {
        ExportRow copy = new ExportRow(records, seed, between(Long.MIN_VALUE, Long.MAX_VALUE));
        copy.number = number;
        copy.ownerRank = ownerRank;
        copy.micros = micros;
        return copy;
    }

    Instant at() {
        return DataShapes.START.plus(micros, ChronoUnit.MICROS);
    }

    LocalDate date() {
        return LocalDate.ofInstant(at(), ZoneOffset.UTC);
    }

    /** As one of a few application servers would make it. */
    UUID timeuuid() {
        long ticks = START_TICKS + micros * 10;
        long time = ticks << 32 | (ticks >>> 16 & 0xFFFF_0000L) | 0x1000 | ticks >>> 48;
        return new UUID(time, oneOf(8, 8).uuid().getLeastSignificantBits());
    }

    /** Gives this column the same value in all of the owner's records. */
    Dice owner() {
        return member(ownerRank);
    }

    /** Gives this column the value of one of a few things that the owner has, such as devices. */
    Dice oneOfOwners(int things) {
        return member((long) ownerRank * things + rank(things, 1));
    }

    /** Gives this column the value of a member of a population, which is drawn as by {@link #rank}. */
    Dice oneOf(int population, int head) {
        return member(rank(population, head));
    }

    /** Whether the record is in a share of all records. Every column gets the same answer. */
    boolean isAmong(double share) {
        return new Dice(~(seed << 32 | number)).chance(share);
    }

    private Dice member(long rank) {
        return new Dice(seed << 48 ^ (long) (column + 1) << 40 ^ rank);
    }
}
