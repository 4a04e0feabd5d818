package keywright.app.canvas;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import keywright.app.ui.Notice;
import keywright.app.ui.Tone;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.card.CardLine;
import keywright.design.diagram.card.TableCard;
import keywright.design.diagram.card.TypeCard;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.edits.ColumnSlot;
import keywright.design.edits.KeyZone;
import keywright.design.edits.TypeDesign;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import org.jspecify.annotations.Nullable;

/** Carries a column, a type, a time bucket or a shard to a place in a table, and says what dropping it there would do. */
final class ColumnDrag implements Gesture {
    /** How far outside a card the pointer still counts as over it. */
    private static final int REACH = 10;

    private record Target(PlacedCard placed, @Nullable ColumnSlot slot, int size) {
        @Nullable
        TableId table() {
            return placed.card() instanceof TableCard card ? card.table() : null;
        }
    }

    private final GestureContext surface;
    private final DragPayload payload;
    private final Project project;
    private final Diagram diagram;
    private @Nullable Target target;
    private @Nullable Edit edit;
    private @Nullable String objection;
    private int size;

    ColumnDrag(GestureContext surface, DragPayload payload) {
        this.surface = surface;
        this.payload = payload;
        project = surface.board().project();
        diagram = surface.board().diagram();
    }

    @Override
    public void moveTo(Point2D pointer) {
        Target next =
                surface.viewport().shows(pointer) ? targetAt(surface.viewport().fromScene(pointer)) : null;
        if (!Objects.equals(next, target)) {
            target = next;
            edit = null;
            objection = null;
            surface.clearAway();
            if (next != null) {
                preview(next);
            }
        }
        surface.overlay().carry(payload.label(project, next == null ? null : next.table(), size), chipStyle(), pointer);
    }

    @Override
    public void resize(int steps) {
        if (payload instanceof DragPayload.Derived derived && target != null) {
            derived.sizes(project, target.table()).ifPresent(sizes -> size = sizes.within(size + steps));
        }
    }

    @Override
    public void drop() {
        if (objection != null) {
            surface.workbench().notices().show(Notice.warning(objection));
        } else if (edit == null || target == null) {
            explainMiss();
        } else if (isOwn(target.placed) || target.table() == null) {
            surface.workbench().edit(edit);
        } else if (payload instanceof DragPayload.OfType) {
            surface.addAndName(edit);
        } else {
            surface.board().add(edit);
        }
    }

    private void explainMiss() {
        if (!(payload instanceof DragPayload.Existing)) {
            surface.workbench().notices().show(Notice.info("Drop it on a table to add a column."));
        }
    }

    private @Nullable Target targetAt(Point2D point) {
        // A card that shows only its keys opens in full under the pointer, and stays open while the pointer is on it.
        PlacedCard placed = Optional.ofNullable(target)
                .map(Target::placed)
                .filter(last -> last.box().contains(point.getX(), point.getY()))
                .or(() -> diagram.cardAt(point.getX(), point.getY()))
                .or(() -> diagram.cards().stream()
                        .filter(card -> card.box().grownBy(REACH).contains(point.getX(), point.getY()))
                        .findFirst())
                .map(card -> card.table().map(card::showing).orElse(card))
                .orElse(null);
        if (placed != null && placed.card() instanceof TableCard) {
            return new Target(placed, slotAt(placed, point.getY() - placed.box().y()), size);
        }
        boolean makesField =
                placed != null && placed.card() instanceof TypeCard && payload instanceof DragPayload.OfType;
        return placed != null && makesField ? new Target(placed, null, size) : null;
    }

    /**
     * The slot under the pointer. The gap follows the pointer, so a drag from above pushes the next zone's heading down
     * ahead of it. A pointer that reaches a heading from below or from the side selects that heading's zone.
     */
    private ColumnSlot slotAt(PlacedCard placed, double y) {
        TableCard card = receiving(placed);
        if (isOwn(placed) && y < card.titleBox().bottom()) {
            return new ColumnSlot(KeyZone.PARTITION_KEY, 0);
        }
        ColumnSlot under = card.slotAt(y);
        ColumnSlot last = target != null && target.placed.equals(placed) ? target.slot : null;
        boolean pushes = (last != null && last.zone() == under.zone() && under.index() > 0)
                || placeIn(placed)
                        .filter(from -> from.zone().compareTo(under.zone()) <= 0)
                        .isPresent();
        return card.zoneNamedAt(y)
                .filter(zone -> !pushes)
                .map(zone -> new ColumnSlot(zone, 0))
                .orElse(under);
    }

    /** Where the column was lifted from, if that is in this card. */
    private Optional<ColumnSlot> placeIn(PlacedCard placed) {
        return isOwn(placed) && payload instanceof DragPayload.Existing existing
                ? Optional.of(ColumnSlot.of(
                        TableEdits.existing(project.schema(), existing.address().table()),
                        existing.address().column()))
                : Optional.empty();
    }

    private void preview(Target over) {
        Edit wanted = null;
        try {
            wanted = editFor(over);
            objection = surface.board().objectionTo(wanted).orElse(null);
        } catch (Refusal refusal) {
            objection = refusal.diagnostic().message();
        }
        Box place = showRoom(over);
        Supplier<Bounds> beside = () -> surface.viewport().inScene(place);
        TableId table = over.table();
        if (objection != null) {
            surface.overlay().say(objection, Tone.ERROR, beside.get());
        } else if (wanted != null) {
            edit = wanted;
            if (table != null && over.slot != null && changesKey(over.placed, over.slot)) {
                String hint = payload instanceof DragPayload.Derived ? "Press ↑ or ↓ for another size" : "";
                surface.previewer().forecast(wanted, table, hint, beside);
            }
        }
    }

    private Edit editFor(Target over) {
        if (over.placed.card() instanceof TypeCard card && payload instanceof DragPayload.OfType field) {
            return TypeDesign.addField(card.element(), field.type());
        }
        return payload.into(project, requireNonNull(over.table()), requireNonNull(over.slot), size);
    }

    /** Opens a gap in the card, and returns where it is. */
    private Box showRoom(Target over) {
        if (over.slot == null) {
            surface.view().show(diagram, List.of(new Figure.Plate(over.placed.box(), 8, "drop-outline")));
            return over.placed.box();
        }
        TableCard opened = receiving(over.placed).withGap(over.slot, objection != null);
        surface.view().show(diagram.showing(opened), List.of());
        return over.placed.locate(opened.boxOf(new CardLine.Gap(over.slot.zone(), objection != null)));
    }

    private boolean changesKey(PlacedCard placed, ColumnSlot slot) {
        return placeIn(placed)
                .map(from -> !from.equals(slot)
                        && (from.zone().isKey() || slot.zone().isKey()))
                .orElse(slot.zone().isKey());
    }

    /** A table's card without the column that has been lifted from it. */
    private TableCard receiving(PlacedCard placed) {
        TableCard card = (TableCard) placed.card();
        return isOwn(placed) && payload instanceof DragPayload.Existing existing
                ? card.without(existing.address().column())
                : card;
    }

    private boolean isOwn(PlacedCard placed) {
        return payload instanceof DragPayload.Existing existing
                && placed.element()
                        .equals(new CanvasElement.OfTable(existing.address().table()));
    }

    private String chipStyle() {
        if (objection != null) {
            return "refused";
        }
        return target == null || target.slot == null
                ? "adrift"
                : "to-" + target.slot.zone().name().toLowerCase(Locale.ROOT);
    }
}
