package keywright.app.canvas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyEvent;
import keywright.app.ui.Item;
import keywright.app.ui.SelectedItems;
import keywright.app.ui.Workbench;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.GroupFrame;
import keywright.design.diagram.KeyspaceFrame;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.SavedLayout;
import keywright.design.diagram.card.TableCard;
import keywright.design.diagram.figure.Box;
import keywright.design.edits.ColumnDesign;
import keywright.design.edits.SelectedParts;
import keywright.design.project.Edit;

/** The keys that work while the canvas has the focus: arrows walk the diagram and, with Alt, move what is selected. */
final class CanvasKeys {
    private static final int NUDGE = 8;

    private final GestureContext surface;
    private final CanvasModel board;
    private final Workbench workbench;
    private final Runnable delete;

    CanvasKeys(GestureContext surface, Runnable delete) {
        this.delete = delete;
        this.surface = surface;
        board = surface.board();
        workbench = board.workbench();
    }

    void pressed(KeyEvent event) {
        if (event.isShortcutDown() || event.isShiftDown()) {
            return;
        }
        switch (event.getCode()) {
            case UP -> arrow(event, 0, -1);
            case DOWN -> arrow(event, 0, 1);
            case LEFT -> arrow(event, -1, 0);
            case RIGHT -> arrow(event, 1, 0);
            case BACK_SPACE -> delete.run();
            case ESCAPE -> workbench.select(SelectedItems.NONE);
            case ENTER -> board.lead().ifPresent(workbench.openRequests()::send);
            case SPACE -> board.column().map(ColumnDesign::flip).ifPresentOrElse(workbench::edit, this::foldGroup);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void foldGroup() {
        if (board.lead().filter(Item.OfGroup.class::isInstance).isPresent()) {
            surface.toggleFold();
        }
    }

    private void arrow(KeyEvent event, int across, int down) {
        if (event.isAltDown()) {
            move(across, down);
        } else {
            (down == 0
                            ? walk(
                                    holders(),
                                    board.lead()
                                            .flatMap(SelectionMapping::holderOf)
                                            .map(SelectionMapping::of),
                                    across)
                            : walk(lines(), board.lead(), down))
                    .ifPresent(workbench::select);
        }
    }

    private void move(int across, int down) {
        SelectedParts selected = board.selected();
        if (board.column().isPresent() && down != 0) {
            Edit step = ColumnDesign.step(board.column().get(), down);
            surface.explainingKeyChange(() -> workbench.edit(step));
        } else if (!selected.elements().isEmpty()) {
            Diagram moved = board.diagram().moving(Set.copyOf(selected.elements()), across * NUDGE, down * NUDGE);
            workbench.edit(SavedLayout.of(moved, "Move " + selected.noun()));
        }
    }

    private static Optional<Item> walk(List<Item> items, Optional<Item> from, int steps) {
        int next = from.map(item -> items.indexOf(item) + steps).orElse(0);
        return next >= 0 && next < items.size() ? Optional.of(items.get(next)) : Optional.empty();
    }

    /** Each keyspace, its groups with their cards, and then its other cards, in reading order. */
    private List<Item> holders() {
        Diagram diagram = board.diagram();
        List<PlacedCard> cards = diagram.cards().stream()
                .sorted(Comparator.comparing(
                        PlacedCard::box, Comparator.comparingInt(Box::y).thenComparingInt(Box::x)))
                .toList();
        List<Item> items = new ArrayList<>();
        for (KeyspaceFrame frame : diagram.frames()) {
            items.add(SelectionMapping.of(frame.element()));
            for (GroupFrame group : diagram.groups()) {
                if (group.element().keyspace().equals(frame.keyspace())) {
                    items.add(SelectionMapping.of(group.element()));
                    cards.stream()
                            .filter(card -> card.groupElement().equals(Optional.of(group.element())))
                            .forEach(card -> items.add(SelectionMapping.of(card.element())));
                }
            }
            cards.stream()
                    .filter(card -> frame.keyspace().equals(card.keyspace()) && card.group() == null)
                    .forEach(card -> items.add(SelectionMapping.of(card.element())));
        }
        cards.stream()
                .filter(card -> card.keyspace() == null)
                .forEach(card -> items.add(SelectionMapping.of(card.element())));
        return items;
    }

    /** The same, with each table followed by its columns. */
    private List<Item> lines() {
        List<Item> items = new ArrayList<>();
        for (Item holder : holders()) {
            items.add(holder);
            if (SelectionMapping.elementOf(holder)
                            .flatMap(board.diagram()::card)
                            .map(PlacedCard::card)
                            .orElse(null)
                    instanceof TableCard card) {
                card.entries().forEach(entry -> items.add(new Item.OfColumn(card.table(), entry.column())));
            }
        }
        return items;
    }
}
