package keywright.network.cluster;

import static java.util.Objects.requireNonNullElse;

import com.datastax.oss.driver.api.core.cql.AsyncResultSet;
import com.datastax.oss.driver.api.core.cql.BoundStatement;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.language.types.Token;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Reads a live table in the order of its tokens, at a limited rate and in pages of a limited size. */
final class TokenRangeReader {
    /** Rows of a slice, and where to go on. The paging state is null after the slice's last page. */
    record Page(List<TokenRow> rows, @Nullable ByteBuffer pagingState) {}

    /** A value for each selector, and the token of the row's partition. */
    record TokenRow(long token, List<@Nullable Bytes> values) {}

    private final LiveCluster cluster;
    private final PreparedStatement select;
    private final int keyLength;
    private final JobLimits limits;
    private final Throttle throttle;
    private final PageSize pageSize;
    private long latestToken = Token.MINIMUM;
    private boolean begun;

    /** The selectors begin with the partition key. */
    TokenRangeReader(LiveCluster cluster, Table table, List<String> selectors, JobLimits limits, ServerSizes sizes) {
        if (Topology.of(cluster).isEmpty()) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED, "Only a cluster that uses Murmur3Partitioner can be read by token.", "");
        }
        this.cluster = cluster;
        this.limits = limits;
        throttle = new Throttle(limits);
        pageSize = new PageSize(sizes.largest());
        keyLength = table.partitionKey().size();
        String token = "token(" + String.join(", ", selectors.subList(0, keyLength)) + ")";
        select = cluster.prepare(SimpleStatement.newInstance("SELECT " + String.join(", ", selectors) + " FROM "
                + table.qualifiedName() + " WHERE " + token + " > ? AND " + token + " <= ?"));
    }

    /** The page after the paging state, or the slice's first if that is null. It has no more than a second's rows. */
    Page read(TokenSlice slice, @Nullable ByteBuffer pagingState, long mostRows) {
        BoundStatement request = select.bind(slice.after(), slice.last())
                .setConsistencyLevel(DriverTypes.level(limits.consistency()))
                .setPageSize((int) Math.min(mostRows, Math.min(pageSize.next(), limits.rowsPerSecond())))
                .setPagingState(pagingState);
        throttle.await();
        // A scan that cannot even begin says so at once. One that has something to lose waits for the trouble to pass.
        AsyncResultSet answer = begun ? cluster.readPatiently(request) : cluster.read(request);
        begun = true;
        throttle.count(answer.remaining());
        List<TokenRow> rows = new ArrayList<>();
        for (Row row : answer.currentPage()) {
            List<@Nullable Bytes> values = DriverTypes.values(row);
            long token = tokenOf(values);
            pageSize.count(values, token != latestToken);
            latestToken = token;
            rows.add(new TokenRow(token, values));
        }
        return new Page(rows, answer.getExecutionInfo().getPagingState());
    }

    private long tokenOf(List<@Nullable Bytes> row) {
        List<Bytes> key = new ArrayList<>(keyLength);
        for (int part = 0; part < keyLength; part++) {
            key.add(requireNonNullElse(row.get(part), Bytes.EMPTY));
        }
        return Token.of(key);
    }
}
