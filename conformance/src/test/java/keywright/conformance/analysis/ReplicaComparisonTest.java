package keywright.conformance.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import keywright.conformance.node.OnCassandra;
import org.junit.jupiter.api.Test;

@OnCassandra
class ReplicaComparisonTest {
    @Test
    void replicasAreThoseThatCassandraChooses() throws IOException, InterruptedException {
        ReplicaComparison comparison = ReplicaComparison.run(40, 2);

        assertThat(comparison.tokens()).isPositive();
        assertThat(comparison.differences()).isEmpty();
    }
}
