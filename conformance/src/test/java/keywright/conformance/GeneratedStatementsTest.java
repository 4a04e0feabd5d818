package keywright.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import keywright.conformance.generate.DifferentialRun;
import keywright.conformance.generate.Episode;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;
import org.junit.jupiter.api.Test;

@OnCassandra
class GeneratedStatementsTest {
    @Test
    void keywrightAnswersAsARealNodeDoes() throws IOException, InterruptedException {
        CassandraNode node = SharedNode.get();
        for (long seed : List.of(4001L, 4002L)) {
            Script episode = DifferentialRun.record(Episode.of(seed, 1000), node);

            assertThat(episode.steps()).filteredOn(ScriptStep::isRefusal).hasSizeBetween(100, 500);
            assertThat(episode.steps()).filteredOn(ScriptStep::hasCounts).isNotEmpty();
            assertThat(DifferentialRun.disagreements(episode))
                    .as("seed %d", seed)
                    .isEmpty();
        }
    }
}
