package keywright.network.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.DoubleConsumer;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.network.cluster.Checkpoint.Position;
import keywright.network.cluster.TablePair.TableName;
import keywright.network.cluster.TokenRangeReader.Page;
import keywright.network.cluster.TokenRangeReader.TokenRow;
import keywright.network.cluster.Verification.Verdict;

/**
 * Copies a live table into the one that replaces it, while the application writes to both. Each cell keeps its write time
 * and TTL, so a newer write or tombstone wins whichever arrives first, and copying a row twice does no harm.
 */
public final class Backfill {
    private static final Duration BETWEEN_CHECKPOINTS = Duration.ofSeconds(2);

    /**
     * What a backfill did.
     *
     * @param rows those that were read, in all runs
     * @param keyless those of them that have no value for a column of the new key, and were left out
     * @param unsettled the rows of this run whose lists could not be copied
     * @param resumedAfter the rows that earlier runs had read
     */
    public record Result(TablePair tables, long rows, long keyless, long unsettled, long resumedAfter) {
        public boolean isComplete() {
            return keyless == 0 && unsettled == 0;
        }

        public List<String> sentences() {
            List<String> sentences = new ArrayList<>();
            sentences.add("Copied " + Amounts.count(rows - keyless, "row") + " from " + tables.from() + " to "
                    + tables.to()
                    + (resumedAfter == 0 ? "." : ", going on after the first " + Amounts.count(resumedAfter) + "."));
            if (keyless > 0) {
                sentences.add("Left out for want of a value in the new key: " + Amounts.count(keyless, "row") + ".");
            }
            if (unsettled > 0) {
                sentences.add("The lists of " + Amounts.count(unsettled, "row")
                        + " changed while they were copied. A verification with repair mends them.");
            }
            return sentences;
        }
    }

    private final LiveTables tables;
    private final LiveRowWriter writer;
    private final TokenRangeReader reader;
    private final Checkpoint checkpoint;

    /** The columns that cannot be copied by cell, lists above all. They are written only where they differ. */
    private final List<Column> wholeColumns;

    private final Reconciler wholeValues;
    private long rows;
    private long keyless;
    private long unsettled;
    private long nextCheckpoint = System.nanoTime();

    private Backfill(LiveCluster cluster, TablePair pair, JobLimits limits, Path checkpointFile, InstantSource clock) {
        tables = LiveTables.of(cluster, pair, limits);
        RowMapping mapping = tables.mapping();
        writer = new LiveRowWriter(cluster, mapping, limits);
        reader = tables.source().newReader();
        String job = idOf(cluster, pair.from()) + idOf(cluster, pair.to()) + mapping;
        checkpoint = new Checkpoint(
                checkpointFile, UUID.nameUUIDFromBytes(job.getBytes(UTF_8)).toString());
        wholeColumns = mapping.filled().stream()
                .filter(column -> !mapping.isCopiedByCell(column))
                .toList();
        for (Column column : wholeColumns) {
            if (!mapping.comparable().contains(column)) {
                throw new Refusal(
                        ErrorCode.NOT_SUPPORTED,
                        "Several rows of " + pair.from() + " may share one " + column.name() + " in " + pair.to()
                                + ", and such values cannot be merged.",
                        "Freeze the column, or copy this table with a program of your own.");
            }
        }
        wholeValues = new Reconciler(
                tables,
                wholeColumns,
                writer,
                clock,
                (verdict, key) -> unsettled += verdict == Verdict.REPAIRED ? 0 : 1);
    }

    /** The usual name of the file in which a backfill keeps its place. */
    public static String checkpointName(TablePair pair) {
        return pair.to().keyspace().text() + "." + pair.to().table().text() + ".backfill";
    }

    /**
     * Copies every row, or those that an earlier run with this file did not come to. If it fails or is cancelled, the
     * file stays for the next run.
     */
    public static Result run(
            LiveCluster cluster,
            TablePair pair,
            JobLimits limits,
            Path checkpointFile,
            InstantSource clock,
            DoubleConsumer progress) {
        cluster.connection().requireWritable();
        Backfill backfill = new Backfill(cluster, pair, limits, checkpointFile, clock);
        Optional<Position> earlier = backfill.checkpoint.read();
        try {
            backfill.copyFrom(
                    earlier.orElse(new Position(0, TokenSlice.ofRing().get(0).after(), 0, 0)), progress);
        } catch (Refusal refusal) {
            throw new Refusal(
                    ErrorCode.STOPPED_PARTWAY,
                    "The backfill stopped after " + Amounts.count(backfill.rows, "row")
                            + ". Run it again to go on from there.",
                    refusal.diagnostic().message());
        }
        backfill.checkpoint.delete();
        return new Result(
                pair,
                backfill.rows,
                backfill.keyless,
                backfill.unsettled,
                earlier.map(Position::rows).orElse(0L));
    }

    /** A table that is dropped and created again has another id. */
    private static String idOf(LiveCluster cluster, TableName name) {
        String cql = "SELECT id FROM system_schema.tables WHERE keyspace_name = ? AND table_name = ?";
        return cluster.rows(cql, name.keyspace().text(), name.table().text()).stream()
                .map(row -> row.getUuid(0))
                .toList()
                .toString();
    }

    private void copyFrom(Position start, DoubleConsumer progress) {
        rows = start.rows();
        keyless = start.keyless();
        List<TokenSlice> ring = TokenSlice.ofRing();
        for (int number = start.slice(); number < ring.size(); number++) {
            TokenSlice slice = ring.get(number);
            copy(number, number == start.slice() ? slice.beyond(start.after()) : slice);
            progress.accept((number + 1.0) / ring.size());
        }
        wholeValues.settle();
    }

    private void copy(int number, TokenSlice slice) {
        Position done = new Position(number, slice.after(), rows, keyless);
        long latest = slice.after();
        ByteBuffer place = null;
        do {
            saveIfDue(done);
            Page page = reader.read(slice, place, Long.MAX_VALUE);
            List<LiveRow> withWholeValues = new ArrayList<>();
            for (TokenRow read : page.rows()) {
                if (read.token() != latest) {
                    done = new Position(number, latest, rows, keyless);
                    latest = read.token();
                }
                LiveRow row = tables.source().rowOf(read.values());
                if (copy(row)) {
                    withWholeValues.add(row);
                }
            }
            writer.flush();
            wholeValues.checkCopiesOf(withWholeValues);
            place = page.pagingState();
        } while (place != null);
    }

    /** Returns whether the row has values that are still to be copied whole. */
    private boolean copy(LiveRow row) {
        LiveRow copy = tables.mapping().map(row);
        rows++;
        if (!copy.hasKey()) {
            keyless += !row.hasKey() && writer.copyStatics(copy) ? 0 : 1;
            return false;
        }
        writer.copy(copy);
        return wholeColumns.stream().anyMatch(copy.values()::containsKey);
    }

    private void saveIfDue(Position done) {
        if (System.nanoTime() - nextCheckpoint >= 0) {
            wholeValues.settle();
            checkpoint.write(done);
            nextCheckpoint = System.nanoTime() + BETWEEN_CHECKPOINTS.toNanos();
        }
    }
}
