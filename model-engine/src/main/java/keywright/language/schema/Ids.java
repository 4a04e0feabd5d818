package keywright.language.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;

/**
 * Gives out table and column ids by counting up. It stands outside the schema so that undo cannot turn it back: stored
 * rows are filed under these ids, and an id that came round again would bring old cells with it.
 *
 * <p>A design that may be saved takes its ids from {@link #unique}.
 */
public final class Ids {
    /** The largest whole number that every JSON reader keeps exactly. */
    public static final long HIGHEST = (1L << 53) - 1;

    /** Left free at both ends of the range: below for ids that were counted from 1, and above to count on. */
    private static final long MARGIN = 1L << 32;

    private final AtomicLong last;

    /** For a design that is only read or tried, since other designs have the same ids. */
    public Ids(long lastUsed) {
        last = new AtomicLong(lastUsed);
    }

    /**
     * Ids that no other branch, copy or run gives out, as they start at a random place among 2^53. Among 10,000 runs that
     * give out 100 ids each, two overlap with a chance of one in a million.
     */
    public static Ids unique() {
        return startingAt(ThreadLocalRandom.current().nextLong());
    }

    /** The same ids for the same text, and otherwise as {@link #unique}. */
    public static Ids derivedFrom(String text) {
        return startingAt(UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).getLeastSignificantBits());
    }

    private static Ids startingAt(long place) {
        return new Ids(MARGIN + Math.floorMod(place, HIGHEST - 2 * MARGIN));
    }

    /** False for an id that was counted from 1, as in format 1, which another table or column may have had too. */
    public static boolean isUnique(long id) {
        return id > MARGIN;
    }

    /** Ids that the schema does not use, for a change that is only tried. */
    public static Ids after(Schema schema) {
        return new Ids(schema.tables().stream().flatMapToLong(Ids::usedBy).max().orElse(0));
    }

    private static LongStream usedBy(Table table) {
        return LongStream.concat(
                LongStream.of(table.id().value()),
                table.columns().stream().mapToLong(column -> column.id().value()));
    }

    public TableId nextTable() {
        return new TableId(last.incrementAndGet());
    }

    public ColumnId nextColumn() {
        return new ColumnId(last.incrementAndGet());
    }

    public long lastUsed() {
        return last.get();
    }
}
