package keywright.app.model;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.ListViews;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.app.ui.sentence.SentencePane;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Population;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.summary.EntitySummary;
import org.jspecify.annotations.Nullable;

/** Lists the entities with their sizes, above how far ahead the forecast looks. */
public final class EntityList implements WindowPane {
    private record Line(String name, String size) {}

    private final Workbench workbench;
    private final Subscriptions subscriptions = new Subscriptions();
    private final ListView<Line> list = new ListView<>();
    private final SentencePane lookingAhead = new SentencePane();
    private final VBox root = new VBox(Labels.section("Entities"), list, lookingAhead);
    private boolean following;

    public EntityList(Workbench workbench) {
        this.workbench = workbench;
        root.setId("entities");
        Theme.style(root, EntityList.class, "model.css");
        VBox.setVgrow(list, Priority.ALWAYS);
        list.setAccessibleText("Entities");
        list.setPlaceholder(Labels.hint("Drag one from below."));
        list.setCellFactory(view -> new LineCell());
        list.getSelectionModel().selectedItemProperty().subscribe(line -> {
            if (!following && line != null) {
                workbench.select(new Item.OfEntity(line.name()));
            }
        });
        subscriptions.follow(workbench.projectProperty(), this::showProject);
        subscriptions.follow(workbench.selectionProperty(), selection -> showSelection());
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void close() {
        subscriptions.close();
    }

    /** The horizon and the growth, with what holds while they are not stated. */
    static List<Sentence> lookingAhead(ApplicationModel model, Consumer<Edit> editor) {
        BiFunction<FactKey, Double, Blank> blank = (key, usual) ->
                Blank.ofFact(key, model.fact(key).or(() -> Optional.of(Fact.assumed(usual, usual, usual))), editor);
        return List.of(
                Sentence.heading("Looking ahead"),
                Sentence.of("Forecast for {}", blank.apply(FactKey.HORIZON, Population.YEAR)),
                Sentence.of("Growing {} a year", blank.apply(FactKey.GROWTH, 0.0)));
    }

    private void showProject(Project project) {
        List<Line> lines = project.entities().stream()
                .map(entity -> new Line(entity.name(), new EntitySummary(project, entity).size()))
                .toList();
        following = true;
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
        }
        showSelection();
        lookingAhead.show(lookingAhead(project.model(), workbench::editOrRefuse));
    }

    private void showSelection() {
        following = true;
        int index = workbench
                .selectedEntity()
                .map(workbench.project().entities()::indexOf)
                .orElse(-1);
        if (index < 0) {
            list.getSelectionModel().clearSelection();
        } else if (index != list.getSelectionModel().getSelectedIndex()) {
            ListViews.choose(list, index);
        }
        following = false;
    }

    private static final class LineCell extends ListCell<Line> {
        LineCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null ? null : Labels.rowWithFigure(new Label(line.name()), new Label(line.size())));
            setAccessibleText(line == null ? null : line.name() + ", " + line.size());
        }
    }
}
