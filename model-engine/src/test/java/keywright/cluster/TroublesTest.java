package keywright.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.servererrors.UnauthorizedException;
import org.junit.jupiter.api.Test;

class TroublesTest {
    private final Troubles troubles =
            new Troubles(new Connection("shop", "127.0.0.1", 1, "ada", Connection.Encryption.NONE, false, 0));

    @Test
    void aNodeThatCannotReadItsRolesIsWaitedForButARefusalIsNot() {
        UnauthorizedException undecided = new UnauthorizedException(
                null, "Unable to perform authorization of super-user permission: Operation timed out");
        UnauthorizedException refused = new UnauthorizedException(null, "User ada has no SELECT permission");

        assertThat(Troubles.mayPass(undecided)).isTrue();
        assertThat(troubles.asking(undecided)).hasMessageStartingWith("shop cannot check permissions just now.");
        assertThat(Troubles.mayPass(refused)).isFalse();
    }
}
