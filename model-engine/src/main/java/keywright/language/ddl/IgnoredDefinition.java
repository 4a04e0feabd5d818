package keywright.language.ddl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.TypeResolver;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/**
 * Finds what a CREATE ... IF NOT EXISTS asks for and does not get, because its name is taken. What has merely been added to
 * since, as by a later migration, lacks nothing.
 */
public final class IgnoredDefinition {
    public static final String ADVICE = "Use ALTER to change what is there, or choose another name.";

    private final NameResolver scope;
    private final Ids trialIds;

    private IgnoredDefinition(NameResolver scope) {
        this.scope = scope;
        trialIds = Ids.after(scope.schema());
    }

    /** Takes a statement that left the schema as it was. */
    public static Optional<String> explain(SchemaChange change, NameResolver scope) {
        try {
            return Optional.of(new IgnoredDefinition(scope).lacks(change))
                    .filter(lacks -> !lacks.isEmpty())
                    .map(lacks -> "IF NOT EXISTS does nothing here, since the name is taken by another definition: "
                            + String.join("; ", lacks) + ".");
        } catch (Refusal notValidByItself) {
            return Optional.empty();
        }
    }

    private List<String> lacks(SchemaChange change) {
        if (change instanceof SchemaChange.CreateTable create) {
            return ofTable(create, (trial, ids) -> new TableCreation(trial, ids).create(create));
        }
        if (change instanceof SchemaChange.CreateView create) {
            return ofTable(create, (trial, ids) -> new ViewChanges(trial, ids).create(create));
        }
        if (change instanceof SchemaChange.CreateIndex create) {
            return ofIndex(create);
        }
        return change instanceof SchemaChange.CreateType create ? ofType(create) : List.of();
    }

    /** Creates it in a schema that lacks the present one, and compares the two. */
    private List<String> ofTable(SchemaChange.InKeyspace create, BiFunction<NameResolver, Ids, Schema> creation) {
        Table present = scope.table(create.name());
        Keyspace keyspace = scope.keyspaceOf(create.name());
        List<Table> others = keyspace.tables().stream()
                .filter(table -> !table.isView() && !table.id().equals(present.id()))
                .toList();
        Table wanted = in(creation.apply(in(scope.schema().with(keyspace.withTables(others))), trialIds))
                .table(create.name());
        List<String> lacks = new ArrayList<>();
        if (!keyOf(present).equals(keyOf(wanted))) {
            lacks.add(present.name() + " keeps its primary key and its order");
        }
        for (Column column : wanted.columns()) {
            difference(
                            present.name(),
                            column.name(),
                            present.column(column.name()).map(Column::type),
                            column.type())
                    .ifPresent(lacks::add);
        }
        Stream.of(TableOption.values())
                .filter(option -> wanted.options().isSet(option) && option != TableOption.COMMENT)
                .filter(option -> !valueOf(option, present).equals(valueOf(option, wanted)))
                .forEach(option -> lacks.add(present.name() + " keeps its " + option));
        return lacks;
    }

    private static List<Object> keyOf(Table table) {
        return List.of(
                Column.names(table.partitionKey()),
                Column.names(table.clusteringColumns()),
                table.key().clustering().stream()
                        .map(column -> column.direction())
                        .toList());
    }

    private static Object valueOf(TableOption option, Table table) {
        return option.shape() == TableOption.Shape.MAP
                ? table.options().entries(option)
                : table.options().value(option);
    }

    private List<String> ofType(SchemaChange.CreateType create) {
        Keyspace keyspace = scope.keyspaceOf(create.name());
        return keyspace.type(create.name().identifier()).stream()
                .flatMap(present -> create.fields().stream().flatMap(field -> {
                    Identifier name = field.name().identifier();
                    Optional<CqlType> type = present.fields().stream()
                            .filter(own -> own.name().equals(name))
                            .map(own -> own.type().freeze())
                            .findFirst();
                    return difference(
                            present.name(),
                            name,
                            type,
                            TypeResolver.resolve(field.type(), keyspace).freeze())
                            .stream();
                }))
                .toList();
    }

    private static Optional<String> difference(
            Identifier owner, Identifier member, Optional<CqlType> present, CqlType wanted) {
        return present.isEmpty()
                ? Optional.of(owner + " does not get " + member)
                : present.filter(type -> !type.equals(wanted)).map(type -> member + " stays " + type);
    }

    /** A keyspace has one set of names for the indexes of all its tables. */
    private List<String> ofIndex(SchemaChange.CreateIndex create) {
        Table table = scope.table(create.name());
        Keyspace keyspace = scope.keyspaceOf(create.name());
        Optional<Table> owner =
                Optional.ofNullable(create.index()).flatMap(name -> keyspace.indexedTable(name.identifier()));
        if (owner.isEmpty()) {
            return List.of();
        }
        Keyspace bare = keyspace.withTables(List.of(table.withIndexes(List.of())));
        Schema tried = new IndexCreation(in(scope.schema().with(bare)), warning -> {}).create(create);
        return in(tried).table(create.name()).indexes().stream()
                .filter(wanted -> table.indexes().stream().noneMatch(wanted::duplicates))
                .map(wanted -> wanted.name() + " is another index, on "
                        + owner.get().name() + ", so " + table.name() + " does not get this one")
                .toList();
    }

    private NameResolver in(Schema schema) {
        return new NameResolver(schema, scope.current());
    }
}
