package keywright.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import keywright.conformance.generate.Episode;
import keywright.conformance.generate.Trial;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.SharedNode;
import keywright.conformance.script.Script;
import keywright.conformance.script.Step;
import org.junit.jupiter.api.Test;

class GeneratedStatementsTest {
    @Test
    void keywrightAnswersAsARealNodeDoes() throws IOException, InterruptedException {
        CassandraNode node = SharedNode.get();
        for (long seed : List.of(4001L, 4002L)) {
            Script episode = Trial.record(Episode.of(seed, 1000), node);

            assertThat(episode.steps()).filteredOn(Step::isRefusal).hasSizeBetween(100, 500);
            assertThat(episode.steps()).filteredOn(Step::hasCounts).isNotEmpty();
            assertThat(Trial.disagreements(episode)).as("seed %d", seed).isEmpty();
        }
    }
}
