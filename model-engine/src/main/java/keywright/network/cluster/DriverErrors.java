package keywright.network.cluster;

import static java.util.Objects.requireNonNullElse;

import com.datastax.oss.driver.api.core.AllNodesFailedException;
import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.DriverTimeoutException;
import com.datastax.oss.driver.api.core.NoNodeAvailableException;
import com.datastax.oss.driver.api.core.auth.AuthenticationException;
import com.datastax.oss.driver.api.core.connection.ClosedConnectionException;
import com.datastax.oss.driver.api.core.connection.HeartbeatException;
import com.datastax.oss.driver.api.core.servererrors.OverloadedException;
import com.datastax.oss.driver.api.core.servererrors.QueryValidationException;
import com.datastax.oss.driver.api.core.servererrors.ReadFailureException;
import com.datastax.oss.driver.api.core.servererrors.ReadTimeoutException;
import com.datastax.oss.driver.api.core.servererrors.SyntaxError;
import com.datastax.oss.driver.api.core.servererrors.UnavailableException;
import com.datastax.oss.driver.api.core.servererrors.WriteTimeoutException;
import java.net.SocketException;
import java.nio.channels.ClosedChannelException;
import java.security.cert.CertificateException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;

/** Says in plain words what went wrong with a cluster. No failure of the driver quotes a password. */
final class DriverErrors {
    /** The protocol's code for why a replica failed, which it gives since version 5. */
    private static final int TOO_MANY_TOMBSTONES = 1;

    private final Connection connection;

    DriverErrors(Connection connection) {
        this.connection = connection;
    }

    /** Whether the same request may well succeed a little later. */
    static boolean mayPass(DriverException failure) {
        return isSilence(failure)
                || cannotReadRoles(failure)
                || failure instanceof AllNodesFailedException
                || failure instanceof UnavailableException
                || failure instanceof ReadTimeoutException
                || failure instanceof WriteTimeoutException
                || failure instanceof OverloadedException;
    }

    /** A node that cannot read system_auth refuses a good password or permission too, and says so only in words. */
    private static boolean cannotReadRoles(Throwable failure) {
        return sentence(failure).contains("Unable to perform auth");
    }

    private static boolean isSilence(Throwable failure) {
        return failure instanceof DriverTimeoutException
                || failure instanceof ClosedConnectionException
                || failure instanceof HeartbeatException;
    }

    /** Why a connection could not be opened. */
    Refusal connecting(RuntimeException failure) {
        List<Throwable> causes = causes(failure);
        if (find(causes, AuthenticationException.class).isPresent()) {
            return refusedLogin(causes);
        }
        Optional<CertificateException> distrust = find(causes, CertificateException.class);
        if (distrust.isPresent()) {
            return distrusted(distrust.get());
        }
        String address = connection.address();
        boolean unreachable = find(causes, SocketException.class).isPresent();
        boolean hungUp = causes.stream().anyMatch(DriverErrors::isHangingUp)
                || (!unreachable && find(causes, ClosedChannelException.class).isPresent());
        if (hungUp) {
            return new Refusal(
                    ErrorCode.CONNECTION_FAILED,
                    address + " did not answer as a Cassandra node "
                            + (connection.encryption().tls() ? "with" : "without") + " TLS would.",
                    "Check the port, and whether the cluster uses TLS.");
        }
        if (unreachable) {
            return new Refusal(
                    ErrorCode.CONNECTION_FAILED,
                    "No node can be reached at " + address + ".",
                    "Check the host and the port, and that the node is up.");
        }
        if (causes.stream().anyMatch(DriverErrors::isSilence)) {
            return new Refusal(
                    ErrorCode.TIMED_OUT,
                    address + " did not answer in time.",
                    "Check the port and TLS, or allow a longer timeout.");
        }
        return new Refusal(
                ErrorCode.CONNECTION_FAILED,
                "Cannot connect to " + address + ": " + sentence(causes.get(causes.size() - 1)),
                "");
    }

    private static boolean isHangingUp(Throwable cause) {
        return cause instanceof SSLException || cause instanceof ClosedConnectionException;
    }

    private Refusal refusedLogin(List<Throwable> causes) {
        if (connection.user() == null) {
            return new Refusal(
                    ErrorCode.AUTHENTICATION_FAILED, connection.address() + " asks for a user and a password.", "");
        }
        return causes.stream().anyMatch(DriverErrors::cannotReadRoles)
                ? new Refusal(
                        ErrorCode.UNAVAILABLE,
                        connection.address() + " cannot check passwords just now.",
                        "Too few replicas of system_auth are up.")
                : new Refusal(
                        ErrorCode.AUTHENTICATION_FAILED,
                        connection.address() + " refused the user " + connection.user() + " or the password.",
                        "");
    }

    /** Java wraps a failure to find a trusted chain, and states a name that does not match directly. */
    private Refusal distrusted(CertificateException failure) {
        String subject = "The certificate of " + connection.address();
        if (failure.getCause() == null) {
            return new Refusal(
                    ErrorCode.TLS_FAILED,
                    subject + " was not issued for " + connection.host() + ".",
                    "Connect by a name or address that it lists.");
        }
        return new Refusal(
                ErrorCode.TLS_FAILED,
                subject + " is not trusted.",
                "Give the file of the authority that signed it, and check that it has not expired.");
    }

    /** Why a request failed. */
    Refusal asking(DriverException failure) {
        if (failure instanceof SyntaxError) {
            return new Refusal(
                    ErrorCode.SYNTAX_ERROR,
                    Span.NONE,
                    connection.name() + " cannot parse it: " + sentence(failure),
                    "");
        }
        if (cannotReadRoles(failure)) {
            return new Refusal(
                    ErrorCode.UNAVAILABLE,
                    connection.name() + " cannot check permissions just now.",
                    "Too few replicas of system_auth are up.");
        }
        if (failure instanceof QueryValidationException) {
            return new Refusal(
                    ErrorCode.REFUSED_BY_CLUSTER, connection.name() + " refused it: " + sentence(failure), "");
        }
        List<Throwable> causes = causes(failure);
        Optional<UnavailableException> shortage = find(causes, UnavailableException.class);
        if (shortage.isPresent()) {
            return tooFewReplicas(shortage.get());
        }
        if (failure instanceof ReadTimeoutException || failure instanceof WriteTimeoutException) {
            return new Refusal(
                    ErrorCode.TIMED_OUT, "The replicas on " + connection.name() + " did not answer in time.", "");
        }
        if (failure instanceof ReadFailureException read && read.getReasonMap().containsValue(TOO_MANY_TOMBSTONES)) {
            return new Refusal(
                    ErrorCode.TOO_MANY_TOMBSTONES,
                    connection.name()
                            + " gave up the read, which met more tombstones than its tombstone_failure_threshold.",
                    "The node's log names the partition. Read a narrower slice, or wait for compaction to purge them.");
        }
        if (failure instanceof DriverTimeoutException) {
            return new Refusal(
                    ErrorCode.TIMED_OUT,
                    connection.name() + " did not answer within " + Amounts.count(connection.timeoutSeconds(), "second")
                            + ".",
                    "");
        }
        if (failure instanceof NoNodeAvailableException || causes.stream().anyMatch(DriverErrors::isSilence)) {
            return new Refusal(
                    ErrorCode.CONNECTION_FAILED,
                    "The connection to " + connection.name() + " is lost.",
                    "It comes back by itself when a node is up again.");
        }
        return new Refusal(
                ErrorCode.FAILED_ON_CLUSTER,
                connection.name() + " failed at it: " + sentence(causes.get(causes.size() - 1)),
                "");
    }

    /** Why a write failed, and whether it may have had its effect nevertheless. */
    Refusal writing(DriverException failure) {
        Refusal refusal = asking(failure);
        boolean neverBegun = failure instanceof QueryValidationException
                || failure instanceof NoNodeAvailableException
                || find(causes(failure), UnavailableException.class).isPresent();
        return neverBegun
                ? refusal
                : new Refusal(
                        ErrorCode.FAILED_ON_CLUSTER,
                        refusal.diagnostic().problem(),
                        "It may or may not have been carried out.");
    }

    private Refusal tooFewReplicas(UnavailableException shortage) {
        String need =
                shortage.getConsistencyLevel().name() + " needs " + Amounts.count(shortage.getRequired(), "replica");
        if (shortage.getConsistencyLevel().isDcLocal()) {
            return new Refusal(
                    ErrorCode.UNAVAILABLE,
                    need + " in the datacenter of " + connection.address() + ", which has " + shortage.getAlive()
                            + " up.",
                    "Check the nodes and the keyspace's replication. The level ONE counts the replicas of any datacenter.");
        }
        return new Refusal(
                ErrorCode.UNAVAILABLE,
                need + ", and " + connection.name() + " has " + shortage.getAlive() + " up.",
                "Choose a lower consistency level, or check the nodes and the keyspace's replication.");
    }

    /** The failure, then all that lies behind it. The driver attaches the failure of each node as suppressed. */
    private static List<Throwable> causes(Throwable failure) {
        List<Throwable> found = new ArrayList<>(List.of(failure));
        for (int next = 0; next < found.size(); next++) {
            Throwable known = found.get(next);
            Stream.concat(Stream.ofNullable(known.getCause()), Arrays.stream(known.getSuppressed()))
                    .filter(cause -> !found.contains(cause))
                    .forEach(found::add);
        }
        return found;
    }

    private static <T> Optional<T> find(List<Throwable> causes, Class<T> kind) {
        return causes.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    private static String sentence(Throwable failure) {
        String text = requireNonNullElse(
                        failure.getMessage(), failure.getClass().getSimpleName())
                .strip();
        return text.endsWith(".") ? text : text + ".";
    }
}
