package keywright.design.edits;

import java.util.Map;
import java.util.function.Predicate;
import keywright.design.project.CanvasElement;
import keywright.design.project.CanvasLayout;
import keywright.design.project.Edit;
import keywright.design.project.Position;
import keywright.design.project.Project;

/** Edits of where things stand on the canvas. */
public final class LayoutDesign {
    private LayoutDesign() {}

    public static Edit move(String label, Map<CanvasElement, Position> positions) {
        return new Edit(
                label,
                (project, ids) ->
                        project.withLayout(project.layout().with(positions).keeping(project::has)));
    }

    /** Extends an edit so that it first saves every element's present position, in the same undo step. */
    public static Edit pinning(Map<CanvasElement, Position> positions, Edit edit) {
        return new Edit(
                edit.label(),
                (project, ids) ->
                        edit.applyTo(project.withLayout(project.layout().with(positions)), ids));
    }

    /** An edit that adds something, with what it adds put at a position. */
    public static Edit at(Position position, Edit addition) {
        return at(position, addition, element -> true);
    }

    /** The same for only the table that it adds, so that a query which comes with it stands above it. */
    public static Edit tableAt(Position position, Edit addition) {
        return at(position, addition, CanvasElement.OfTable.class::isInstance);
    }

    private static Edit at(Position position, Edit addition, Predicate<CanvasElement> placed) {
        return new Edit(addition.label(), (project, ids) -> {
            Project added = addition.applyTo(project, ids);
            CanvasLayout layout = added.layout();
            for (CanvasElement element : SelectedParts.added(project, added).elements()) {
                layout = placed.test(element) ? layout.with(element, position) : layout;
            }
            return added.withLayout(layout);
        });
    }
}
