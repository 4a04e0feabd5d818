package keywright.app.model;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import keywright.app.figures.ChartView;
import keywright.app.ui.FocusScrolling;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.KeyedChildren;
import keywright.app.ui.Labels;
import keywright.app.ui.SelectableText;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.app.ui.sentence.SentencePane;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.design.charts.ChildrenChart;
import keywright.language.types.Identifier;

/** The selected entity: its name, its description, and its facts as sentences. */
public final class EntityPane implements WindowPane {
    private final Workbench workbench;
    private final Subscriptions subscriptions = new Subscriptions();
    private final BorderPane root = new BorderPane();
    private final Label title = Labels.styled("", "pane-title");
    private final SentencePane description = new SentencePane();
    private final VBox body = new VBox();
    private final KeyedChildren<List<String>, PassageView> passages = new KeyedChildren<>(body);
    private final Set<Identifier> unfolded = new HashSet<>();
    private final ScrollPane page = new ScrollPane(SelectableText.allowIn(new VBox(description, body, legend())));

    public EntityPane(Workbench workbench, EntityCommands commands) {
        this.workbench = workbench;
        HelpTopic.FACTS.attachTo(page);
        title.setMaxWidth(Double.MAX_VALUE);
        description.getStyleClass().add("description");
        HBox.setHgrow(title, Priority.ALWAYS);
        HBox head = new HBox(
                title,
                commands.measuring().button("Measure…"),
                commands.makeTable().button("Make a table"));
        head.getStyleClass().add("entity-head");
        page.setFitToWidth(true);
        page.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        page.getContent().getStyleClass().add("entity-page");
        Node nothing = Labels.emptyState(
                "No entity is selected", "Select one to say how many there are, and what each holds.");
        nothing.visibleProperty().bind(page.visibleProperty().not());
        head.visibleProperty().bind(page.visibleProperty());
        root.setTop(head);
        root.setCenter(new StackPane(nothing, page));
        root.setId("entity");
        Theme.style(root, EntityPane.class, "model.css");
        subscriptions.followAll(this::refresh, workbench.projectProperty(), workbench.selectionProperty());
    }

    @Override
    public Node root() {
        return root;
    }

    /** Puts the caret in a fact of the selected entity or, if that is not on show, in the nearest blank. */
    public void focus(FactKey key) {
        page.applyCss();
        EntitySentences.blanksNear(key).stream()
                .flatMap(name -> body.lookupAll(".blank").stream().filter(blank -> name.equals(blank.getUserData())))
                .findFirst()
                .ifPresent(blank -> FocusScrolling.focus(page, blank));
    }

    @Override
    public void close() {
        subscriptions.close();
    }

    private void refresh() {
        Optional<Entity> selected = workbench.selectedEntity();
        page.setVisible(selected.isPresent());
        selected.ifPresent(this::show);
    }

    private void show(Entity entity) {
        if (!entity.name().equals(title.getText())) {
            title.setText(entity.name());
            unfolded.clear();
            page.setVvalue(0);
        }
        EntitySentences sentences = new EntitySentences(workbench.project(), entity, workbench::editOrRefuse);
        description.show(List.of(sentences.description()));
        passages.show(
                sentences.passages(new AttributeSentences.Unfolded(unfolded, this::toggle)),
                passage -> List.of(entity.name(), passage.key()),
                passage -> new PassageView(),
                PassageView::show);
    }

    private void toggle(Identifier column) {
        if (!unfolded.remove(column)) {
            unfolded.add(column);
        }
        refresh();
    }

    private static Node legend() {
        HBox legend = new HBox();
        for (Fact.Source source : Fact.Source.values()) {
            Label sample = Labels.styled(source.toString(), "blank");
            sample.pseudoClassStateChanged(PseudoClass.getPseudoClass(source.toString()), true);
            legend.getChildren().add(sample);
        }
        legend.getStyleClass().addAll("sentence", "legend");
        return legend;
    }

    private static final class PassageView extends VBox {
        private final SentencePane sentences = new SentencePane();
        private Optional<ChildrenChart> chart = Optional.empty();

        PassageView() {
            getStyleClass().add("passage");
            getChildren().add(sentences);
        }

        void show(EntitySentences.Passage passage) {
            sentences.show(passage.sentences());
            if (!passage.chart().equals(chart)) {
                chart = passage.chart();
                getChildren().retainAll(List.of(sentences));
                chart.map(ChartView::untitled).ifPresent(getChildren()::add);
            }
        }
    }
}
