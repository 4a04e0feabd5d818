package keywright.app.canvas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import keywright.app.ui.Item;
import keywright.app.ui.Notice;
import keywright.app.ui.Tone;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.KeyspaceFrame;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.Snap;
import keywright.design.diagram.card.TableCard;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.edits.KeyspaceDesign;
import keywright.design.edits.LayoutDesign;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.design.project.Position;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Carries a new keyspace, table, user type or query from the palette to its place. */
final class ElementDrag implements Gesture {
    private static final int OUTLINE_WIDTH = 248;
    private static final int OUTLINE_HEIGHT = 96;
    private static final int GRIP = 17;

    private final GestureContext surface;
    private final PaletteItem addition;
    private @Nullable Edit edit;
    private @Nullable String objection;

    /** Where to put a new table, if the query is dropped on empty canvas. */
    private @Nullable Position newTable;

    /** The draft table under the dragged query, whose key the query will decide. */
    private @Nullable TableId draft;

    ElementDrag(GestureContext surface, PaletteItem addition) {
        this.surface = surface;
        this.addition = addition;
    }

    @Override
    public void moveTo(Point2D pointer) {
        edit = null;
        objection = null;
        newTable = null;
        draft = null;
        surface.overlay().hush();
        List<Figure> marks = new ArrayList<>();
        if (surface.viewport().shows(pointer)) {
            Point2D point = surface.viewport().fromScene(pointer);
            Box outline = addition instanceof PaletteItem.OfQuery ? aimAtTable(point, marks) : aimAtSpace(point, marks);
            if (objection != null) {
                surface.overlay().say(objection, Tone.ERROR, surface.viewport().inScene(outline));
            }
        }
        surface.view().show(surface.board().diagram(), marks);
        surface.overlay()
                .carry(
                        newTable == null ? addition.title() : "Query, with a table for it",
                        objection == null ? "adrift" : "refused",
                        pointer);
    }

    @Override
    public void drop() {
        if (objection != null) {
            surface.workbench().notices().show(Notice.warning(objection));
        } else if (edit != null) {
            surface.addAndName(edit);
        } else if (draft != null) {
            surface.workbench().select(new Item.OfTable(draft));
            surface.describeQuery(UnaryOperator.identity());
        } else if (newTable != null) {
            Position position = newTable;
            surface.describeQuery(adding -> LayoutDesign.tableAt(position, adding));
        }
    }

    private Box aimAtSpace(Point2D point, List<Figure> marks) {
        Diagram diagram = surface.board().diagram();
        Box wanted = new Box(
                (int) point.getX() - OUTLINE_WIDTH / 2, (int) point.getY() - GRIP, OUTLINE_WIDTH, OUTLINE_HEIGHT);
        Snap snap =
                Snap.of(wanted, diagram.cards().stream().map(PlacedCard::box).toList(), GRIP);
        Optional<KeyspaceFrame> home =
                diagram.frames().stream().min(Comparator.comparingDouble(frame -> distance(frame.box(), point)));
        Identifier keyspace = home.map(KeyspaceFrame::keyspace)
                .orElseGet(
                        () -> KeyspaceDesign.firstName(surface.board().project().schema()));
        Position position = new Position(snap.box().x(), snap.box().y());
        if (addition instanceof PaletteItem.OfQuery) {
            newTable = position;
        } else {
            edit = LayoutDesign.at(position, addition.edit(keyspace, null));
        }
        marks.addAll(snap.guides());
        marks.add(new Figure.Plate(snap.box(), 8, "drop-outline"));
        if (!(addition instanceof PaletteItem.OfKeyspace)) {
            home.ifPresent(frame -> marks.add(new Figure.Plate(frame.box(), 12, "selected-outline")));
        }
        return snap.box();
    }

    private Box aimAtTable(Point2D point, List<Figure> marks) {
        PlacedCard placed =
                surface.board().diagram().cardAt(point.getX(), point.getY()).orElse(null);
        TableCard card = placed == null ? null : placed.table().orElse(null);
        if (placed == null || card == null) {
            return aimAtSpace(point, marks);
        }
        if (TableEdits.existing(surface.board().project().schema(), card.table())
                .isDraft()) {
            draft = card.table();
        } else {
            edit = QueryDesign.add(card.table());
            objection = surface.board().objectionTo(edit).orElse(null);
        }
        marks.add(new Figure.Plate(placed.box(), 8, "drop-outline"));
        return placed.box();
    }

    private static double distance(Box box, Point2D point) {
        return point.distance(
                Math.max(box.x(), Math.min(point.getX(), box.right())),
                Math.max(box.y(), Math.min(point.getY(), box.bottom())));
    }
}
