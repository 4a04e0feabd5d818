package keywright.network.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.CqlSession;
import java.nio.file.Path;
import keywright.network.server.learn.LearnedQuery;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The example of docs/serve.md. */
class OrdersTest {
    @AutoClose
    private static final KeywrightServer CASSANDRA = KeywrightServer.start(Path.of("src/test/resources/orders.cql"));

    @AutoClose
    private final CqlSession session = CqlSession.builder()
            .addContactPoint(CASSANDRA.address())
            .withLocalDatacenter(CASSANDRA.datacenter())
            .build();

    @Test
    void anOrderIsFoundByItsCustomer() {
        session.execute("INSERT INTO shop.orders (customer, id) VALUES (?, ?)", "ada", 1);

        assertThat(session.execute("SELECT id FROM shop.orders WHERE customer = ?", "ada"))
                .hasSize(1);
    }

    @AfterAll
    static void noQueryHasAFinding() {
        assertThat(CASSANDRA.queries()).flatMap(LearnedQuery::findings).isEmpty();
    }
}
