package keywright.app.canvas;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import keywright.app.ui.Item;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Workbench;
import keywright.design.ColumnAddress;
import keywright.design.Parts;
import keywright.design.Placing;
import keywright.diagnostics.Refusal;
import keywright.diagram.Diagram;
import keywright.diagram.Placed;
import keywright.diagram.Sketcher;
import keywright.project.Edit;
import keywright.project.Element;
import keywright.project.Project;
import keywright.schema.Ids;
import keywright.schema.Table;
import keywright.types.Identifier;

/** The open project as a diagram, and what is selected in it. It holds no control. */
final class Board implements AutoCloseable {
    private final Workbench workbench;
    private final Sketcher sketcher = new Sketcher();
    private final ReadOnlyObjectWrapper<Diagram> diagram = new ReadOnlyObjectWrapper<>(Diagram.EMPTY);
    private final ReadOnlyObjectWrapper<Parts> selected = new ReadOnlyObjectWrapper<>(new Parts(List.of(), List.of()));
    private final Subscriptions subscriptions = new Subscriptions();

    Board(Workbench workbench) {
        this.workbench = workbench;
        subscriptions.followAll(
                () -> diagram.set(sketcher.sketch(project(), workbench.statuses())),
                workbench.projectProperty(),
                workbench.reviewProperty());
        subscriptions.followAll(
                () -> selected.set(Items.partsOf(workbench.selection(), project())),
                workbench.projectProperty(),
                workbench.selectionProperty());
    }

    Workbench workbench() {
        return workbench;
    }

    Project project() {
        return workbench.project();
    }

    Diagram diagram() {
        return diagram.get();
    }

    ObservableValue<Diagram> diagramProperty() {
        return diagram.getReadOnlyProperty();
    }

    Parts selected() {
        return selected.get();
    }

    ObservableValue<Parts> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    /** The item picked last, if it is on the canvas. */
    Optional<Item> lead() {
        return workbench
                .selection()
                .lead()
                .filter(item -> Items.boxOf(item, diagram()).isPresent());
    }

    /** The selected table, or the selected column's. */
    Optional<Table> table() {
        return workbench.selectedTable();
    }

    Optional<ColumnAddress> column() {
        return lead().flatMap(Items::columnOf);
    }

    /** The keyspace that the selection is or lies in. */
    Optional<Identifier> keyspace() {
        return lead().flatMap(Items::holderOf)
                .flatMap(element -> element instanceof Element.OfKeyspace keyspace
                        ? Optional.of(keyspace.name())
                        : diagram().card(element).map(Placed::keyspace));
    }

    /** Whether something holds of the project and the selection, as they change. */
    ObservableValue<Boolean> when(BooleanSupplier condition) {
        return Bindings.createBooleanBinding(condition::getAsBoolean, diagram, selected, workbench.selectionProperty());
    }

    /** Why an edit would be refused, if it would be. */
    Optional<String> objectionTo(Edit edit) {
        try {
            edit.applyTo(project(), Ids.after(project().schema()));
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal.diagnostic().message());
        }
    }

    /** Makes an edit that adds things, and selects them. Everything else stays where it is, in the file too. */
    boolean add(Edit edit) {
        Project before = project();
        if (!workbench.edit(Placing.pinning(diagram().positions(), edit))) {
            return false;
        }
        workbench.select(Items.selectionOf(gistOf(Parts.added(before, project()))));
        return true;
    }

    @Override
    public void close() {
        subscriptions.close();
    }

    /** What was asked for, without the keyspace or the types that had to come with it. */
    private static Parts gistOf(Parts added) {
        if (!added.columns().isEmpty()) {
            return new Parts(List.of(), added.columns());
        }
        List<Element> cards = added.elements().stream()
                .filter(element -> !(element instanceof Element.OfKeyspace))
                .toList();
        return cards.isEmpty() ? added : new Parts(cards, List.of());
    }
}
