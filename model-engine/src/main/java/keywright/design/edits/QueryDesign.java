package keywright.design.edits;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Waiver;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;

/** Edits of saved queries. */
public final class QueryDesign {
    private QueryDesign() {}

    /** Adds the query that reads one partition of a table. */
    public static Edit add(TableId id) {
        return new Edit("Add query", (project, ids) -> {
            Table table = TableEdits.existing(project.schema(), id);
            if (table.isDraft()) {
                throw new Refusal(
                        ErrorCode.INVALID_PRIMARY_KEY,
                        "A query needs a table with a partition key.",
                        "Put a column in the key first.");
            }
            String key = table.partitionKey().stream()
                    .map(column -> column.name() + " = ?")
                    .collect(joining(" AND "));
            String limit = table.key().clustering().isEmpty() ? "" : " LIMIT 100";
            String cql = "SELECT * FROM " + table.name() + " WHERE " + key + limit + ";";
            String by = table.partitionKey().stream()
                    .map(column -> column.name().text())
                    .collect(joining(", "));
            return with(project, new SavedQuery(freeName(project, "By " + by), cql, table.keyspace()));
        });
    }

    /** Adds a query, with a number after its name if another has that name. */
    public static Edit add(SavedQuery query) {
        return new Edit("Save query", (project, ids) -> with(project, named(query, freeName(project, query.name()))));
    }

    /** Renames a query. Its place on the canvas and its waivers go with it. */
    public static Edit rename(String name, String newName) {
        return new Edit("Rename query", (project, ids) -> {
            if (newName.isBlank()) {
                throw new Refusal(ErrorCode.MISSING_INPUT, "A query needs a name.", "");
            }
            List<Waiver> waivers = project.waivers().stream()
                    .map(old -> name.equals(old.query())
                            ? new Waiver(old.rule(), old.table(), newName, old.reason(), old.figure())
                            : old)
                    .toList();
            return changed(project, name, query -> named(query, newName))
                    .withWaivers(waivers)
                    .withLayout(project.layout()
                            .renaming(new CanvasElement.OfQuery(name), new CanvasElement.OfQuery(newName)));
        });
    }

    /** Changes anything about a query but its name. */
    public static Edit change(String name, UnaryOperator<SavedQuery> change) {
        return new Edit("Change query", (project, ids) -> changed(project, name, change));
    }

    /** The project with one more query. */
    public static Project with(Project project, SavedQuery query) {
        return project.withQueries(
                Stream.concat(project.queries().stream(), Stream.of(query)).toList());
    }

    static SavedQuery named(SavedQuery query, String name) {
        return query.with(name, query.cql(), query.keyspace());
    }

    /** The name itself if no query has it, and else the name with a number. */
    public static String freeName(Project project, String wanted) {
        String name = wanted;
        for (int number = 2; project.query(name).isPresent(); number++) {
            name = wanted + " " + number;
        }
        return name;
    }

    private static Project changed(Project project, String name, UnaryOperator<SavedQuery> change) {
        return project.withQueries(project.queries().stream()
                .map(query -> query.name().equals(name) ? change.apply(query) : query)
                .toList());
    }
}
