package keywright.network.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.servererrors.UnauthorizedException;
import keywright.language.diagnostics.ErrorCode;
import org.junit.jupiter.api.Test;

class DriverErrorsTest {
    private final DriverErrors driverErrors =
            new DriverErrors(new Connection("shop", "127.0.0.1", 1, "ada", Connection.Encryption.NONE, false, 0));

    @Test
    void aNodeThatCannotReadItsRolesIsWaitedForButARefusalIsNot() {
        UnauthorizedException undecided = new UnauthorizedException(
                null, "Unable to perform authorization of super-user permission: Operation timed out");
        UnauthorizedException refused = new UnauthorizedException(null, "User ada has no SELECT permission");

        assertThat(DriverErrors.mayPass(undecided)).isTrue();
        assertThat(driverErrors.asking(undecided).code()).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(DriverErrors.mayPass(refused)).isFalse();
    }
}
