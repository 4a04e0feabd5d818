package keywright.network.cluster;

import java.util.Optional;

/** Where passwords are kept between runs. A call may wait for the user to unlock them. */
public interface Passwords {
    Optional<String> find(Connection connection);

    /** Returns whether it could be kept. */
    boolean keep(Connection connection, String password);

    void forget(Connection connection);
}
