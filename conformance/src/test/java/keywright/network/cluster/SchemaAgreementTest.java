package keywright.network.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import org.junit.jupiter.api.Test;

@OnCassandra
class SchemaAgreementTest {
    @Test
    void aNodeThatGivesNoAnswerDoesNotAgree() throws Exception {
        Connection node = new Connection(
                "", "127.0.0.1", SharedNode.get().address().getPort(), null, Connection.Encryption.NONE, false, 120);
        LiveCluster cluster = LiveCluster.open(node, null);
        try (cluster) {
            assertThat(SchemaAgreement.await(cluster, Duration.ZERO)).isEmpty();
        }

        assertThat(SchemaAgreement.await(cluster, Duration.ZERO))
                .hasValueSatisfying(obstacle -> assertThat(obstacle).contains("no answer from 127.0.0.1"));
    }
}
