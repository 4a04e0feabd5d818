package keywright.language.ddl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.DroppedColumn;
import keywright.language.schema.Index;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Routine;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.schema.UserAggregate;
import keywright.language.schema.UserFunction;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;

/** The parts of a schema, in the order and the spelling in which a server describes them. */
final class SchemaElements {
    private static final Comparator<Element> BY_NAME =
            Comparator.comparing(element -> element.name().replace("\"", ""), String.CASE_INSENSITIVE_ORDER);

    private final Schema schema;
    private final boolean internals;

    /** One row of DESCRIBE. */
    record Element(Identifier keyspace, String kind, String name, String cql) {
        List<String> row() {
            return List.of(keyspace.toString(), kind, name, cql);
        }
    }

    SchemaElements(Schema schema, boolean internals) {
        this.schema = schema;
        this.internals = internals;
    }

    Stream<Element> whole(Keyspace keyspace) {
        List<UserType> types = keyspace.types().stream()
                .sorted(Comparator.comparing(type -> type.name().text()))
                .toList();
        Stream<Table> tables = keyspace.tables().stream()
                .filter(table -> !table.isView())
                .sorted(Comparator.comparing(table -> table.name().text(), String.CASE_INSENSITIVE_ORDER));
        return Stream.of(
                        Stream.of(keyspace(keyspace)),
                        SchemaCql.typesInOrder(types).stream().map(type -> type(keyspace, type)),
                        routines(keyspace, UserFunction.class::isInstance),
                        routines(keyspace, UserAggregate.class::isInstance),
                        tables.flatMap(this::family))
                .flatMap(part -> part);
    }

    Element keyspace(Keyspace keyspace) {
        Map<String, String> replication =
                new LinkedHashMap<>(Map.of("class", keyspace.replication().strategy()));
        replication.putAll(ServerDefaults.factors(keyspace.replication()));
        String cql = "CREATE KEYSPACE " + keyspace.name() + " WITH replication = " + SchemaCql.map(replication)
                + "  AND durable_writes = " + keyspace.durableWrites() + ";";
        return new Element(keyspace.name(), "keyspace", keyspace.name().toString(), cql);
    }

    Stream<Element> types(Keyspace keyspace) {
        return keyspace.types().stream().map(type -> type(keyspace, type)).sorted(BY_NAME);
    }

    Element type(Keyspace keyspace, UserType type) {
        return new Element(keyspace.name(), "type", type.name().toString(), SchemaCql.type(keyspace.name(), type));
    }

    Stream<Element> routines(Keyspace keyspace, Predicate<Routine> wanted) {
        return keyspace.routines().stream()
                .filter(wanted)
                .map(routine -> new Element(
                        keyspace.name(),
                        routine instanceof UserFunction ? "function" : "aggregate",
                        routine.signature(),
                        SchemaCql.routine(keyspace.name(), routine)))
                .sorted(BY_NAME);
    }

    Stream<Element> tables(Keyspace keyspace) {
        return keyspace.tables().stream()
                .filter(table -> !table.isView())
                .map(this::table)
                .sorted(BY_NAME);
    }

    /** A table, its indexes and its views. */
    Stream<Element> family(Table table) {
        Stream<Element> views = schema.keyspaceOf(table).viewsOf(table.id()).stream()
                .map(this::table)
                .sorted(BY_NAME);
        return Stream.of(Stream.of(table(table)), indexes(table, index -> true), views)
                .flatMap(part -> part);
    }

    Stream<Element> indexes(Table table, Predicate<Index> wanted) {
        return table.indexes().stream()
                .filter(wanted)
                .map(index ->
                        new Element(table.keyspace(), "index", index.name().toString(), SchemaCql.index(table, index)))
                .sorted(BY_NAME);
    }

    Element table(Table table) {
        String cql = table.isDraft()
                ? SchemaCql.of(schema, table)
                : SchemaCql.table(schema, table, columns(table), clauses(table)) + drops(table);
        return new Element(
                table.keyspace(),
                table.isView() ? "materialized_view" : "table",
                table.name().toString(),
                cql);
    }

    /** Under WITH INTERNALS, dropped columns are declared last, and dropped again by the statements that follow. */
    private List<Column> columns(Table table) {
        List<Column> columns = new ArrayList<>(table.isView() ? table.inSelectOrder() : table.inStorageOrder());
        columns.removeIf(column -> !table.key().contains(column.id())
                && dropped(table).anyMatch(dropped -> dropped.name().equals(column.name())));
        dropped(table)
                .forEach(dropped ->
                        columns.add(new Column(new ColumnId(0), dropped.name(), dropped.type(), dropped.isStatic())));
        return columns;
    }

    private List<String> clauses(Table table) {
        List<String> clauses = new ArrayList<>();
        if (table.options().compactStorage()) {
            clauses.add("COMPACT STORAGE");
        }
        if (internals) {
            clauses.add("ID = " + ServerDefaults.id(table.id()));
        }
        if (!table.key().clustering().isEmpty()) {
            clauses.add(SchemaCql.clusteringOrder(table));
        }
        for (TableOption option : TableOption.values()) {
            if (!table.isView() || option != TableOption.DEFAULT_TIME_TO_LIVE) {
                clauses.add(SchemaCql.option(table.options(), option));
            }
        }
        return clauses;
    }

    /** The statements that drop the dropped columns again, and add back those whose names were taken anew. */
    private String drops(Table table) {
        StringBuilder cql = new StringBuilder();
        String alter = "\nALTER TABLE " + table.qualifiedName();
        dropped(table).forEach(dropped -> {
            cql.append(alter + " DROP " + dropped.name() + " USING TIMESTAMP " + dropped.droppedAt() + ";");
            table.column(dropped.name())
                    .ifPresent(column -> cql.append(alter + " ADD " + SchemaCql.column(table, column) + ";"));
        });
        return cql.toString();
    }

    private Stream<DroppedColumn> dropped(Table table) {
        return internals ? table.droppedColumns().stream() : Stream.empty();
    }
}
