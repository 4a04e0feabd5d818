package keywright.network.cluster;

import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.network.cluster.TokenRangeReader.Page;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Whether a live table and the one that replaces it hold the same rows. Each table is read to its end, and each row is
 * looked up in the other, so the application may go on writing to both.
 */
public final class Verification {
    /** What became of a row that was not the same in both tables. */
    public enum Verdict {
        MISSING("Missing from the new table"),
        DIFFERENT("With other values in the new table"),
        EXTRA("Only in the new table"),
        KEYLESS("Without a value for the new key"),
        UNSETTLED("Changing too fast to compare"),
        REPAIRED("Repaired");

        private final String label;

        Verdict(String label) {
            this.label = label;
        }
    }

    private final TablePair pair;
    private final LiveTables tables;
    private final Map<Verdict, Long> counts = new EnumMap<>(Verdict.class);
    private final Map<Verdict, String> examples = new EnumMap<>(Verdict.class);
    private long rows;

    private Verification(TablePair pair, LiveTables tables) {
        this.pair = pair;
        this.tables = tables;
    }

    /** With {@code repair}, it writes to the new table what that lacks, and deletes there what the old one does not have. */
    public static Verification run(
            LiveCluster cluster,
            TablePair pair,
            JobLimits limits,
            boolean repair,
            InstantSource clock,
            DoubleConsumer progress) {
        if (repair) {
            cluster.connection().requireWritable();
        }
        LiveTables tables = LiveTables.of(cluster, pair, limits);
        RowMapping mapping = tables.mapping();
        Verification result = new Verification(pair, tables);
        Reconciler reconciler = new Reconciler(
                tables,
                mapping.comparable(),
                repair ? new LiveRowWriter(cluster, mapping, limits) : null,
                clock,
                result::count);
        scan(tables.source(), share -> progress.accept(mapping.mergesRows() ? share : share / 2), page -> {
            result.countSources(page);
            reconciler.checkCopiesOf(page);
        });
        reconciler.settle();
        if (!mapping.mergesRows()) {
            scan(tables.target(), share -> progress.accept((1 + share) / 2), reconciler::checkSourcesOf);
            reconciler.settle();
        }
        return result;
    }

    private static void scan(LiveTable table, DoubleConsumer progress, Consumer<List<LiveRow>> pages) {
        TokenRangeReader reader = table.newReader();
        double covered = 0;
        for (TokenSlice slice : TokenSlice.ofRing()) {
            ByteBuffer place = null;
            do {
                Page page = reader.read(slice, place, Long.MAX_VALUE);
                pages.accept(page.rows().stream()
                        .map(row -> table.rowOf(row.values()))
                        .toList());
                place = page.pagingState();
            } while (place != null);
            covered += slice.shareOfRing();
            progress.accept(Math.min(1, covered));
        }
    }

    private void countSources(List<LiveRow> page) {
        for (LiveRow row : page) {
            if (row.hasKey()) {
                rows++;
                LiveRow copy = tables.mapping().map(row);
                if (!copy.hasKey()) {
                    count(Verdict.KEYLESS, copy.key());
                }
            }
        }
    }

    private void count(Verdict verdict, List<@Nullable Bytes> key) {
        List<Column> columns = tables.mapping().target().keyColumns();
        counts.merge(verdict, 1L, Long::sum);
        examples.computeIfAbsent(
                verdict,
                unused -> IntStream.range(0, key.size())
                        .mapToObj(part -> columns.get(part).name() + " = "
                                + columns.get(part).type().literal(key.get(part)))
                        .collect(joining(" AND ")));
    }

    public long count(Verdict verdict) {
        return counts.getOrDefault(verdict, 0L);
    }

    /** Whether no difference is left. */
    public boolean agrees() {
        return counts.keySet().stream().allMatch(Verdict.REPAIRED::equals);
    }

    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        sentences.add(
                agrees()
                        ? pair.to() + " holds the " + Amounts.count(rows, "row") + " of " + pair.from()
                                + (tables.mapping().mergesRows() ? "." : ", and no others.")
                        : pair.to() + " differs from " + pair.from() + ", which has " + Amounts.count(rows, "row")
                                + ".");
        counts.forEach((verdict, count) -> sentences.add(
                verdict.label + ": " + Amounts.count(count, "row") + ", such as " + examples.get(verdict) + "."));
        if (tables.mapping().mergesRows()) {
            sentences.add("The new key merges rows, so only the presence of each row was checked, and no value.");
        }
        return sentences;
    }
}
