package keywright.network.cluster;

import static java.util.Objects.requireNonNullElse;

import com.datastax.oss.driver.api.core.DefaultConsistencyLevel;
import com.datastax.oss.driver.api.core.cql.AsyncResultSet;
import com.datastax.oss.driver.api.core.cql.BoundStatement;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import keywright.language.schema.Table;
import keywright.language.types.Token;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Reads whole partitions of a table, one page at a time, until it has enough rows or all of them. Each slice of the ring
 * gives an equal part of the rows that are still wanted, and slices that have more are visited again.
 */
final class TableScan {
    private static final int LARGEST_PAGE = 1_000;
    private static final int SMALLEST_PAGE = 100;

    /** Takes each row, with a value for each selector. */
    interface Sink {
        void accept(List<@Nullable Bytes> row) throws IOException;
    }

    /**
     * What was read.
     *
     * @param ringShare the share of all tokens that was covered; exactly 1 if the table was read to its end
     */
    record Coverage(long rows, long partitions, double ringShare) {}

    private final LiveCluster cluster;
    private final PreparedStatement select;
    private final int keyLength;
    private final JobLimits pace;
    private final Throttle throttle;
    private final long wanted;
    private final DoubleConsumer progress;
    private long rows;
    private long partitions;
    private double covered;

    /** The selectors begin with the partition key. */
    TableScan(
            LiveCluster cluster,
            Table table,
            List<String> selectors,
            long wanted,
            JobLimits pace,
            DoubleConsumer progress) {
        this.cluster = cluster;
        this.wanted = wanted;
        this.pace = pace;
        this.progress = progress;
        throttle = new Throttle(pace);
        keyLength = table.partitionKey().size();
        String token = "token(" + String.join(", ", selectors.subList(0, keyLength)) + ")";
        select = cluster.prepare(SimpleStatement.newInstance("SELECT " + String.join(", ", selectors) + " FROM "
                + table.qualifiedName() + " WHERE " + token + " > ? AND " + token + " <= ?"));
    }

    Coverage into(Sink sink) throws IOException {
        List<TokenSlice> unread = TokenSlice.ofRing();
        while (!unread.isEmpty()) {
            List<TokenSlice> rests = new ArrayList<>();
            for (int next = 0; next < unread.size(); next++) {
                if (rows >= wanted) {
                    return new Coverage(rows, partitions, covered);
                }
                long quota = Math.max(1, (wanted - rows) / (unread.size() - next));
                read(unread.get(next), quota, sink).ifPresent(rests::add);
            }
            unread = rests;
        }
        return new Coverage(rows, partitions, 1);
    }

    /** Reads up to the end of the partition that fills the quota, and gives what is left of the slice. */
    private Optional<TokenSlice> read(TokenSlice slice, long quota, Sink sink) throws IOException {
        BoundStatement request = select.bind(slice.after(), slice.last())
                .setConsistencyLevel(
                        DefaultConsistencyLevel.valueOf(pace.consistency().name()))
                .setPageSize(pageSize(quota));
        long rowsBefore = rows;
        long latest = slice.after();
        ByteBuffer place = null;
        do {
            throttle.await();
            AsyncResultSet page = fetch(request.setPagingState(place));
            throttle.count(page.remaining());
            for (Row row : page.currentPage()) {
                List<@Nullable Bytes> values = DriverTypes.values(row);
                long token = tokenOf(values);
                if (token != latest) {
                    if (rows - rowsBefore >= quota) {
                        cover(new TokenSlice(slice.after(), latest));
                        return Optional.of(slice.beyond(latest));
                    }
                    latest = token;
                    partitions++;
                }
                sink.accept(values);
                rows++;
            }
            report(covered + new TokenSlice(slice.after(), latest).shareOfRing());
            place = page.getExecutionInfo().getPagingState();
        } while (place != null);
        cover(slice);
        return Optional.empty();
    }

    /** A scan that cannot even begin says so at once. One that has something to lose waits for the trouble to pass. */
    private AsyncResultSet fetch(BoundStatement page) {
        return rows == 0 && covered == 0 ? cluster.read(page) : cluster.readPatiently(page);
    }

    /** Enough to see that the quota's last partition has ended, and no more than a second's rows. */
    private int pageSize(long quota) {
        long useful = Math.min(LARGEST_PAGE, SMALLEST_PAGE + Math.min(quota, LARGEST_PAGE));
        return (int) Math.min(useful, pace.rowsPerSecond());
    }

    private long tokenOf(List<@Nullable Bytes> row) {
        List<Bytes> key = new ArrayList<>(keyLength);
        for (int part = 0; part < keyLength; part++) {
            key.add(requireNonNullElse(row.get(part), Bytes.EMPTY));
        }
        return Token.of(key);
    }

    private void cover(TokenSlice done) {
        covered += done.shareOfRing();
        report(covered);
    }

    private void report(double ringShare) {
        progress.accept(Math.min(1, Math.max(ringShare, (double) rows / wanted)));
    }
}
