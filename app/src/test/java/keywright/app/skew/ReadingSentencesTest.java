package keywright.app.skew;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.forecast.SampleReading;
import keywright.analysis.partition.ValueSet;
import keywright.app.ui.sentence.Sentence;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.data.model.Sample;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.schema.Ids;
import org.junit.jupiter.api.Test;

class ReadingSentencesTest {
    private static final FactKey USERS = new FactKey(Quantity.VALUES, "event", "user");

    private final List<Edit> edits = new ArrayList<>();
    private final List<Sentence> sentences = ReadingSentences.of(
            new SampleReading(
                    "event",
                    Sample.Coverage.PERIOD,
                    100,
                    Optional.of(new SampleReading.Values(
                            USERS, Fact.assumed(50_000, 500, 50_000), 100, ValueSet.Kind.OPEN))),
            edits::add);

    @Test
    void theySayWhatWasAssumed() {
        assertThat(sentences)
                .extracting(Sentence::toString)
                .containsExactly(
                        "The records are [all from a period]",
                        "Production is 100× as busy, with [50,000] values of user",
                        "That is a guess: the range covers 500 busier ones as well as 50,000 usual ones.");
    }

    @Test
    void theirBlanksSayOtherwise() {
        sentences.get(0).blanks().get(0).enter("a random sample");
        sentences.get(1).blanks().get(0).enter("2k");

        Project project = Edit.ofAll("Both", edits)
                .applyTo(Project.EMPTY.withNewEntity(Entity.of("event", DataFile.at("events.csv"))), new Ids(0));

        assertThat(project.model().existing("event").sample().coverage()).isEqualTo(Sample.Coverage.RANDOM);
        assertThat(project.model().fact(USERS)).contains(Fact.stated(2_000));
    }
}
