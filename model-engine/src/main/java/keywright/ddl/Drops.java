package keywright.ddl;

import static java.util.stream.Collectors.joining;

import java.util.List;
import keywright.cql.Scope;
import keywright.cql.tree.Name;
import keywright.cql.tree.QualifiedName;
import keywright.cql.tree.SchemaChange;
import keywright.diagnostics.Refusal;
import keywright.schema.Index;
import keywright.schema.IndexEdits;
import keywright.schema.Keyspace;
import keywright.schema.Schema;
import keywright.schema.Table;
import keywright.schema.TableEdits;
import keywright.schema.TypeEdits;
import keywright.types.Identifier;

/** DROP of anything that a keyspace holds by name. */
final class Drops {
    private final Scope scope;

    Drops(Scope scope) {
        this.scope = scope;
    }

    Schema drop(SchemaChange.Drop drop) {
        Schema schema = scope.schema();
        QualifiedName name = drop.name();
        if (drop.ifExists()
                && scope.findKeyspace(name)
                        .filter(keyspace -> mayHold(keyspace, drop))
                        .isEmpty()) {
            return schema;
        }
        Keyspace keyspace = scope.keyspaceOf(name);
        return switch (drop.kind()) {
            case TABLE -> dropTable(scope.table(name), keyspace);
            case VIEW ->
                TableEdits.drop(schema, ViewChanges.existing(scope, name).id());
            case INDEX ->
                IndexEdits.drop(schema, indexedTable(keyspace, name.name()).id(), name.identifier());
            case TYPE ->
                TypeEdits.drop(
                        schema,
                        keyspace.name(),
                        TypeChanges.existing(keyspace, name.name()).name());
            case FUNCTION, AGGREGATE -> new RoutineChanges(scope).drop(drop, keyspace);
        };
    }

    static Table indexedTable(Keyspace keyspace, Name index) {
        return keyspace.indexedTable(index.identifier())
                .orElseThrow(() -> NameRefusals.notThere(
                        "index",
                        index,
                        keyspace.tables().stream()
                                .flatMap(table -> table.indexes().stream())
                                .map(Index::name)
                                .toList()));
    }

    private static boolean mayHold(Keyspace keyspace, SchemaChange.Drop drop) {
        Identifier name = drop.name().identifier();
        return switch (drop.kind()) {
            case TABLE -> keyspace.table(name).isPresent();
            case VIEW -> keyspace.table(name).filter(Table::isView).isPresent();
            case INDEX -> keyspace.indexedTable(name).isPresent();
            case TYPE -> keyspace.type(name).isPresent();
            case FUNCTION, AGGREGATE -> true;
        };
    }

    private Schema dropTable(Table table, Keyspace keyspace) {
        if (table.isView()) {
            throw Refusal.invalid(table.qualifiedName() + " is a materialized view.", "Use DROP MATERIALIZED VIEW.");
        }
        List<Table> views = keyspace.viewsOf(table.id());
        if (!views.isEmpty()) {
            throw Refusal.invalid(
                    table.qualifiedName() + " has materialized views.",
                    views.stream().map(view -> view.name().toString()).collect(joining(", ", "Drop ", " first.")));
        }
        return TableEdits.drop(scope.schema(), table.id());
    }
}
