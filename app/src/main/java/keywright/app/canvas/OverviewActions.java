package keywright.app.canvas;

import static java.util.stream.Collectors.toSet;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import keywright.app.ui.Action;
import keywright.app.ui.Item;
import keywright.app.ui.MenuSection;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.GroupFrame;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.card.TableCard;
import keywright.design.diagram.figure.Box;
import keywright.design.edits.GroupDesign;
import keywright.design.edits.LayoutDesign;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Position;
import keywright.design.project.TableGroup;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The ways to take in many tables: groups, and showing only keys. */
final class OverviewActions {
    /** The least zoom at which the names of tables can be made out. */
    private static final double NAMES_ZOOM = 0.4;

    private final GestureContext surface;
    private final CanvasModel board;
    private final ObservableValue<Boolean> showsKeysOnly;
    private final Action keysOnly;

    /** For the selected tables or group. */
    final List<Action> forSelection;

    /** For the whole canvas. */
    final List<Action> forAll;

    OverviewActions(GestureContext surface) {
        this.surface = surface;
        board = surface.board();
        showsKeysOnly = board.workbench()
                .projectProperty()
                .map(project -> project.layout().keysOnly());
        keysOnly = Action.of(MenuSection.VIEW_ZOOM, "Show keys only", this::toggleKeysOnly)
                .withLabel(showsKeysOnly.map(only -> only ? "Show all columns" : "Show keys only"))
                .withShortcut("Shortcut+8")
                .enabledWhen(board.when(() -> board.diagram().bounds().isPresent() || showsKeysOnly.getValue()));
        forSelection = List.of(
                arranging("Group", this::group, () -> !selectedTables().isEmpty())
                        .withShortcut("Shortcut+G"),
                arranging("Ungroup", this::ungroup, () -> board.group().isPresent())
                        .withShortcut("Shortcut+Shift+G"),
                arranging(
                        "Fold or unfold group",
                        surface::toggleFold,
                        () -> board.group().isPresent()));
        forAll = List.of(
                keysOnly,
                foldingAll("Fold all groups", true),
                foldingAll("Unfold all groups", false),
                arranging(
                        "Group by name",
                        () -> layOut(GroupDesign.byName()),
                        () -> board.project().schema().tables().size() > 1));
    }

    List<Action> all() {
        return Stream.concat(forSelection.stream(), forAll.stream()).toList();
    }

    /** The switch in the canvas's corner. */
    Button keysOnlySwitch() {
        Button button = keysOnly.button("Keys only");
        button.getStyleClass().addAll(Styles.FLAT, "keys-only");
        button.graphicProperty()
                .bind(showsKeysOnly.map(only -> new FontIcon(only ? Feather.CHECK_SQUARE : Feather.SQUARE)));
        return button;
    }

    private Action arranging(String label, Runnable effect, BooleanSupplier possible) {
        return Action.of(MenuSection.DESIGN_GROUPS, label, effect).enabledWhen(board.when(possible));
    }

    private Action foldingAll(String label, boolean folded) {
        Supplier<List<CanvasElement.OfGroup>> others = () -> board.diagram().groups().stream()
                .filter(group -> group.folded() != folded)
                .map(GroupFrame::element)
                .toList();
        return arranging(
                label,
                () -> layOut(board.withGroupsSaved(GroupDesign.fold(others.get(), folded))),
                () -> !others.get().isEmpty());
    }

    /** With keys only, it shows as many tables as stay readable. With all columns, it returns to the selection. */
    private void toggleKeysOnly() {
        boolean only = !showsKeysOnly.getValue();
        layOut(LayoutDesign.showKeysOnly(only));
        Optional<Item> selected = board.workbench().selection().lead();
        if (!only) {
            selected.ifPresent(surface::goTo);
        } else if (surface.viewport().zoom() < NAMES_ZOOM) {
            board.diagram().bounds().ifPresent(all -> surface.viewport().fit(all, NAMES_ZOOM, 1));
            selected.flatMap(item -> SelectionMapping.placeOf(item, board.diagram()))
                    .ifPresent(surface.viewport()::reveal);
        }
    }

    private void layOut(Edit edit) {
        if (board.workbench().edit(edit)) {
            board.diagram().bounds().ifPresent(surface.viewport()::fit);
        }
    }

    /** Those in the keyspace of the last one, since a group lies within a keyspace. */
    private List<PlacedCard> selectedTables() {
        Optional<Identifier> keyspace = board.keyspace();
        return board.selected().elements().stream()
                .flatMap(element -> board.diagram().card(element).stream())
                .filter(card -> card.table().isPresent() && keyspace.equals(Optional.ofNullable(card.keyspace())))
                .toList();
    }

    /** Tables that stand together stay where they are. Others are gathered beside the first. */
    private void group() {
        Diagram diagram = board.diagram();
        List<PlacedCard> cards = selectedTables();
        CanvasElement.OfGroup group = freeGroupIn(board.keyspace().orElseThrow());
        Set<CanvasElement> members =
                diagram.carriedBy(cards.stream().map(PlacedCard::element).collect(toSet()));
        Box room = Box.around(cards.stream().map(PlacedCard::box).toList()).orElseThrow();
        boolean scattered = diagram.cards().stream()
                .anyMatch(
                        card -> !members.contains(card.element()) && card.box().intersects(room));
        Map<CanvasElement, Position> staying = new HashMap<>(diagram.positions());
        staying.keySet()
                .retainAll(scattered ? diagram.carriedBy(Set.of(cards.get(0).element())) : members);
        Edit edit = Edit.ofAll(
                "Group",
                List.of(
                        GroupDesign.put("Group", idsOf(cards), new TableGroup(group.name(), false)),
                        LayoutDesign.move("Group", staying)));
        if (board.workbench().edit(board.pinning(edit))) {
            board.workbench().select(SelectionMapping.of(group));
            surface.names().open(SelectionMapping.of(group));
        }
    }

    private CanvasElement.OfGroup freeGroupIn(Identifier keyspace) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> new CanvasElement.OfGroup(keyspace, "Group " + number))
                .filter(group -> board.diagram().group(group).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** Takes the selected tables out of their groups, or else dissolves the selected group. */
    private void ungroup() {
        List<TableId> tables = board.table().isEmpty()
                ? board.group().stream()
                        .flatMap(group -> group.tables().stream())
                        .map(GroupFrame.Member::table)
                        .toList()
                : Stream.concat(board.table().map(Table::id).stream(), idsOf(selectedTables()).stream())
                        .toList();
        board.workbench().edit(board.pinning(GroupDesign.ungroup(tables)));
    }

    private static List<TableId> idsOf(List<PlacedCard> cards) {
        return cards.stream()
                .flatMap(card -> card.table().stream())
                .map(TableCard::table)
                .toList();
    }
}
