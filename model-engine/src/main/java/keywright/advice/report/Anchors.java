package keywright.advice.report;

import java.util.Optional;
import keywright.analysis.cost.SavedQuery;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/** The ids of the page's tables and queries, which hold nothing that a user wrote, and links to them. */
record Anchors(Project project) {
    String of(Table table) {
        return "table-" + (project.schema().tables().indexOf(table) + 1);
    }

    String of(SavedQuery query) {
        return "query-" + number(query);
    }

    /** With its number, as in the diagram. */
    String title(SavedQuery query) {
        return "Q" + number(query) + " " + query.name();
    }

    private int number(SavedQuery query) {
        return project.queries().indexOf(query) + 1;
    }

    Html link(Table table) {
        return Html.link(of(table), table.qualifiedName());
    }

    /** To the query if there is one, and else to the table. */
    Html link(Optional<String> query, Optional<TableId> table) {
        return query.flatMap(project::query)
                .map(saved -> Html.link(of(saved), title(saved)))
                .or(() -> table.flatMap(project.schema()::table).map(this::link))
                .orElse(Html.NOTHING);
    }
}
