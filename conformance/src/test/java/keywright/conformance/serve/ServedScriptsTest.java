package keywright.conformance.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import keywright.conformance.database.Database;
import keywright.conformance.database.RealCassandra;
import keywright.conformance.database.ServedEngine;
import keywright.conformance.script.Script;
import keywright.network.server.KeywrightServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code conformance/run replay --served} runs all the scripts in this way. */
class ServedScriptsTest {
    @AutoClose
    private static final KeywrightServer SERVER = KeywrightServer.start();

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource({
        "select/bind-markers.cql, PLAIN",
        "select/group-by.cql, PLAIN",
        "select/order-and-limits.cql, PREPARED",
        "values/bound-values.cql, PLAIN",
        "write/batches.cql, PREPARED",
        "applications/bank.cql, PREPARED"
    })
    void theDriverGetsCassandrasAnswers(String script, RealCassandra.Sending sending) throws IOException {
        try (Database served = new ServedEngine(SERVER, sending)) {
            assertThat(Script.read(Path.of("scripts", script)).replay(served)).isEmpty();
        }
    }
}
