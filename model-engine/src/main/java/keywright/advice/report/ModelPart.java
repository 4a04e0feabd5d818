package keywright.advice.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import keywright.analysis.forecast.Question;
import keywright.data.model.Contradiction;
import keywright.design.project.Project;
import keywright.workspace.OpenQuestion;

/** The application as its designer describes it, and the assumptions that stand in for what is not said. */
record ModelPart(Project project, List<OpenQuestion> questions) {
    /** Each entity's description, and the facts that contradict each other. */
    Html remarks() {
        Stream<String> descriptions = project.entities().stream()
                .filter(entity -> !entity.description().isEmpty())
                .map(entity -> entity.name() + ": " + entity.description());
        Stream<String> contradictions =
                Contradiction.in(project.model()).stream().map(Contradiction::message);
        return Html.notes(Stream.concat(contradictions, descriptions).toList());
    }

    /** Those that change most come first. */
    Html assumptions() {
        return questions.isEmpty()
                ? Html.of("p.muted", "No forecast hangs on an assumed fact.")
                : Html.table(
                        List.of("Question", "Assumed", "What hangs on it"),
                        List.of(),
                        questions.stream().map(ModelPart::row).toList());
    }

    private static List<Html> row(OpenQuestion open) {
        Question question = open.question();
        return Html.texts(
                question.text(),
                question.key().quantity().unit().format(question.assumed().value()),
                open.stakes().stream()
                        .limit(2)
                        .map(OpenQuestion.Stake::sentence)
                        .collect(joining(" ")));
    }
}
