package keywright.design.edits;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keywright.analysis.cost.SavedQuery;
import keywright.data.model.Entity;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.schema.TypeEdits;
import keywright.language.types.UserType;

/** Some of the things on a canvas, such as those that are selected. */
public record SelectedParts(List<CanvasElement> elements, List<ColumnAddress> columns) {
    public SelectedParts {
        elements = List.copyOf(elements);
        columns = List.copyOf(columns);
    }

    /** What an edit added: its new elements, and the new columns of tables that were there before. */
    public static SelectedParts added(Project before, Project after) {
        Set<CanvasElement> old = new HashSet<>(elementsOf(before));
        List<CanvasElement> elements = elementsOf(after).stream()
                .filter(element -> !old.contains(element))
                .toList();
        Map<TableId, Table> oldTables = before.schema().tables().stream().collect(toMap(Table::id, table -> table));
        List<ColumnAddress> columns = after.schema().tables().stream()
                .filter(table -> !table.isView())
                .flatMap(table -> table.columns().stream()
                        .filter(column ->
                                !oldTables.getOrDefault(table.id(), table).has(column.id()))
                        .map(column -> new ColumnAddress(table.id(), column.id())))
                .toList();
        return new SelectedParts(elements, columns);
    }

    private static List<CanvasElement> elementsOf(Project project) {
        List<CanvasElement> all = new ArrayList<>();
        for (Keyspace keyspace : project.schema().keyspaces()) {
            all.add(new CanvasElement.OfKeyspace(keyspace.name()));
            keyspace.types().forEach(type -> all.add(new CanvasElement.OfType(keyspace.name(), type.name())));
            keyspace.tables().forEach(table -> all.add(new CanvasElement.OfTable(table.id())));
        }
        project.queries().forEach(query -> all.add(new CanvasElement.OfQuery(query.name())));
        return all;
    }

    public boolean isEmpty() {
        return elements.isEmpty() && columns.isEmpty();
    }

    public <T extends CanvasElement> List<T> elements(Class<T> kind) {
        return elements.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Deletes them all. Queries of a deleted table stay, to be pointed at another. */
    public Edit removal() {
        return new Edit("Delete " + noun(), (project, ids) -> {
            Schema schema = project.schema();
            for (CanvasElement.OfKeyspace keyspace : elements(CanvasElement.OfKeyspace.class)) {
                schema = KeyspaceEdits.drop(schema, keyspace.name());
            }
            for (CanvasElement.OfTable table : elements(CanvasElement.OfTable.class)) {
                schema = schema.table(table.id()).isPresent() ? TableEdits.drop(schema, table.id()) : schema;
            }
            for (ColumnAddress column : columns) {
                schema = column.in(schema).isPresent() ? withoutColumn(schema, column) : schema;
            }
            List<SavedQuery> queries = project.queries().stream()
                    .filter(query -> !elements.contains(new CanvasElement.OfQuery(query.name())))
                    .toList();
            List<Entity> entities = project.entities().stream()
                    .filter(entity -> !elements.contains(new CanvasElement.OfEntity(entity.name())))
                    .toList();
            return ModelProposal.following(
                    project,
                    project.withSchema(withoutTypes(schema))
                            .withQueries(queries)
                            .withEntities(entities));
        });
    }

    private static Schema withoutColumn(Schema schema, ColumnAddress address) {
        return TableEdits.change(schema, address.table(), table -> ColumnEdits.drop(table, address.column()));
    }

    /** Drops each type before those that it uses. */
    private Schema withoutTypes(Schema schema) {
        Schema remaining = schema;
        for (Keyspace keyspace : schema.keyspaces()) {
            List<UserType> types = new ArrayList<>(SchemaCql.typesInOrder(keyspace.types()));
            Collections.reverse(types);
            for (UserType type : types) {
                if (elements.contains(new CanvasElement.OfType(keyspace.name(), type.name()))) {
                    remaining = TypeEdits.drop(remaining, keyspace.name(), type.name());
                }
            }
        }
        return remaining;
    }

    /** What an edit's label calls them. */
    public String noun() {
        int count = elements.size() + columns.size();
        if (count != 1) {
            return count + (elements.isEmpty() ? " columns" : " items");
        }
        if (elements.isEmpty()) {
            return "column";
        }
        CanvasElement only = elements.get(0);
        if (only instanceof CanvasElement.OfEntity) {
            return "entity";
        }
        if (only instanceof CanvasElement.OfKeyspace) {
            return "keyspace";
        }
        if (only instanceof CanvasElement.OfGroup) {
            return "group";
        }
        if (only instanceof CanvasElement.OfType) {
            return "user type";
        }
        return only instanceof CanvasElement.OfTable ? "table" : "query";
    }
}
