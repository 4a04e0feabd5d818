package keywright.design.edits;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import keywright.analysis.cost.SavedQuery;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.types.UserType;

/** Gives a project another schema, and carries every new name into its saved queries. A model that was only proposed follows. */
public final class SchemaReplacement {
    private SchemaReplacement() {}

    public static Project of(Project project, Schema schema) {
        return ModelProposal.following(project, keepingModel(project, schema));
    }

    /** As {@link #of}, for one of many changes, after the last of which the caller lets the proposed model follow. */
    public static Project keepingModel(Project project, Schema schema) {
        if (!mayRenameAnything(project.schema(), schema)) {
            return project.withSchema(schema);
        }
        List<SavedQuery> queries = project.queries().stream()
                .map(query -> new QueryTables(query).following(project.schema(), schema))
                .toList();
        return project.withSchema(schema).withQueries(queries);
    }

    static Edit ofSchema(String label, UnaryOperator<Schema> change) {
        return new Edit(label, (project, ids) -> of(project, change.apply(project.schema())));
    }

    static Edit ofTable(String label, TableId table, UnaryOperator<Table> change) {
        return ofSchema(label, schema -> TableEdits.change(schema, table, change));
    }

    private static boolean mayRenameAnything(Schema before, Schema after) {
        Map<TableId, Table> tables = after.tables().stream().collect(toMap(Table::id, table -> table));
        return before.tables().stream().anyMatch(old -> renames(old, tables.getOrDefault(old.id(), old)))
                || !typesOf(before).equals(typesOf(after));
    }

    private static List<UserType> typesOf(Schema schema) {
        return schema.keyspaces().stream()
                .flatMap(keyspace -> keyspace.types().stream())
                .toList();
    }

    private static boolean renames(Table old, Table now) {
        return !old.equals(now)
                && (!old.qualifiedName().equals(now.qualifiedName())
                        || old.columns().stream()
                                .anyMatch(column -> now.has(column.id())
                                        && !now.column(column.id()).name().equals(column.name())));
    }
}
