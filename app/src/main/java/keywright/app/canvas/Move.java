package keywright.app.canvas;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;
import keywright.app.ui.Tone;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.GroupFrame;
import keywright.design.diagram.KeyspaceFrame;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.SavedLayout;
import keywright.design.diagram.Snap;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.edits.GroupDesign;
import keywright.design.edits.LayoutDesign;
import keywright.design.edits.SelectedParts;
import keywright.design.edits.TableDesign;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Drags cards and frames. Tables that are let go in another group's or keyspace's frame move into it. */
final class Move implements Gesture {
    private static final double SNAP_REACH = 6;

    /** How far outside its group a table must be, to leave it. */
    private static final int LEEWAY = 24;

    private final GestureContext surface;
    private final Diagram diagram;
    private final SelectedParts parts;
    private final Set<CanvasElement> elements;
    private final CanvasElement held;
    private final Box heldBox;
    private final List<Box> others;
    private final Point2D start;
    private Diagram moved;
    private @Nullable Identifier destination;
    private Optional<GroupFrame> newGroup;
    private final Optional<GroupFrame> ownGroup;

    /** Moves the selected elements, of which the pointer holds one. */
    Move(GestureContext surface, CanvasElement held, Point2D pressedAt) {
        this.surface = surface;
        this.held = held;
        diagram = surface.board().diagram();
        parts = new SelectedParts(surface.board().selected().elements(), List.of());
        elements = Set.copyOf(parts.elements());
        heldBox = diagram.boxOf(held).orElseThrow();
        Set<CanvasElement> carried = diagram.carriedBy(elements);
        others = held instanceof CanvasElement.OfKeyspace
                ? diagram.frames().stream()
                        .filter(frame -> !carried.contains(frame.element()))
                        .map(KeyspaceFrame::box)
                        .toList()
                : held instanceof CanvasElement.OfGroup
                        ? diagram.groups().stream()
                                .filter(group -> !carried.contains(group.element()))
                                .map(GroupFrame::box)
                                .toList()
                        : diagram.cards().stream()
                                .filter(card -> !carried.contains(card.element()))
                                .map(PlacedCard::box)
                                .toList();
        start = surface.viewport().fromScene(pressedAt);
        moved = diagram;
        ownGroup = diagram.groupOf(held);
        newGroup = ownGroup;
    }

    @Override
    public void moveTo(Point2D pointer) {
        Point2D point = surface.viewport().fromScene(pointer);
        Box wanted = heldBox.movedBy((int) (point.getX() - start.getX()), (int) (point.getY() - start.getY()));
        Snap snap =
                Snap.of(wanted, others, (int) (SNAP_REACH / surface.viewport().zoom()));
        moved = diagram.moving(
                elements, snap.box().x() - heldBox.x(), snap.box().y() - heldBox.y());
        Optional<KeyspaceFrame> entered =
                diagram.frameAt(point.getX(), point.getY()).filter(this::isAnotherKeyspace);
        destination = entered.map(KeyspaceFrame::keyspace).orElse(null);
        List<Figure> marks = new ArrayList<>(snap.guides());
        entered.ifPresent(frame -> marks.add(new Figure.Plate(frame.box(), 12, "drop-outline")));
        newGroup = groupFor(point, snap.box());
        if (changesGroup()) {
            newGroup.ifPresent(group -> marks.add(new Figure.Plate(group.box(), 10, "drop-outline")));
            moved = moved.grouping(tables(), null);
        }
        surface.view().show(moved, marks);
        if (destination == null && changesGroup()) {
            String change = newGroup.map(
                            group -> "Join the group " + group.element().name())
                    .orElseGet(() -> "Leave the group "
                            + ownGroup.orElseThrow().element().name());
            surface.overlay().say(change, Tone.NEUTRAL, surface.viewport().inScene(snap.box()));
        } else if (destination == null) {
            surface.overlay().hush();
        } else {
            Optional<String> objection = surface.board().objectionTo(edit());
            Tone tone = objection.isPresent() ? Tone.ERROR : Tone.NEUTRAL;
            surface.overlay()
                    .say(
                            objection.orElse("Move to the keyspace " + destination),
                            tone,
                            surface.viewport().inScene(snap.box()));
        }
    }

    @Override
    public void drop() {
        if (!moved.positions().equals(diagram.positions())) {
            surface.workbench().edit(edit());
        }
    }

    private boolean isAnotherKeyspace(KeyspaceFrame frame) {
        return held instanceof CanvasElement.OfTable
                && !frame.keyspace().equals(diagram.card(held).orElseThrow().keyspace());
    }

    /** The group under the pointer. A table stays in its own while it is near that, or if all the others move with it. */
    private Optional<GroupFrame> groupFor(Point2D pointer, Box box) {
        if (!(held instanceof CanvasElement.OfTable)) {
            return ownGroup;
        }
        return diagram.groupAt(pointer.getX(), pointer.getY())
                .or(() -> ownGroup.filter(group -> group.box().grownBy(LEEWAY).intersects(box)
                        || group.tables().stream()
                                .allMatch(table -> elements.contains(new CanvasElement.OfTable(table.table())))));
    }

    private boolean changesGroup() {
        return !newGroup.equals(ownGroup);
    }

    private Set<CanvasElement> tables() {
        return elements.stream().filter(CanvasElement.OfTable.class::isInstance).collect(toSet());
    }

    private Edit edit() {
        String label = "Move " + parts.noun();
        List<Edit> steps = new ArrayList<>(List.of(SavedLayout.of(moved, label)));
        if (changesGroup()) {
            List<TableId> tables = tables().stream()
                    .map(table -> ((CanvasElement.OfTable) table).id())
                    .toList();
            steps.add(GroupDesign.put(
                    label, tables, newGroup.map(GroupFrame::group).orElse(null)));
            if (newGroup.filter(GroupFrame::folded).isEmpty()) {
                steps.add(LayoutDesign.move(label, moved.positions()));
            }
        }
        if (destination != null) {
            steps.add(TableDesign.move(parts, destination));
        }
        return Edit.ofAll(steps.get(steps.size() - 1).label(), steps);
    }
}
