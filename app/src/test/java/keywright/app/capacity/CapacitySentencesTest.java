package keywright.app.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import keywright.analysis.findings.check.Threshold;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.design.examples.Example;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import org.junit.jupiter.api.Test;

class CapacitySentencesTest {
    private Project project = Example.CHAT_SERVICE.project();
    private CapacityTrial trial = CapacityTrial.NONE;

    private Sentence cluster(int line) {
        return new ClusterSentences(project, edit -> project = edit.applyTo(project, Ids.unique()))
                .all()
                .get(line);
    }

    private Sentence whatIf() {
        return trial.sentence(changed -> trial = changed, Optional::empty);
    }

    @Test
    void aBlankDescribesTheCluster() {
        cluster(0).blanks().get(0).enter("24");
        cluster(0).blanks().get(2).enter("4TB");

        assertThat(cluster(0)).hasToString("Datacenter east has [24] nodes in [3] racks, each with [4 TB] of disk.");
    }

    @Test
    void whatANodeTakesIsAssumedUntilItIsChanged() {
        assertThat(cluster(1).blanks().get(0).look()).isEqualTo(Blank.Look.ASSUMED);

        cluster(1).blanks().get(0).enter("50%");

        assertThat(project.limits().get(Threshold.DISK_FILL_PERCENT)).isEqualTo(50);
        assertThat(cluster(1).blanks().get(0).look()).isEqualTo(Blank.Look.STATED);
    }

    @Test
    void typingTheDefaultStatesItAndClearingItAssumesItAgain() {
        cluster(1).blanks().get(1).enter("20,000");
        assertThat(cluster(1).blanks().get(1).look()).isEqualTo(Blank.Look.STATED);

        cluster(1).blanks().get(1).enter("");
        assertThat(cluster(1).blanks().get(1).look()).isEqualTo(Blank.Look.ASSUMED);
    }

    @Test
    void anImpossibleValueIsRefused() {
        assertThatThrownBy(() -> cluster(0).blanks().get(0).enter("0")).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> cluster(1).blanks().get(0).enter("140%")).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> whatIf().blanks().get(1).enter("-2")).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> whatIf().blanks().get(2).enter("30 years")).isInstanceOf(Refusal.class);
    }

    @Test
    void clearingTheBlanksEndsAWhatIf() {
        whatIf().blanks().get(1).enter("10x");
        whatIf().blanks().get(2).enter("90d");
        assertThat(whatIf().toString()).contains("[10×] the traffic, the TTL [90 days]");

        whatIf().blanks().get(1).enter("");
        whatIf().blanks().get(2).enter("");
        assertThat(trial).isEqualTo(CapacityTrial.NONE);
    }
}
