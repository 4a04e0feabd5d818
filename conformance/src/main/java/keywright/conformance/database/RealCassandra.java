package keywright.conformance.database;

import com.datastax.oss.driver.api.core.AllNodesFailedException;
import com.datastax.oss.driver.api.core.CqlIdentifier;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.cql.BoundStatementBuilder;
import com.datastax.oss.driver.api.core.cql.ColumnDefinition;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.ResultSet;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.cql.Statement;
import com.datastax.oss.driver.api.core.servererrors.FunctionFailureException;
import com.datastax.oss.driver.api.core.servererrors.ProtocolError;
import com.datastax.oss.driver.api.core.servererrors.QueryValidationException;
import com.datastax.oss.driver.api.core.servererrors.ReadFailureException;
import com.datastax.oss.driver.api.core.servererrors.ServerError;
import com.datastax.oss.driver.api.core.servererrors.SyntaxError;
import com.datastax.oss.driver.api.core.servererrors.WriteFailureException;
import com.datastax.oss.driver.api.core.servererrors.WriteTimeoutException;
import com.datastax.oss.driver.api.core.servererrors.WriteType;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.conformance.node.CassandraNode;
import keywright.language.diagnostics.Diagnostic.Kind;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.network.cluster.DriverTypes;
import keywright.storage.Bytes;

/** A real node's answers, through the Apache Java driver. A busy node or a lost connection gives no answer, and is thrown. */
public final class RealCassandra implements Database {
    private static final Pattern CREATES_KEYSPACE = Pattern.compile(
            "(?is)\\s*CREATE\\s+(?:KEYSPACE|SCHEMA)\\s+(?:IF\\s+NOT\\s+EXISTS\\s+)?(\"\\w+\"|[a-z]\\w*).*");
    private static final Pattern STARTS_BUILD =
            Pattern.compile("(?is)\\s*CREATE\\s+(CUSTOM\\s+INDEX|INDEX|MATERIALIZED\\s+VIEW)\\b.*");
    private static final Pattern STARTS_FLUSH = Pattern.compile("(?is)\\s*ALTER\\s+TABLE\\b.*");
    private static final Pattern HAS_CONDITION = Pattern.compile("(?i)\\bIF\\b");

    /** A replica's reason for failing when it has met an exception that it did not expect. */
    private static final int UNKNOWN_REASON = 0;

    /** How statements without bound values are sent. */
    public enum Sending {
        PLAIN,
        PREPARED
    }

    private final Sending sending;
    private final CqlSession session;
    private final SystemTables system;
    private final Set<CqlIdentifier> created = new HashSet<>();
    private int prepared;
    private Exchange last = Exchange.NONE;

    /** The protocol lets each statement say what time it is, so expiry does not depend on how fast a script runs.
     * It starts ahead, since a view's tombstones carry the node's real time and must not lie in the future. */
    private int nowInSeconds =
            Math.toIntExact(Instant.now().plus(Duration.ofHours(1)).getEpochSecond());

    public RealCassandra(CassandraNode node) {
        this(node, Sending.PLAIN);
    }

    public RealCassandra(CassandraNode node, Sending sending) {
        this.sending = sending;
        session = node.connect();
        system = new SystemTables(session);
    }

    @Override
    public Answer execute(Request request) {
        claimKeyspace(request.cql());
        nowInSeconds += request.waitSeconds();
        if (HAS_CONDITION.matcher(request.cql()).find()) {
            awaitNextMillisecond();
        }
        try {
            ResultSet result = send(request);
            if (STARTS_BUILD.matcher(request.cql()).matches()) {
                created.forEach(system::awaitIndexesAndViews);
            } else if (STARTS_FLUSH.matcher(request.cql()).matches()) {
                system.awaitFlushes();
            }
            return result.getColumnDefinitions().size() == 0 ? new Answer.Done() : rows(result, request);
        } catch (SyntaxError error) {
            return new Answer.Refused(Kind.SYNTAX, String.valueOf(error.getMessage()));
        } catch (QueryValidationException error) {
            return new Answer.Refused(Kind.INVALID, String.valueOf(error.getMessage()));
        } catch (ReadFailureException error) {
            String message = String.valueOf(error.getMessage());
            boolean unexplained = error.getReasonMap().containsValue(UNKNOWN_REASON);
            return unexplained ? new Answer.Crashed(message) : new Answer.Refused(Kind.FAILED, message);
        } catch (FunctionFailureException | WriteFailureException error) {
            return new Answer.Refused(Kind.FAILED, String.valueOf(error.getMessage()));
        } catch (WriteTimeoutException timeout) {
            if (timeout.getWriteType() != WriteType.COUNTER) {
                throw timeout;
            }
            // When a write to counters meets an error of the node's own, nobody answers the coordinator.
            return new Answer.Crashed(String.valueOf(timeout.getMessage()));
        } catch (Refusal valueDoesNotFitMarker) {
            return new Answer.Refused(
                    Kind.INVALID, valueDoesNotFitMarker.diagnostic().message());
        } catch (AllNodesFailedException failure) {
            // The driver wraps the error of a PREPARE, which it would try on another node.
            if (failure.getSuppressed().length != 1 || !(failure.getSuppressed()[0] instanceof ServerError error)) {
                throw failure;
            }
            return new Answer.Crashed(String.valueOf(error.getMessage()));
        } catch (ServerError | ProtocolError error) {
            // A protocol error is the node failing to read a paging state that it wrote itself.
            return new Answer.Crashed(String.valueOf(error.getMessage()));
        }
    }

    /** Whether any traced read so far has met an SSTable. What reads count then depends on when the node flushed. */
    public boolean hasReadSSTables() {
        return system.hasReadSSTables();
    }

    /** A keyspace that was there before would change the answers, and is not ours to drop. */
    private void claimKeyspace(String cql) {
        Matcher creation = CREATES_KEYSPACE.matcher(cql);
        if (!creation.matches()) {
            return;
        }
        CqlIdentifier name = CqlIdentifier.fromCql(
                creation.group(1).startsWith("\"")
                        ? creation.group(1)
                        : '"' + creation.group(1).toLowerCase(Locale.ROOT) + '"');
        if (name.asInternal().startsWith("system") || created.contains(name)) {
            return;
        }
        if (system.hasKeyspace(name)) {
            throw new IllegalStateException(
                    "The node already has a keyspace " + name + ". Drop it, or use another name.");
        }
        created.add(name);
    }

    /** The node stamps a conditional write with a whole millisecond, which must come after all earlier writes. */
    private static void awaitNextMillisecond() {
        long millisecond = System.currentTimeMillis();
        while (System.currentTimeMillis() == millisecond) {
            LockSupport.parkNanos(100_000);
        }
    }

    private ResultSet send(Request request) {
        last = Exchange.NONE;
        try {
            return session.execute(statement(request));
        } catch (DriverException failure) {
            last = last.failedWith(failure);
            throw failure;
        }
    }

    public Exchange lastExchange() {
        return last;
    }

    private Statement<?> statement(Request request) {
        Statement<?> statement = request.values().isEmpty() && sending == Sending.PLAIN
                ? SimpleStatement.newInstance(request.cql())
                : bind(request);
        return statement
                .setPageSize(request.pageSize())
                .setNowInSeconds(nowInSeconds)
                .setQueryTimestamp(ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()))
                .setTracing(request.counted());
    }

    private Statement<?> bind(Request request) {
        // The spaces keep the driver and the node from answering out of their caches, which outlive a change of schema.
        PreparedStatement statement = session.prepare(request.cql() + " ".repeat(prepared++ % 1000));
        last = Exchange.of(statement);
        BoundStatementBuilder bound = statement.boundStatementBuilder();
        for (int marker = 0; marker < request.values().size(); marker++) {
            String json = request.values().get(marker);
            if (!json.equals(Request.UNSET)) {
                CqlType type = DriverTypes.toKeywright(
                        statement.getVariableDefinitions().get(marker).getType());
                Bytes value = type.fromJson(json);
                bound = bound.setBytesUnsafe(marker, value == null ? null : ByteBuffer.wrap(value.array()));
            }
        }
        return bound.build();
    }

    private Answer rows(ResultSet result, Request request) {
        AnswerText text = new AnswerText();
        for (ColumnDefinition column : result.getColumnDefinitions()) {
            text.addColumn(column.getName().asInternal(), DriverTypes.toKeywright(column.getType()));
        }
        boolean onePage = result.isFullyFetched();
        for (Row row : result) {
            text.addRow(DriverTypes.values(row));
        }
        UUID trace = onePage ? result.getExecutionInfo().getTracingId() : null;
        return text.toAnswer(request.counted() && trace != null ? system.counts(trace) : null);
    }

    @Override
    public void close() {
        try (session) {
            created.stream()
                    .filter(system::hasKeyspace)
                    .forEach(name -> session.execute("DROP KEYSPACE " + name.asCql(false)));
        }
    }
}
