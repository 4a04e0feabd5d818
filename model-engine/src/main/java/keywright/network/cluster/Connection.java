package keywright.network.cluster;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * How to reach a cluster, and what may be done there. It holds no password.
 *
 * @param host one of its nodes, whose datacenter is the one that is talked to
 * @param user null if the cluster asks for none
 * @param timeoutSeconds the longest wait for an answer; 0 for the default
 */
public record Connection(
        String name,
        String host,
        int port,
        @Nullable String user,
        Encryption encryption,
        boolean writable,
        int timeoutSeconds) {
    public static final int DEFAULT_PORT = 9042;

    /** Above the 10 s that a node allows a range read, so that its own account of a timeout arrives first. */
    public static final int DEFAULT_TIMEOUT_SECONDS = 15;

    private static final int HIGHEST_PORT = 65_535;
    private static final int LONGEST_TIMEOUT_SECONDS = 3_600;

    /**
     * Whether TLS is used. With it, a node's certificate and host name are always verified.
     *
     * @param authorityFile the certificates to trust, in PEM or DER; null for those that Java trusts
     */
    public record Encryption(boolean tls, @Nullable String authorityFile) {
        public static final Encryption NONE = new Encryption(false, null);

        /** Whoever names an authority means to use TLS. */
        public Encryption {
            tls = tls || authorityFile != null;
        }
    }

    public Connection {
        host = requireNonNullElse(host, "").strip();
        if (host.isEmpty() || host.matches("[^:]*:\\d*|.*[\\s,/@].*")) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The host must be one node's name or address.",
                    "Give its port separately.");
        }
        if (port < 1 || port > HIGHEST_PORT) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "A port is a number from 1 to " + HIGHEST_PORT + ".", "");
        }
        if (timeoutSeconds < 0 || timeoutSeconds > LONGEST_TIMEOUT_SECONDS) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The timeout must be from 1 to " + LONGEST_TIMEOUT_SECONDS + " seconds.",
                    "");
        }
        name = requireNonNullElse(name, "").isBlank() ? host : name.strip();
        encryption = requireNonNullElse(encryption, Encryption.NONE);
        timeoutSeconds = timeoutSeconds == 0 ? DEFAULT_TIMEOUT_SECONDS : timeoutSeconds;
    }

    public String address() {
        return address(host, port);
    }

    static String address(String host, int port) {
        return (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + port;
    }

    /**
     * What a kept password belongs to. So it is never sent to another host than it was typed for, nor in the clear if it
     * was typed for TLS.
     */
    public String login() {
        return user + "@" + address() + (encryption.tls() ? " (TLS)" : "");
    }

    Duration timeout() {
        return Duration.ofSeconds(timeoutSeconds);
    }

    /** Throws a {@link Refusal} unless writes are allowed. */
    public void requireWritable() {
        if (!writable) {
            throw new Refusal(
                    ErrorCode.READ_ONLY_CONNECTION,
                    "The connection " + name + " is read-only, so nothing was sent.",
                    "Allow writes on it in Cluster > Connections.");
        }
    }
}
