package keywright.design.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.design.project.CanvasElement;
import keywright.design.project.CanvasLayout;
import keywright.design.project.Edit;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.language.schema.Table;

/** Edits of where things stand on the canvas. */
public final class LayoutDesign {
    private LayoutDesign() {}

    public static Edit move(String label, Map<CanvasElement, Position> positions) {
        return new Edit(
                label,
                (project, ids) ->
                        project.withLayout(project.layout().with(positions).keeping(project::has)));
    }

    /** Shows only the keys of tables, or all their columns and their queries. */
    public static Edit showKeysOnly(boolean only) {
        return new Edit(
                only ? "Show keys only" : "Show all columns",
                (project, ids) -> project.withLayout(project.layout().withKeysOnly(only)));
    }

    /** Extends an edit so that the queries and non-key columns that it adds are drawn, in a full and unfolded card. */
    public static Edit shown(Edit addition) {
        return new Edit(addition.label(), (project, ids) -> {
            Project added = addition.applyTo(project, ids);
            SelectedParts parts = SelectedParts.added(project, added);
            List<Table> tables = new ArrayList<>();
            parts.columns()
                    .forEach(column -> added.schema()
                            .table(column.table())
                            .filter(table -> !table.key().columns().contains(column.column()))
                            .ifPresent(tables::add));
            parts.elements(CanvasElement.OfQuery.class)
                    .forEach(query -> tables.addAll(
                            new QueryTables(added.query(query.name()).orElseThrow()).in(added.schema())));
            List<CanvasElement.OfGroup> groups = tables.stream()
                    .flatMap(table -> Stream.ofNullable(added.layout().groups().get(table.id()))
                            .map(group -> new CanvasElement.OfGroup(table.keyspace(), group.name())))
                    .toList();
            return tables.isEmpty()
                    ? added
                    : GroupDesign.fold(groups, false)
                            .applyTo(added.withLayout(added.layout().withKeysOnly(false)), ids);
        });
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
