package keywright.advice.report;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.cost.SavedQuery;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/** The ids of the page's tables and queries, which hold nothing that a user wrote, and links to them. */
final class Anchors {
    private final Project project;
    private final Map<TableId, Integer> tables = new HashMap<>();
    private final Map<String, Integer> queries = new HashMap<>();

    Anchors(Project project) {
        this.project = project;
        project.schema().tables().forEach(table -> tables.put(table.id(), tables.size() + 1));
        project.queries().forEach(query -> queries.put(query.name(), queries.size() + 1));
    }

    String of(Table table) {
        return "table-" + requireNonNull(tables.get(table.id()));
    }

    String of(SavedQuery query) {
        return "query-" + number(query);
    }

    /** With its number, as in the diagram. */
    String title(SavedQuery query) {
        return "Q" + number(query) + " " + query.name();
    }

    private int number(SavedQuery query) {
        return requireNonNull(queries.get(query.name()));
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
