package keywright.network.cluster;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.language.schema.Column;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A row of a live table, with what a read can tell of when it was written.
 *
 * @param key the primary key. Its clustering columns are null if a partition has only static cells.
 * @param values those that are not null
 * @param liveness what a copy of the row's own marker should have, which no read shows
 */
record LiveRow(List<@Nullable Bytes> key, Map<Column, TimedValue> values, WriteStamp liveness) {
    /**
     * When a cell was written, and how long it still lives.
     *
     * @param writeTime in microseconds
     * @param ttl in seconds; 0 if it does not expire
     */
    record WriteStamp(long writeTime, int ttl) {
        static final Comparator<WriteStamp> BY_LIFE = Comparator.<WriteStamp>comparingLong(
                        stamp -> stamp.ttl == 0 ? Long.MAX_VALUE : stamp.ttl)
                .thenComparingLong(WriteStamp::writeTime);
    }

    /** A value, with a stamp for each of its cells: one, or one for each element or field. A field without one is null. */
    record TimedValue(Bytes value, List<@Nullable WriteStamp> stamps) {
        Stream<WriteStamp> presentStamps() {
            return stamps.stream().filter(Objects::nonNull);
        }

        /** For the value as one cell: its latest write time, and its longest life. */
        WriteStamp asWhole() {
            return new WriteStamp(
                    presentStamps().mapToLong(WriteStamp::writeTime).max().orElseThrow(),
                    presentStamps().max(WriteStamp.BY_LIFE).orElseThrow().ttl());
        }
    }

    boolean hasKey() {
        return key.stream().allMatch(Objects::nonNull);
    }

    Optional<TimedValue> value(Column column) {
        return Optional.ofNullable(values.get(column));
    }

    /** Whether nothing was written to the row between two reads of it. TTLs count down, so they are not compared. */
    boolean isUnchangedIn(LiveRow later) {
        return key.equals(later.key)
                && values.keySet().equals(later.values.keySet())
                && values.entrySet().stream()
                        .allMatch(entry -> later.value(entry.getKey())
                                .filter(other -> other.value()
                                                .equals(entry.getValue().value())
                                        && other.asWhole().writeTime()
                                                == entry.getValue().asWhole().writeTime())
                                .isPresent());
    }
}
