package keywright.language.ddl;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.NameResolver;
import keywright.language.cql.TypeResolver;
import keywright.language.cql.tree.ColumnDefinition;
import keywright.language.cql.tree.KeyDefinition;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Direction;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableOptions;
import keywright.language.schema.TableProblems;
import keywright.language.types.Identifier;

/** Checks a CREATE TABLE statement, and adds its table to the schema. */
final class TableCreation {
    private final NameResolver scope;
    private final Ids ids;

    TableCreation(NameResolver scope, Ids ids) {
        this.scope = scope;
        this.ids = ids;
    }

    Schema create(SchemaChange.CreateTable create) {
        Keyspace keyspace = scope.keyspaceOf(create.name());
        KeyDefinition key = onlyKey(create);
        checkDistinct(create.columns());
        WithClauses.checkValues(create.properties());
        Optional<Table> present = keyspace.table(create.name().identifier()).filter(table -> !table.isView());
        if (present.isPresent()) {
            if (create.ifNotExists()) {
                return scope.schema();
            }
            throw NameRefusals.alreadyThere(
                    ErrorCode.ALREADY_EXISTS,
                    "a table",
                    present.get().qualifiedName(),
                    create.name().span());
        }
        TableOptions options = WithClauses.ofNewTable(create.properties());
        List<Column> columns = create.columns().stream()
                .map(definition -> column(definition, keyspace, ids))
                .toList();
        Table table = new Table(ids.nextTable(), keyspace.name(), create.name().identifier(), columns, PrimaryKey.NONE);
        table = KeyClauses.keyed(
                table.withOptions(options), key, create.properties().clusteringOrder(), column -> Direction.ASC);
        TableProblems.refuseAny(scope.schema(), table);
        for (ColumnDefinition column : create.columns()) {
            table = new MaskValidation(scope.schema(), keyspace).masked(table, column.name(), column.mask());
        }
        Table finished = table;
        return Refusal.at(create.name().span(), () -> TableEdits.add(scope.schema(), finished));
    }

    static Column column(ColumnDefinition definition, Keyspace keyspace, Ids ids) {
        return new Column(
                ids.nextColumn(),
                definition.name().identifier(),
                TypeResolver.resolve(definition.type(), keyspace),
                definition.isStatic());
    }

    private static KeyDefinition onlyKey(SchemaChange.CreateTable create) {
        if (create.keys().isEmpty()) {
            throw new Refusal(
                    ErrorCode.INVALID_PRIMARY_KEY,
                    create.name().span(),
                    "A table needs a primary key.",
                    "Add PRIMARY KEY (partition_column, clustering_column) after the columns.");
        }
        if (create.keys().size() > 1) {
            throw new Refusal(
                    ErrorCode.INVALID_PRIMARY_KEY,
                    create.keys().get(1).span(),
                    "A table has one primary key.",
                    "For a key of several columns, write PRIMARY KEY (a, b) once.");
        }
        return create.keys().get(0);
    }

    private static void checkDistinct(List<ColumnDefinition> columns) {
        Set<Identifier> names = new HashSet<>();
        for (ColumnDefinition column : columns) {
            if (!names.add(column.name().identifier())) {
                throw new Refusal(
                        ErrorCode.DUPLICATE_NAME,
                        column.name().span(),
                        "The column " + column.name() + " is declared twice.",
                        "");
            }
        }
    }
}
