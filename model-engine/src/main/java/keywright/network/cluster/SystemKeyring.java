package keywright.network.cluster;

import com.github.javakeyring.Keyring;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The keyring of macOS, Windows or a Linux desktop. Where there is none, it finds nothing and keeps nothing. */
public final class SystemKeyring implements Passwords {
    private static final String SERVICE = "Keywright";

    private interface Errand {
        @Nullable
        String run(Keyring keyring) throws Exception;
    }

    @Override
    public Optional<String> find(Connection connection) {
        return attempt(keyring -> keyring.getPassword(SERVICE, connection.login()));
    }

    /** Reads it back, since a locked keyring on Linux fails without a word. */
    @Override
    public boolean keep(Connection connection, String password) {
        Optional<String> kept = attempt(keyring -> {
            keyring.setPassword(SERVICE, connection.login(), password);
            return keyring.getPassword(SERVICE, connection.login());
        });
        return kept.equals(Optional.of(password));
    }

    @Override
    public void forget(Connection connection) {
        attempt(keyring -> {
            keyring.deletePassword(SERVICE, connection.login());
            return null;
        });
    }

    private static Optional<String> attempt(Errand errand) {
        try (Keyring keyring = Keyring.create()) {
            return Optional.ofNullable(errand.run(keyring));
        } catch (Exception | LinkageError noKeyringOrNoEntry) {
            return Optional.empty();
        }
    }
}
