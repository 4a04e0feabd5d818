package keywright.design.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keywright.design.edits.LayoutDesign;
import keywright.design.project.Edit;
import keywright.design.project.TableGroup;
import keywright.language.schema.TableId;

/** Edits that put a diagram's layout in its project. Until then, what was placed or grouped automatically is in no file. */
public final class SavedLayout {
    private SavedLayout() {}

    /** Saves the groups, and where everything stands. */
    public static Edit of(Diagram diagram, String label) {
        return withGroups(diagram, LayoutDesign.move(label, diagram.positions()));
    }

    /** Extends an edit so that it first saves the whole layout, in the same step of undo. */
    public static Edit pinning(Diagram diagram, Edit edit) {
        return Edit.ofAll(edit.label(), List.of(of(diagram, edit.label()), edit));
    }

    /** Extends an edit so that it first saves only the groups. */
    public static Edit withGroups(Diagram diagram, Edit edit) {
        return new Edit(edit.label(), (project, ids) -> {
            Map<TableId, TableGroup> groups = new HashMap<>(project.layout().groups());
            diagram.allCards().forEach(card -> card.table().ifPresent(table -> groups.remove(table.table())));
            groups.putAll(diagram.groupsOfTables());
            return edit.applyTo(project.withLayout(project.layout().withGroups(groups)), ids);
        });
    }
}
