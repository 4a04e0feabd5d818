package keywright.app.properties;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import keywright.app.ui.FocusScrolling;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Theme;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.language.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The form of whatever was selected last. */
public final class PropertiesPane implements WindowPane {
    private final Workbench workbench;
    private final Subscriptions subscriptions = new Subscriptions();
    private final BooleanProperty allOptions = new SimpleBooleanProperty();
    private final FormView form = new FormView();
    private final ScrollPane scroller = new ScrollPane(form.root());
    private final Node empty = Labels.emptyState("Nothing to edit", "Select a keyspace, table, column, type or query.");
    private final StackPane root;
    private @Nullable Item shown;
    private boolean refreshIsDue;

    public PropertiesPane(Workbench workbench) {
        this.workbench = workbench;

        scroller.setFitToWidth(true);
        HelpTopic.PROPERTIES.attachTo(scroller);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        root = new StackPane(scroller, empty);
        root.getStyleClass().add("properties");
        Theme.style(root, PropertiesPane.class, "properties.css");
        subscriptions.followAll(
                this::refreshSoon, workbench.projectProperty(), workbench.selectionProperty(), allOptions);
        subscriptions.add(workbench.openRequests().subscribe(item -> {
            refresh();
            form.firstControl().ifPresent(first -> FocusScrolling.focus(scroller, first));
        }));
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void close() {
        subscriptions.close();
    }

    /** A rename changes the project and then the selection; the form should see both at once. */
    private void refreshSoon() {
        if (!refreshIsDue) {
            refreshIsDue = true;
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        if (!Objects.equals(shown, workbench.selection().lead().orElse(null))) {
            form.leave();
            scroller.setVvalue(0);
        }
        refreshIsDue = false;
        shown = workbench.selection().lead().orElse(null);
        List<FormRow> rows =
                Optional.ofNullable(shown).flatMap(this::formOf).map(Form::rows).orElse(List.of());
        form.show(rows);
        empty.setVisible(rows.isEmpty());
    }

    private Optional<Form> formOf(Item item) {
        Schema schema = workbench.project().schema();
        if (item instanceof Item.OfKeyspace chosen) {
            return schema.keyspace(chosen.name()).map(keyspace -> new KeyspaceForm(workbench, keyspace));
        }
        if (item instanceof Item.OfTable chosen) {
            return schema.table(chosen.table()).map(table -> new TableForm(workbench, table, allOptions));
        }
        if (item instanceof Item.OfColumn chosen) {
            return schema.table(chosen.table())
                    .filter(table -> table.has(chosen.column()))
                    .map(table -> new ColumnForm(workbench, table, table.column(chosen.column())));
        }
        if (item instanceof Item.OfUserType chosen) {
            return schema.keyspace(chosen.keyspace())
                    .flatMap(keyspace ->
                            keyspace.type(chosen.name()).map(type -> new UserTypeForm(workbench, keyspace, type)));
        }
        return item instanceof Item.OfQuery chosen
                ? workbench.project().query(chosen.name()).map(query -> new QueryForm(workbench, query))
                : Optional.empty();
    }
}
