package keywright.app.canvas;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import keywright.app.ui.Item;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Workbench;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.GroupFrame;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.SavedLayout;
import keywright.design.diagram.Statuses;
import keywright.design.edits.ColumnAddress;
import keywright.design.edits.LayoutDesign;
import keywright.design.edits.SelectedParts;
import keywright.design.project.CanvasElement;
import keywright.design.project.CanvasLayout;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.project.TableGroup;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.types.Identifier;

/** The open project as a diagram, and what is selected in it. It holds no control. */
final class CanvasModel implements AutoCloseable {
    private final Workbench workbench;
    private final BiFunction<Project, Statuses, Diagram> sketch;
    private final ReadOnlyObjectWrapper<Diagram> diagram = new ReadOnlyObjectWrapper<>(Diagram.EMPTY);
    private final ReadOnlyObjectWrapper<SelectedParts> selected =
            new ReadOnlyObjectWrapper<>(new SelectedParts(List.of(), List.of()));
    private final Subscriptions subscriptions = new Subscriptions();

    /** The diagram follows the project only while it is on show. */
    CanvasModel(Workbench workbench, BiFunction<Project, Statuses, Diagram> sketch, ObservableValue<Boolean> onShow) {
        this.sketch = sketch;
        this.workbench = workbench;
        subscriptions.followAll(
                () -> {
                    if (onShow.getValue()) {
                        diagram.set(sketch.apply(project(), workbench.statuses()));
                    }
                },
                onShow,
                workbench.projectProperty(),
                workbench.reviewProperty());
        subscriptions.followAll(
                () -> selected.set(SelectionMapping.partsOf(workbench.selection(), diagram())),
                diagram,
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

    SelectedParts selected() {
        return selected.get();
    }

    ObservableValue<SelectedParts> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    /** The item picked last, if it is on the canvas. */
    Optional<Item> lead() {
        return workbench
                .selection()
                .lead()
                .filter(item -> SelectionMapping.boxOf(item, diagram()).isPresent());
    }

    /** The selected table, or the selected column's. */
    Optional<Table> table() {
        return workbench.selectedTable();
    }

    Optional<ColumnAddress> column() {
        return lead().flatMap(SelectionMapping::columnOf);
    }

    /** The group that the selection is or lies in. */
    Optional<GroupFrame> group() {
        return workbench
                .selection()
                .lead()
                .flatMap(SelectionMapping::holderOf)
                .flatMap(element -> diagram().group(element).or(() -> diagram().groupOf(element)));
    }

    /** The keyspace that the selection is or lies in. */
    Optional<Identifier> keyspace() {
        return lead().flatMap(SelectionMapping::holderOf)
                .flatMap(element -> element instanceof CanvasElement.OfKeyspace keyspace
                        ? Optional.of(keyspace.name())
                        : diagram().card(element).map(PlacedCard::keyspace))
                .or(() -> group().map(group -> group.element().keyspace()));
    }

    /** A condition that is tested again whenever the project or the selection changes. */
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

    /** The same edit, with everything on the canvas staying where it is. */
    Edit pinning(Edit edit) {
        return SavedLayout.pinning(diagram(), edit);
    }

    /** The same edit, for groups that may only have been proposed so far. */
    Edit withGroupsSaved(Edit edit) {
        return SavedLayout.withGroups(diagram(), edit);
    }

    /** The diagram that an edit would give. */
    Diagram after(Edit edit) {
        return sketch.apply(edit.applyTo(project(), Ids.after(project().schema())), workbench.statuses());
    }

    /** Makes an edit that adds things, and selects them. Everything else stays where it is, in the file too. */
    boolean add(Edit edit) {
        Project before = project();
        if (!workbench.edit(pinning(LayoutDesign.shown(intoGroups(edit))))) {
            return false;
        }
        workbench.select(SelectionMapping.selectionOf(gistOf(SelectedParts.added(before, project()))));
        return true;
    }

    @Override
    public void close() {
        subscriptions.close();
    }

    /** A new table joins the open group that it is dropped in or, if it is not dropped, the one that has the selection. */
    private Edit intoGroups(Edit addition) {
        Diagram shown = diagram();
        Optional<GroupFrame> selectedGroup = group();
        return new Edit(addition.label(), (before, ids) -> {
            Project after = addition.applyTo(before, ids);
            CanvasLayout layout = after.layout();
            for (CanvasElement.OfTable card :
                    SelectedParts.added(before, after).elements(CanvasElement.OfTable.class)) {
                Identifier keyspace =
                        TableEdits.existing(after.schema(), card.id()).keyspace();
                TableGroup group = layout.positionOf(card)
                        .map(corner -> shown.groupAt(corner.x(), corner.y()))
                        .orElse(selectedGroup)
                        .filter(frame ->
                                !frame.folded() && frame.element().keyspace().equals(keyspace))
                        .map(GroupFrame::group)
                        .orElse(null);
                layout = layout.grouping(List.of(card.id()), group);
            }
            return after.withLayout(layout);
        });
    }

    /** The added parts that the user asked for, without the keyspace or types that were added to support them. */
    private static SelectedParts gistOf(SelectedParts added) {
        if (!added.columns().isEmpty()) {
            return new SelectedParts(List.of(), added.columns());
        }
        List<CanvasElement> cards = added.elements().stream()
                .filter(element -> !(element instanceof CanvasElement.OfKeyspace))
                .toList();
        return cards.isEmpty() ? added : new SelectedParts(cards, List.of());
    }
}
