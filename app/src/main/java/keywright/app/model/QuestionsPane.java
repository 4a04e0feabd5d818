package keywright.app.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import keywright.analysis.forecast.Question;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Item;
import keywright.app.ui.KeyedChildren;
import keywright.app.ui.Labels;
import keywright.app.ui.OpenQuestions;
import keywright.app.ui.SelectableText;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.app.ui.sentence.SentencePane;
import keywright.data.model.ApplicationModel;
import keywright.data.model.FactKey;
import keywright.design.project.Edit;
import keywright.language.diagnostics.Amounts;
import keywright.workspace.OpenQuestion;

/** The assumptions that most change a verdict, each with what hangs on it and a blank for its answer. */
public final class QuestionsPane implements WindowPane {
    private static final int MOST_SHOWN = 12;

    private final Workbench workbench;
    private final EntityCommands commands;
    private final Subscriptions subscriptions = new Subscriptions();
    private final VBox list = new VBox();
    private final KeyedChildren<FactKey, QuestionCard> cards = new KeyedChildren<>(list);
    private final Label remark = Labels.hint("");
    private final Label heading = Labels.section("");
    private final BorderPane root;

    public QuestionsPane(Workbench workbench, OpenQuestions questions, EntityCommands commands) {
        this.workbench = workbench;
        this.commands = commands;
        VBox content = new VBox(list, remark);
        content.getStyleClass().add("question-page");
        list.getStyleClass().add("question-list");
        ScrollPane page = new ScrollPane(SelectableText.allowIn(content));
        page.setFitToWidth(true);
        page.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        root = new BorderPane(page);
        root.setTop(heading);
        root.setId("questions");
        HelpTopic.QUESTIONS.attachTo(root);
        Theme.style(root, QuestionsPane.class, "model.css");
        subscriptions.followAll(
                () -> show(
                        questions.rankedProperty().getValue(),
                        questions.upToDateProperty().getValue()),
                questions.upToDateProperty(),
                questions.rankedProperty(),
                workbench.projectProperty());
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void close() {
        subscriptions.close();
    }

    /** A question's blank. It shows the answer from the moment that it is given, until the question goes. */
    static Blank answer(Question question, ApplicationModel model, Consumer<Edit> editor) {
        return Blank.ofFact(
                question.key(), model.fact(question.key()).or(() -> Optional.of(question.assumed())), editor);
    }

    private void show(List<OpenQuestion> ranked, boolean upToDate) {
        heading.setText("QUESTIONS THAT CHANGE THE ANSWER"
                + (ranked.isEmpty() ? "" : " (" + Amounts.count(ranked.size()) + ")"));
        cards.show(
                ranked.stream().limit(MOST_SHOWN).toList(),
                open -> open.question().key(),
                open -> new QuestionCard(open.question().key()),
                QuestionCard::show);
        if (ranked.size() > MOST_SHOWN) {
            remark.setText("And " + (ranked.size() - MOST_SHOWN) + " more, which change less.");
        } else if (!ranked.isEmpty()) {
            remark.setText("");
        } else {
            remark.setText(
                    workbench.project().feeds().isEmpty()
                            ? "Once an entity has a table, the assumptions behind its forecast are listed here."
                            : upToDate ? "No forecast hangs on an assumption." : "Not worked out yet.");
        }
    }

    private final class QuestionCard extends VBox {
        private final Label question = Labels.paragraph("", "strong");
        private final Label stake = Labels.paragraph("", "muted");
        private final SentencePane answer = new SentencePane();

        QuestionCard(FactKey key) {
            HBox foot = new HBox(answer);
            HBox.setHgrow(answer, Priority.ALWAYS);
            if (!key.entity().isEmpty()) {
                foot.getChildren()
                        .add(Labels.link(
                                "Show " + key.entity(),
                                () -> workbench.openRequests().send(new Item.OfFact(key))));
                foot.getChildren().add(Labels.link("Measure…", () -> commands.measure(key.entity())));
            }
            getStyleClass().add("question-card");
            getChildren().addAll(question, stake, foot);
        }

        void show(OpenQuestion open) {
            question.setText(open.question().text());
            stake.setText(open.stakes().stream()
                    .limit(1)
                    .map(OpenQuestion.Stake::sentence)
                    .collect(joining()));
            answer.show(List.of(Sentence.of(
                    "{}", answer(open.question(), workbench.project().model(), workbench::editOrRefuse))));
        }
    }
}
