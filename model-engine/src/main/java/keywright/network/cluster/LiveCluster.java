package keywright.network.cluster;

import static java.util.Objects.requireNonNull;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.cql.AsyncResultSet;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.cql.Statement;
import com.datastax.oss.driver.api.core.metadata.Node;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import keywright.concurrent.Cancellation;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import keywright.storage.StorageException;
import keywright.text.importer.ServerKeyspaces;
import org.jspecify.annotations.Nullable;

/** An open connection. Any thread may use it. */
public final class LiveCluster implements AutoCloseable {
    private static final Duration FIRST_RETRY_DELAY = Duration.ofMillis(250);
    private static final Duration LONGEST_RETRY_DELAY = Duration.ofSeconds(4);

    private final Connection connection;
    private final CqlSession driver;
    private final DriverErrors driverErrors;
    private final AtomicLong preparations = new AtomicLong();
    private volatile boolean closed;

    /** A request that has been sent. */
    interface Pending {
        AsyncResultSet await();
    }

    private LiveCluster(Connection connection, CqlSession driver) {
        this.connection = connection;
        this.driver = driver;
        driverErrors = new DriverErrors(connection);
    }

    /** Connects. The password is null for a connection without a user. */
    public static LiveCluster open(Connection connection, @Nullable String password) {
        // On a thread of its own, since looking up a name ignores an interruption and starting the driver loses it.
        CompletionStage<CqlSession> opening = CompletableFuture.supplyAsync(
                () -> DriverSettings.builder(connection, password).build(),
                work -> new Thread(work, "Connecting").start());
        try {
            return new LiveCluster(connection, InterruptibleWaits.until(opening));
        } catch (CancellationException stopped) {
            opening.thenAccept(CqlSession::forceCloseAsync);
            throw stopped;
        } catch (Refusal | StorageException explained) {
            throw explained;
        } catch (RuntimeException failure) {
            throw new DriverErrors(connection).connecting(failure);
        }
    }

    public Connection connection() {
        return connection;
    }

    /** The keyspaces that are not the server's own, by name. */
    public List<Identifier> keyspaces() {
        return rows("SELECT keyspace_name FROM system_schema.keyspaces").stream()
                .map(row -> new Identifier(requireNonNull(row.getString(0))))
                .filter(name -> !ServerKeyspaces.include(name))
                .sorted(Comparator.comparing(Identifier::text))
                .toList();
    }

    /** For its metadata. Statements go through the methods below. */
    CqlSession driver() {
        return driver;
    }

    /** All the rows of a read whose answer is small. */
    List<Row> rows(String cql, Object... values) {
        return rows(SimpleStatement.newInstance(cql, values));
    }

    List<Row> rows(SimpleStatement read) {
        List<Row> rows = new ArrayList<>();
        AsyncResultSet page = read(read);
        page.currentPage().forEach(rows::add);
        while (page.hasMorePages()) {
            page = await(page.fetchNextPage());
            page.currentPage().forEach(rows::add);
        }
        return rows;
    }

    /** The answer of each node that is connected, to a small read of its own tables. One that fails is left out. */
    List<List<Row>> rowsOfEachNode(SimpleStatement read) {
        List<List<Row>> answers = new ArrayList<>();
        for (Node node : driver.getMetadata().getNodes().values()) {
            if (isConnected(node)) {
                rowsIfAnswered(read.setNode(node)).ifPresent(answers::add);
            }
        }
        return answers;
    }

    static boolean isConnected(Node node) {
        return node.getOpenConnections() > 0;
    }

    Optional<List<Row>> rowsIfAnswered(SimpleStatement read) {
        try {
            return Optional.of(rows(read));
        } catch (Refusal unanswered) {
            return Optional.empty();
        }
    }

    /** One page of a statement that changes nothing. */
    AsyncResultSet read(Statement<?> read) {
        return await(send(read.setIdempotent(true)));
    }

    /** As {@link #read}, but tries again while the trouble may pass, for twice the connection's timeout. */
    AsyncResultSet readPatiently(Statement<?> read) {
        return startReading(read).await();
    }

    /** Sends what {@link #readPatiently} would, and does not wait. */
    Pending startReading(Statement<?> read) {
        Statement<?> repeatable = read.setIdempotent(true);
        CompletionStage<AsyncResultSet> sent = send(repeatable);
        return () -> {
            try {
                return persist(sent, repeatable);
            } catch (DriverException failure) {
                throw driverErrors.asking(failure);
            }
        };
    }

    /** Sends a statement that may change something, if the connection allows that. One that is idempotent is tried again. */
    Pending startWriting(Statement<?> write) {
        connection.requireWritable();
        CompletionStage<AsyncResultSet> sent = send(write);
        return () -> {
            try {
                return Boolean.TRUE.equals(write.isIdempotent())
                        ? persist(sent, write)
                        : InterruptibleWaits.until(sent);
            } catch (DriverException failure) {
                throw driverErrors.writing(failure);
            }
        };
    }

    private AsyncResultSet persist(CompletionStage<AsyncResultSet> firstTry, Statement<?> statement) {
        long deadline = System.nanoTime() + connection.timeout().multipliedBy(2).toNanos();
        CompletionStage<AsyncResultSet> attempt = firstTry;
        for (Duration delay = FIRST_RETRY_DELAY;
                ;
                delay = Collections.min(List.of(delay.multipliedBy(2), LONGEST_RETRY_DELAY))) {
            try {
                return InterruptibleWaits.until(attempt);
            } catch (DriverException failure) {
                if (!DriverErrors.mayPass(failure) || System.nanoTime() + delay.toNanos() - deadline > 0) {
                    throw failure;
                }
            }
            InterruptibleWaits.pause(delay);
            attempt = send(statement);
        }
    }

    /**
     * Asks the node for a statement's markers. The timestamp, which a bound statement does not inherit, keeps the driver
     * from answering out of its cache, whose types outlive a change of schema.
     */
    PreparedStatement prepare(SimpleStatement statement) {
        requireOpen();
        return await(driver.prepareAsync(statement.setQueryTimestamp(preparations.incrementAndGet())));
    }

    <T> T await(CompletionStage<T> answer) {
        try {
            return InterruptibleWaits.until(answer);
        } catch (DriverException failure) {
            throw driverErrors.asking(failure);
        }
    }

    private CompletionStage<AsyncResultSet> send(Statement<?> statement) {
        Cancellation.check();
        requireOpen();
        return driver.executeAsync(statement);
    }

    private void requireOpen() {
        if (closed) {
            throw new Refusal(
                    ErrorCode.CONNECTION_FAILED, "The connection to " + connection.name() + " has been closed.", "");
        }
    }

    /** Returns at once. Requests under way fail. */
    @Override
    public void close() {
        closed = true;
        driver.forceCloseAsync();
    }
}
