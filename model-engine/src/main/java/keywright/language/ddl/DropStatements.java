package keywright.language.ddl;

import static java.util.stream.Collectors.joining;

import java.util.List;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Index;
import keywright.language.schema.IndexEdits;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TypeEdits;
import keywright.language.types.Identifier;

/** Carries out DROP for the things that a keyspace holds by name. */
final class DropStatements {
    private final NameResolver scope;

    DropStatements(NameResolver scope) {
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
                        ErrorCode.UNKNOWN_INDEX,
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
            throw new Refusal(
                    ErrorCode.WRONG_OBJECT_KIND,
                    table.qualifiedName() + " is a materialized view.",
                    "Use DROP MATERIALIZED VIEW.");
        }
        List<Table> views = keyspace.viewsOf(table.id());
        if (!views.isEmpty()) {
            throw new Refusal(
                    ErrorCode.OBJECT_IN_USE,
                    table.qualifiedName() + " has materialized views.",
                    views.stream().map(view -> view.name().toString()).collect(joining(", ", "Drop ", " first.")));
        }
        return TableEdits.drop(scope.schema(), table.id());
    }
}
