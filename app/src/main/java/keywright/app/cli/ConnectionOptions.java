package keywright.app.cli;

import java.io.Console;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.network.cluster.Connection;
import keywright.network.cluster.LiveCluster;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a command reaches a cluster. */
final class ConnectionOptions {
    private static final String PASSWORD_VARIABLE = "KEYWRIGHT_PASSWORD";

    @Option(names = "--host", required = true, paramLabel = "HOST", description = "Any node of the cluster.")
    private String host = "";

    @Option(names = "--port", paramLabel = "N", description = "Its port for clients. The default is 9042.")
    private int port = Connection.DEFAULT_PORT;

    @Option(
            names = "--user",
            paramLabel = "NAME",
            description = "Its password is asked for, unless " + PASSWORD_VARIABLE + " holds it.")
    private @Nullable String user;

    @Option(names = "--tls", description = "Use TLS, and verify the certificate and the host name.")
    private boolean tls;

    @Option(
            names = "--ca-file",
            paramLabel = "FILE",
            description = "Trust these certificates in place of Java's own. It implies --tls.")
    private @Nullable String authorityFile;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The longest wait for an answer. The default is 15.")
    private int timeoutSeconds;

    /** For reading only. */
    LiveCluster open() {
        return open(false);
    }

    /** Connects only if the user has agreed to the effect, which is a sentence. */
    LiveCluster openForWriting(boolean agreed, String effect) {
        if (!agreed) {
            throw new Refusal(ErrorCode.READ_ONLY_CONNECTION, effect, "Add --allow-writes to agree to that.");
        }
        return open(true);
    }

    private LiveCluster open(boolean writable) {
        Connection connection = new Connection(
                host, host, port, user, new Connection.Encryption(tls, authorityFile), writable, timeoutSeconds);
        return LiveCluster.open(connection, user == null ? null : password());
    }

    @SuppressWarnings("SystemConsoleNull") // On JDK 22 to 24 a pipe counts as a console too, and may give the password.
    private String password() {
        String given = System.getenv(PASSWORD_VARIABLE);
        if (given != null) {
            return given;
        }
        Console console = System.console();
        char[] typed = console == null ? null : console.readPassword("Password of %s: ", user);
        if (typed == null) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT,
                    "There is no terminal at which to ask for the password.",
                    "Put it in " + PASSWORD_VARIABLE + ".");
        }
        return new String(typed);
    }
}
