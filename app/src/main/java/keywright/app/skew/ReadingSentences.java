package keywright.app.skew;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import keywright.analysis.forecast.SampleReading;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Edit;

/** What a forecast took its sample to be, in sentences whose blanks say otherwise. */
final class ReadingSentences {
    private ReadingSentences() {}

    static List<Sentence> of(SampleReading reading, Consumer<Edit> editor) {
        Blank coverage = Blank.ofCoverage(
                reading.coverage(),
                chosen -> editor.accept(EntityDesign.change(
                        "Change the sample of " + reading.entity(),
                        reading.entity(),
                        entity -> entity.withSample(
                                requireNonNull(entity.sample()).withCoverage(chosen)))));
        List<Sentence> sentences = new ArrayList<>(List.of(Sentence.of("The records are {}", coverage)));
        reading.values().ifPresent(values -> {
            sentences.add(Sentence.of(
                    "Production is {} as busy, with {} values of {}",
                    reading.times(),
                    Blank.ofFact(values.key(), Optional.of(values.count()), editor),
                    values.key().part()));
            values.grounds().map(Sentence::note).ifPresent(sentences::add);
        });
        return sentences;
    }
}
