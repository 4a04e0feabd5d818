package keywright.design.edits;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keywright.analysis.cost.SavedQuery;
import keywright.design.project.CanvasElement;
import keywright.design.project.CanvasLayout;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.project.TableGroup;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableId;
import org.jspecify.annotations.Nullable;

/** Edits of the groups in which tables stand on the canvas. */
public final class GroupDesign {
    private GroupDesign() {}

    /** Puts tables in a group or, for null, in none. They and their queries lose their places, and go beside its other tables. */
    public static Edit put(String label, Collection<TableId> tables, @Nullable TableGroup group) {
        return new Edit(
                label,
                (project, ids) -> project.withLayout(
                        project.layout().grouping(tables, group).unplacing(cardsOf(tables, project))));
    }

    /** Takes the frame from around tables, which stay where they are. */
    public static Edit ungroup(Collection<TableId> tables) {
        return new Edit(
                "Ungroup", (project, ids) -> project.withLayout(project.layout().grouping(tables, null)));
    }

    /** With the name of another group of its keyspace, its tables join that one. */
    public static Edit rename(CanvasElement.OfGroup group, String name) {
        return new Edit("Rename group", (project, ids) -> {
            CanvasLayout layout = project.layout();
            List<TableId> tables = layout.tablesIn(group, project.schema());
            List<TableId> joined = layout.tablesIn(new CanvasElement.OfGroup(group.keyspace(), name), project.schema());
            if (tables.isEmpty() || tables.equals(joined)) {
                return project;
            }
            if (!joined.isEmpty()) {
                return put("Join", tables, layout.groups().get(joined.get(0))).applyTo(project, ids);
            }
            boolean folded = requireNonNull(layout.groups().get(tables.get(0))).folded();
            return project.withLayout(layout.grouping(tables, new TableGroup(name, folded)));
        });
    }

    public static Edit fold(Collection<CanvasElement.OfGroup> groups, boolean folded) {
        return new Edit((folded ? "Fold" : "Unfold") + (groups.size() == 1 ? " group" : " groups"), (project, ids) -> {
            CanvasLayout layout = project.layout();
            for (CanvasElement.OfGroup group : groups) {
                layout =
                        layout.grouping(layout.tablesIn(group, project.schema()), new TableGroup(group.name(), folded));
            }
            return project.withLayout(layout);
        });
    }

    /** Groups the tables of every keyspace afresh, and leaves everything on their canvas to be placed automatically. */
    public static Edit byName() {
        return new Edit("Group by name", (project, ids) -> {
            Map<TableId, TableGroup> groups = new HashMap<>();
            project.schema().keyspaces().forEach(keyspace -> groups.putAll(GroupProposal.of(keyspace, project)));
            if (groups.isEmpty()) {
                throw new Refusal(
                        ErrorCode.MISSING_INPUT,
                        "No two tables of a keyspace have names that start alike, or hold one entity.",
                        "Select some tables, and choose Group.");
            }
            return project.withLayout(project.layout()
                    .keeping(CanvasElement.OfEntity.class::isInstance)
                    .withGroups(groups));
        });
    }

    private static Set<CanvasElement> cardsOf(Collection<TableId> tables, Project project) {
        Set<CanvasElement> cards = new HashSet<>();
        tables.forEach(table -> cards.add(new CanvasElement.OfTable(table)));
        for (SavedQuery query : project.queries()) {
            new QueryTables(query)
                    .in(project.schema()).stream()
                            .findFirst()
                            .filter(table -> tables.contains(table.id()))
                            .ifPresent(table -> cards.add(new CanvasElement.OfQuery(query.name())));
        }
        return cards;
    }
}
