package keywright.network.cluster;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import keywright.language.schema.Column;
import keywright.network.cluster.LiveRow.TimedValue;
import keywright.network.cluster.LiveRow.WriteStamp;
import keywright.network.cluster.Verification.Verdict;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Compares rows of two live tables while both are being written, and perhaps mends the new one. A write reaches the two at
 * slightly different times, so a difference counts only if a second look, a little later, finds both rows as they were.
 */
final class Reconciler {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);
    private static final int MOST_LOOKS = 5;
    private static final int MOST_SUSPECTS = 2_000;
    private static final long MOST_SUSPECT_BYTES = 16 << 20;

    /** Longer than a write is under way, and than the clocks of clients are apart. */
    private static final Duration LONG_AGO = Duration.ofMinutes(1);

    /** Takes each row that differs, by its key in the new table. */
    interface Listener {
        void accept(Verdict verdict, List<@Nullable Bytes> key);
    }

    /**
     * Two rows that should be alike.
     *
     * @param scanned the row that was met: the old table's, or the new one's if that is extra
     * @param expected what the new table should have; empty if the row is extra
     */
    private record Mismatch(LiveRow scanned, Optional<LiveRow> expected, Optional<LiveRow> found) {
        Verdict verdict() {
            return expected.isEmpty() ? Verdict.EXTRA : found.isEmpty() ? Verdict.MISSING : Verdict.DIFFERENT;
        }

        List<@Nullable Bytes> key() {
            return expected.orElse(scanned).key();
        }

        boolean isUnchangedIn(Mismatch later) {
            return verdict() == later.verdict()
                    && scanned.isUnchangedIn(later.scanned)
                    && found.map(row -> row.isUnchangedIn(later.found.orElseThrow()))
                            .orElse(true);
        }
    }

    private final RowMapping mapping;
    private final LiveTable source;
    private final LiveTable target;
    private final List<Column> compared;
    private final @Nullable LiveRowWriter writer;
    private final InstantSource clock;
    private final Listener listener;
    private final List<Mismatch> suspects = new ArrayList<>();
    private long suspectBytes;

    /** Without a writer, it only reports. */
    Reconciler(
            LiveTables tables,
            List<Column> compared,
            @Nullable LiveRowWriter writer,
            InstantSource clock,
            Listener listener) {
        mapping = tables.mapping();
        source = tables.source();
        target = tables.target();
        this.compared = compared;
        this.writer = writer;
        this.clock = clock;
        this.listener = listener;
    }

    /** Looks for these rows of the old table in the new one. */
    void checkCopiesOf(List<LiveRow> rows) {
        suspect(mismatchedCopies(rows));
    }

    /** Looks for the rows of the old table that these rows of the new one are copies of. */
    void checkSourcesOf(List<LiveRow> copies) {
        suspect(extraCopies(copies));
    }

    private void suspect(List<Mismatch> mismatches) {
        suspects.addAll(mismatches);
        suspectBytes += mismatches.stream()
                .flatMap(mismatch -> mismatch.scanned().values().values().stream())
                .mapToLong(value -> value.value().length())
                .sum();
        if (suspects.size() >= MOST_SUSPECTS || suspectBytes >= MOST_SUSPECT_BYTES) {
            settle();
        }
    }

    private List<Mismatch> mismatchedCopies(List<LiveRow> rows) {
        List<LiveRow> copyable = rows.stream()
                .filter(row -> row.hasKey() && mapping.map(row).hasKey())
                .toList();
        List<LiveRow> expected = copyable.stream().map(mapping::map).toList();
        List<Optional<LiveRow>> found =
                target.read(expected.stream().map(LiveRow::key).toList());
        return IntStream.range(0, copyable.size())
                .filter(i -> found.get(i)
                        .filter(row -> differing(expected.get(i), row).isEmpty())
                        .isEmpty())
                .mapToObj(i -> new Mismatch(copyable.get(i), Optional.of(expected.get(i)), found.get(i)))
                .toList();
    }

    private List<Mismatch> extraCopies(List<LiveRow> rows) {
        List<LiveRow> copies = rows.stream().filter(LiveRow::hasKey).toList();
        List<Optional<LiveRow>> originals =
                source.read(copies.stream().map(mapping::sourceKeyOf).toList());
        return IntStream.range(0, copies.size())
                .filter(i -> originals
                        .get(i)
                        .filter(row ->
                                mapping.map(row).key().equals(copies.get(i).key()))
                        .isEmpty())
                .mapToObj(i -> new Mismatch(copies.get(i), Optional.empty(), Optional.of(copies.get(i))))
                .toList();
    }

    private List<Column> differing(LiveRow expected, LiveRow found) {
        return compared.stream()
                .filter(column -> !expected.value(column)
                        .map(TimedValue::value)
                        .equals(found.value(column).map(TimedValue::value)))
                .toList();
    }

    /** Comes to a verdict on every row that has differed so far. */
    void settle() {
        List<Mismatch> open = List.copyOf(suspects);
        suspects.clear();
        suspectBytes = 0;
        for (int look = 1; look < MOST_LOOKS && !open.isEmpty(); look++) {
            InterruptibleWaits.pause(BETWEEN_LOOKS);
            Map<List<@Nullable Bytes>, Mismatch> earlier = byKey(open);
            List<Mismatch> lasting = new ArrayList<>();
            List<Mismatch> changing = new ArrayList<>();
            for (Mismatch now : lookAgain(open)) {
                Mismatch before = earlier.get(now.key());
                (before != null && before.isUnchangedIn(now) ? lasting : changing).add(now);
            }
            conclude(lasting);
            open = changing;
        }
        open.forEach(mismatch -> listener.accept(Verdict.UNSETTLED, mismatch.key()));
    }

    private static Map<List<@Nullable Bytes>, Mismatch> byKey(List<Mismatch> mismatches) {
        Map<List<@Nullable Bytes>, Mismatch> byKey = new HashMap<>();
        mismatches.forEach(mismatch -> byKey.put(mismatch.key(), mismatch));
        return byKey;
    }

    private List<Mismatch> lookAgain(List<Mismatch> mismatches) {
        List<Mismatch> again = new ArrayList<>(mismatchedCopies(reread(source, mismatches, false)));
        again.addAll(extraCopies(reread(target, mismatches, true)));
        return again;
    }

    private static List<LiveRow> reread(LiveTable table, List<Mismatch> mismatches, boolean extra) {
        return table
                .read(mismatches.stream()
                        .filter(mismatch -> (mismatch.verdict() == Verdict.EXTRA) == extra)
                        .map(mismatch -> mismatch.scanned().key())
                        .toList())
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private void conclude(List<Mismatch> lasting) {
        if (writer == null) {
            lasting.forEach(mismatch -> listener.accept(mismatch.verdict(), mismatch.key()));
            return;
        }
        // Rows of one partition share its static cells, which must be overwritten only once.
        Set<List<?>> overwritten = new HashSet<>();
        lasting.forEach(mismatch -> mend(mismatch, writer, overwritten));
        writer.flush();
        Map<List<@Nullable Bytes>, Mismatch> left = byKey(lookAgain(lasting));
        lasting.forEach(mismatch -> listener.accept(
                left.containsKey(mismatch.key()) ? mismatch.verdict() : Verdict.REPAIRED, mismatch.key()));
    }

    /** Each write is only just newer than what it replaces, so that the application's later writes win. */
    private void mend(Mismatch mismatch, LiveRowWriter writer, Set<List<?>> overwritten) {
        LiveRow expected = mismatch.expected().orElse(null);
        if (expected == null) {
            writer.delete(mismatch.key(), latestWrite(mismatch.scanned()));
            return;
        }
        if (mismatch.found().isEmpty()) {
            writer.copy(expected);
        }
        LiveRow found = mismatch.found().orElseGet(() -> new LiveRow(expected.key(), Map.of(), expected.liveness()));
        for (Column column : differing(expected, found)) {
            List<@Nullable Bytes> owner = column.isStatic()
                    ? expected.key()
                            .subList(0, mapping.target().key().partition().size())
                    : expected.key();
            boolean justCopied = mismatch.found().isEmpty() && mapping.isCopiedByCell(column);
            if (!justCopied && overwritten.add(List.of(owner, column))) {
                Optional<TimedValue> value = expected.value(column);
                writer.overwrite(
                        expected.key(),
                        column,
                        value.map(TimedValue::value).orElse(null),
                        stampOver(found.value(column), value));
            }
        }
    }

    private static WriteStamp stampOver(Optional<TimedValue> old, Optional<TimedValue> value) {
        WriteStamp own = value.map(TimedValue::asWhole).orElse(new WriteStamp(Long.MIN_VALUE, 0));
        long overOld = old.map(present -> present.asWhole().writeTime() + 1).orElse(Long.MIN_VALUE);
        return new WriteStamp(Math.max(own.writeTime(), overOld), own.ttl());
    }

    /** A row without cells shows no write time. */
    private long latestWrite(LiveRow row) {
        return row.values().entrySet().stream()
                .filter(entry -> !entry.getKey().isStatic())
                .mapToLong(entry -> entry.getValue().asWhole().writeTime())
                .max()
                .orElseGet(() ->
                        ChronoUnit.MICROS.between(Instant.EPOCH, clock.instant().minus(LONG_AGO)));
    }
}
