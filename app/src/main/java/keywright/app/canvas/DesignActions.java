package keywright.app.canvas;

import static keywright.app.ui.MenuSection.COLUMN;
import static keywright.app.ui.MenuSection.DESIGN_ADD;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Labels;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.design.edits.ColumnAddress;
import keywright.design.edits.ColumnDesign;
import keywright.design.edits.ColumnSlot;
import keywright.design.edits.DerivedColumn;
import keywright.design.edits.KeyZone;
import keywright.design.edits.KeyspaceDesign;
import keywright.design.edits.TableTemplate;
import keywright.design.edits.TypeDesign;
import keywright.design.edits.ViewDesign;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** The menu and keyboard ways to do what the palette and the drags do. */
final class DesignActions {
    private final GestureContext surface;
    private final CanvasModel board;
    private final Dialogs dialogs;

    /** What can be added anywhere. */
    final List<Action> additions;

    final List<Action> forTable;
    final List<Action> forColumn;
    final Action addTable;

    DesignActions(GestureContext surface, Dialogs dialogs) {
        this.surface = surface;
        this.dialogs = dialogs;
        board = surface.board();
        addTable = Action.of(DESIGN_ADD, "Add table", () -> add(new PaletteItem.OfTable(TableTemplate.EMPTY)))
                .withShortcut("Shortcut+Shift+T");
        additions = List.of(
                Action.of(DESIGN_ADD, "Add keyspace", () -> add(new PaletteItem.OfKeyspace())),
                addTable,
                Action.of(DESIGN_ADD, "Add table from a shape…", this::chooseShape),
                Action.of(DESIGN_ADD, "Add user type", () -> add(new PaletteItem.OfUserType())));
        forTable = List.of(
                onTable(DESIGN_ADD, "Add column", table -> add(new DragPayload.OfType(NativeType.TEXT)))
                        .withShortcut("Shortcut+L"),
                onTable(
                        DESIGN_ADD,
                        "Add time bucket",
                        table -> add(new DragPayload.Derived(DerivedColumn.TIME_BUCKET))),
                onTable(DESIGN_ADD, "Add shard", table -> add(new DragPayload.Derived(DerivedColumn.SHARD))),
                onTable(DESIGN_ADD, "Add query", table -> add(new PaletteItem.OfQuery())),
                onTable(DESIGN_ADD, "Add materialized view", table -> surface.addAndName(ViewDesign.add(table.id()))));
        forColumn = List.of(
                moveTo("Move to the partition key", KeyZone.PARTITION_KEY).withShortcut("Shortcut+Shift+K"),
                moveTo("Move to the clustering columns", KeyZone.CLUSTERING).withShortcut("Shortcut+Shift+C"),
                moveTo("Move out of the key", KeyZone.COLUMNS).withShortcut("Shortcut+Shift+X"),
                onColumn("Move column up", column -> ColumnDesign.step(column, -1))
                        .withShortcut("Alt+Up"),
                onColumn("Move column down", column -> ColumnDesign.step(column, 1))
                        .withShortcut("Alt+Down"),
                onColumn("Flip clustering order", ColumnDesign::flip)
                        .enabledWhen(inZone(zone -> zone == KeyZone.CLUSTERING)),
                onColumn("Make static or regular", column -> ColumnDesign.setStatic(column, !isStatic(column)))
                        .enabledWhen(inZone(zone -> !zone.isKey())),
                onColumn("Add index", ColumnDesign::addIndex));
    }

    List<Action> all() {
        return Stream.of(additions, forTable, forColumn).flatMap(List::stream).toList();
    }

    /** Adds something to the selected keyspace, or for the selected table. */
    void add(PaletteItem addition) {
        if (addition instanceof PaletteItem.OfQuery && board.table().stream().allMatch(Table::isDraft)) {
            surface.describeQuery(UnaryOperator.identity());
            return;
        }
        Identifier keyspace = board.keyspace()
                .orElseGet(() -> KeyspaceDesign.firstName(board.project().schema()));
        attempt(() -> surface.addAndName(
                addition.edit(keyspace, board.table().map(Table::id).orElse(null))));
    }

    /** Adds to the selected table a column, or else a bucket or shard as the last part of its partition key. */
    void add(DragPayload payload) {
        if (board.lead().flatMap(SelectionMapping::elementOf).orElse(null) instanceof CanvasElement.OfType type
                && payload instanceof DragPayload.OfType field) {
            board.workbench().edit(TypeDesign.addField(type, field.type()));
            return;
        }
        attempt(() -> {
            Table table = board.table()
                    .orElseThrow(() -> new Refusal(
                            ErrorCode.MISSING_INPUT, "No table is selected.", "Select one, or drag this onto one."));
            if (payload instanceof DragPayload.Derived) {
                Edit derive = payload.into(board.project(), table.id(), ColumnSlot.endOf(KeyZone.PARTITION_KEY), 0);
                surface.explainingKeyChange(() -> board.add(derive));
            } else {
                surface.addAndName(payload.into(board.project(), table.id(), ColumnSlot.endOf(KeyZone.COLUMNS), 0));
            }
        });
    }

    private void attempt(Runnable addition) {
        try {
            addition.run();
        } catch (Refusal refusal) {
            board.workbench().notices().show(Notice.warning(refusal.diagnostic().message()));
        }
    }

    private void chooseShape() {
        ComboBox<TableTemplate> shapes = new ComboBox<>();
        shapes.getItems()
                .addAll(Stream.of(TableTemplate.values())
                        .filter(shape -> shape != TableTemplate.EMPTY)
                        .toList());
        shapes.getSelectionModel().selectFirst();
        Label description = Labels.hint("");
        description.textProperty().bind(shapes.valueProperty().map(TableTemplate::description));
        dialogs.form("Add table from a shape", "Add")
                .field("Shape", shapes)
                .wide(description)
                .show(() -> Platform.runLater(() -> add(new PaletteItem.OfTable(shapes.getValue()))));
    }

    private Action onTable(MenuSection section, String label, Consumer<Table> effect) {
        return Action.of(section, label, () -> board.table().ifPresent(effect))
                .enabledWhen(board.when(() -> board.table().isPresent()));
    }

    private Action onColumn(String label, Function<ColumnAddress, Edit> edit) {
        Runnable change = () -> board.column().map(edit).ifPresent(board.workbench()::edit);
        return Action.of(COLUMN, label, () -> surface.explainingKeyChange(change))
                .enabledWhen(inZone(zone -> true));
    }

    private Action moveTo(String label, KeyZone destination) {
        return onColumn(label, column -> ColumnDesign.move(column, ColumnSlot.endOf(destination)))
                .enabledWhen(inZone(zone -> zone != destination));
    }

    private ObservableValue<Boolean> inZone(Predicate<KeyZone> test) {
        return board.when(() -> board.column()
                .flatMap(column -> board.table()
                        .filter(table -> table.has(column.column()))
                        .map(table -> ColumnSlot.of(table, column.column()).zone()))
                .filter(test)
                .isPresent());
    }

    private boolean isStatic(ColumnAddress column) {
        return column.in(board.project().schema()).filter(Column::isStatic).isPresent();
    }
}
