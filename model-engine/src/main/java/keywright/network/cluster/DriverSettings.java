package keywright.network.cluster;

import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.CONNECTION_CONNECT_TIMEOUT;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.CONNECTION_INIT_QUERY_TIMEOUT;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.CONNECTION_SET_KEYSPACE_TIMEOUT;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.CONTROL_CONNECTION_TIMEOUT;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.HEARTBEAT_TIMEOUT;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.LOAD_BALANCING_POLICY_CLASS;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.METADATA_SCHEMA_ENABLED;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.METADATA_SCHEMA_REFRESHED_KEYSPACES;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.METADATA_SCHEMA_REQUEST_TIMEOUT;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.NETTY_ADMIN_SHUTDOWN_QUIET_PERIOD;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.NETTY_DAEMON;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.NETTY_IO_SHUTDOWN_QUIET_PERIOD;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.NETTY_IO_SIZE;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.PREPARE_ON_ALL_NODES;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.RECONNECTION_MAX_DELAY;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.REQUEST_TIMEOUT;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.REQUEST_TRACE_ATTEMPTS;
import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.REQUEST_TRACE_INTERVAL;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.CqlSessionBuilder;
import com.datastax.oss.driver.api.core.config.DriverConfigLoader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Sets the driver up for a desktop. Two of its defaults are relied on: a statement is not sent twice unless it is marked
 * idempotent, and a first connection that fails is not tried again.
 */
final class DriverSettings {
    /** A node writes a trace after it has answered. */
    private static final Duration TRACE_POLL = Duration.ofMillis(50);

    private static final int TRACE_POLLS = 100;
    private static final Duration LONGEST_RECONNECTION_DELAY = Duration.ofSeconds(4);

    private DriverSettings() {}

    static CqlSessionBuilder builder(Connection connection, @Nullable String password) {
        CqlSessionBuilder builder = CqlSession.builder()
                .addContactPoints(addresses(connection))
                .withApplicationName("Keywright")
                .withConfigLoader(options(connection.timeout()));
        if (connection.user() != null) {
            if (password == null || password.isEmpty() || connection.user().isEmpty()) {
                throw new Refusal(ErrorCode.MISSING_INPUT, "A user needs a name and a password.", "");
            }
            builder.withAuthCredentials(connection.user(), password);
        }
        if (connection.encryption().tls()) {
            builder.withSslEngineFactory(new VerifiedTls(connection.encryption().authorityFile()));
        }
        return builder;
    }

    private static List<InetSocketAddress> addresses(Connection connection) {
        try {
            return Arrays.stream(InetAddress.getAllByName(connection.host()))
                    .map(address -> new InetSocketAddress(address, connection.port()))
                    .toList();
        } catch (UnknownHostException e) {
            throw new Refusal(
                    ErrorCode.CONNECTION_FAILED,
                    "There is no host named " + connection.host() + ".",
                    "Check its spelling, and the network.");
        }
    }

    private static DriverConfigLoader options(Duration timeout) {
        // The steps of opening a connection cost a node little, so a silent one is given up sooner.
        Duration step = timeout.dividedBy(3);
        return DriverConfigLoader.programmaticBuilder()
                .withString(LOAD_BALANCING_POLICY_CLASS, "DcInferringLoadBalancingPolicy")
                .withDuration(CONNECTION_CONNECT_TIMEOUT, step)
                .withDuration(CONNECTION_INIT_QUERY_TIMEOUT, step)
                .withDuration(CONNECTION_SET_KEYSPACE_TIMEOUT, timeout)
                .withDuration(CONTROL_CONNECTION_TIMEOUT, timeout)
                .withDuration(HEARTBEAT_TIMEOUT, timeout)
                .withDuration(REQUEST_TIMEOUT, timeout)
                .withDuration(METADATA_SCHEMA_REQUEST_TIMEOUT, timeout)
                .withDuration(RECONNECTION_MAX_DELAY, LONGEST_RECONNECTION_DELAY)
                .withDuration(REQUEST_TRACE_INTERVAL, TRACE_POLL)
                .withInt(REQUEST_TRACE_ATTEMPTS, TRACE_POLLS)
                .withBoolean(METADATA_SCHEMA_ENABLED, false)
                // By default the driver leaves out OpsCenter and some other keyspaces by name.
                .withStringList(METADATA_SCHEMA_REFRESHED_KEYSPACES, List.of())
                .withBoolean(PREPARE_ON_ALL_NODES, false)
                .withBoolean(NETTY_DAEMON, true)
                .withInt(NETTY_IO_SIZE, 2)
                .withInt(NETTY_IO_SHUTDOWN_QUIET_PERIOD, 0)
                .withInt(NETTY_ADMIN_SHUTDOWN_QUIET_PERIOD, 0)
                .build();
    }
}
