package keywright.network.cluster;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import keywright.language.schema.Table;
import keywright.network.cluster.TokenRangeReader.Page;
import keywright.network.cluster.TokenRangeReader.TokenRow;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Reads whole partitions of a table, one page at a time, until it has enough rows or all of them. Each slice of the ring
 * gives an equal part of the rows that are still wanted, and slices that have more are visited again.
 */
final class TableScan {
    /** Read beyond a quota, which is mostly enough to see that its last partition has ended. */
    private static final int OVERSHOOT = 100;

    /** Takes each row, with a value for each selector. */
    interface Sink {
        void accept(List<@Nullable Bytes> row) throws IOException;
    }

    /**
     * What was read.
     *
     * @param ringShare the share of all tokens that was covered; exactly 1 if the table was read to its end
     * @param staticOnly the partitions that have static cells and no row; the other counts leave them out
     */
    record Coverage(long rows, long partitions, long staticOnly, double ringShare) {}

    private final TokenRangeReader reader;
    private final Table table;
    private final long wanted;
    private final DoubleConsumer progress;
    private long rows;
    private long partitions;
    private long staticOnly;
    private double covered;

    /** The reader's selectors begin with the table's primary key. */
    TableScan(TokenRangeReader reader, Table table, long wanted, DoubleConsumer progress) {
        this.reader = reader;
        this.table = table;
        this.wanted = wanted;
        this.progress = progress;
    }

    Coverage into(Sink sink) throws IOException {
        List<TokenSlice> unread = TokenSlice.ofRing();
        while (!unread.isEmpty()) {
            List<TokenSlice> rests = new ArrayList<>();
            for (int next = 0; next < unread.size(); next++) {
                if (rows >= wanted) {
                    return new Coverage(rows, partitions, staticOnly, covered);
                }
                long quota = Math.max(1, (wanted - rows) / (unread.size() - next));
                read(unread.get(next), quota, sink).ifPresent(rests::add);
            }
            unread = rests;
        }
        return new Coverage(rows, partitions, staticOnly, 1);
    }

    /** Reads up to the end of the partition that fills the quota, and gives what is left of the slice. */
    private Optional<TokenSlice> read(TokenSlice slice, long quota, Sink sink) throws IOException {
        long rowsBefore = rows;
        long latest = slice.after();
        ByteBuffer place = null;
        do {
            Page page = reader.read(slice, place, Math.min(quota, Integer.MAX_VALUE) + OVERSHOOT);
            for (TokenRow row : page.rows()) {
                if (isStaticOnly(row)) {
                    staticOnly++;
                    latest = row.token();
                    continue;
                }
                if (row.token() != latest) {
                    if (rows - rowsBefore >= quota) {
                        cover(new TokenSlice(slice.after(), latest));
                        return Optional.of(slice.beyond(latest));
                    }
                    latest = row.token();
                    partitions++;
                }
                sink.accept(row.values());
                rows++;
            }
            report(covered + new TokenSlice(slice.after(), latest).shareOfRing());
            place = page.pagingState();
        } while (place != null);
        cover(slice);
        return Optional.empty();
    }

    /** A read shows such a partition as one row, whose clustering columns are null. */
    private boolean isStaticOnly(TokenRow row) {
        return !table.key().clustering().isEmpty()
                && row.values().get(table.key().partition().size()) == null;
    }

    private void cover(TokenSlice done) {
        covered += done.shareOfRing();
        report(covered);
    }

    private void report(double ringShare) {
        progress.accept(Math.min(1, Math.max(ringShare, (double) rows / wanted)));
    }
}
