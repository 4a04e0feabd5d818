package keywright.language.ddl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import keywright.language.schema.Column;
import keywright.language.schema.DroppedColumn;
import keywright.language.schema.Index;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Mask;
import keywright.language.schema.Routine;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.schema.TableOptions;
import keywright.language.schema.Trigger;
import keywright.language.schema.UserAggregate;
import keywright.language.schema.UserFunction;
import keywright.language.schema.View;
import keywright.language.types.CqlType;
import keywright.language.types.UserType;
import keywright.storage.Bytes;

/** What one keyspace contributes to each table of {@code system_schema}. Drafts contribute nothing. */
final class SchemaRows {
    /** A server stores these only when they differ from their defaults. */
    private static final Set<TableOption> STORED_IF_UNUSUAL =
            Set.of(TableOption.ALLOW_AUTO_SNAPSHOT, TableOption.INCREMENTAL_BACKUPS, TableOption.MEMTABLE);

    private final Keyspace keyspace;

    SchemaRows(Keyspace keyspace) {
        this.keyspace = keyspace;
    }

    Stream<SchemaRow> of(String systemTable) {
        Stream<Table> tables = keyspace.tables().stream().filter(table -> !table.isDraft());
        return switch (systemTable) {
            case "keyspaces" -> Stream.of(keyspace());
            case "tables" -> tables.filter(table -> !table.isView()).map(this::table);
            case "views" -> tables.filter(Table::isView).map(this::view);
            case "columns" -> tables.flatMap(table -> table.columns().stream().map(column -> column(table, column)));
            case "column_masks" ->
                tables.flatMap(table -> table.columns().stream()
                        .filter(column -> column.mask() != null)
                        .map(column -> mask(table, column)));
            case "dropped_columns" ->
                tables.flatMap(table -> table.droppedColumns().stream().map(column -> dropped(table, column)));
            case "indexes" -> tables.flatMap(table -> table.indexes().stream().map(index -> index(table, index)));
            case "triggers" ->
                tables.flatMap(table -> table.triggers().stream().map(trigger -> trigger(table, trigger)));
            case "types" -> keyspace.types().stream().map(this::type);
            case "functions" -> routines(UserFunction.class).map(this::function);
            case "aggregates" -> routines(UserAggregate.class).map(this::aggregate);
            default -> throw new IllegalArgumentException("system_schema has no table " + systemTable);
        };
    }

    private SchemaRow row() {
        return new SchemaRow().put("keyspace_name", keyspace.name());
    }

    private SchemaRow row(Table table) {
        return row().put("table_name", table.name());
    }

    private SchemaRow keyspace() {
        Map<String, String> replication = ServerDefaults.factors(keyspace.replication());
        replication.put(
                "class",
                KeyspaceChanges.STRATEGY_PACKAGE + keyspace.replication().strategy());
        return row().put("durable_writes", keyspace.durableWrites()).putEntries("replication", replication);
    }

    private SchemaRow table(Table table) {
        int clustering = table.key().clustering().size();
        boolean compact = table.options().compactStorage();
        List<String> flags = new ArrayList<>();
        if (!compact || clustering > 1) {
            flags.add("compound");
        }
        if (table.hasCounters()) {
            flags.add("counter");
        }
        if (compact && clustering > 0) {
            flags.add("dense");
        }
        return withOptions(row(table), table).putAll("flags", flags);
    }

    private SchemaRow view(Table table) {
        View view = requireNonNull(table.view());
        Table base = keyspace.table(view.base()).orElseThrow();
        return withOptions(row(), table)
                .put("view_name", table.name())
                .put("base_table_id", ServerDefaults.id(base.id()))
                .put("base_table_name", base.name())
                .put("include_all_columns", view.allColumns())
                .put("where_clause", SchemaCql.whereClause(view, base));
    }

    private static SchemaRow withOptions(SchemaRow row, Table table) {
        TableOptions options = table.options();
        for (TableOption option : TableOption.values()) {
            if (option.shape() == TableOption.Shape.MAP) {
                row.putEntries(option.toString(), options.entries(option));
            } else if (isStored(option, options)) {
                row.put(option.toString(), options.value(option));
            }
        }
        return row.put("id", ServerDefaults.id(table.id()))
                .put("read_repair_chance", 0)
                .put("dclocal_read_repair_chance", 0);
    }

    /** A server without change data capture turned on never stores {@code cdc}. */
    private static boolean isStored(TableOption option, TableOptions options) {
        boolean usual = options.value(option).equals(TableOptions.DEFAULT.value(option));
        return option != TableOption.CDC && !(usual && STORED_IF_UNUSUAL.contains(option));
    }

    private SchemaRow column(Table table, Column column) {
        SchemaRow row = row(table)
                .put("column_name", column.name())
                .put("column_name_bytes", Bytes.utf8(column.name().text()))
                .put("type", column.type())
                .put("clustering_order", "none");
        int clustering = table.key().clusteringPosition(column.id());
        if (clustering >= 0) {
            String order =
                    table.key().clustering().get(clustering).direction().name().toLowerCase(Locale.ROOT);
            return row.put("kind", "clustering").put("position", clustering).put("clustering_order", order);
        }
        int partition = table.key().partition().indexOf(column.id());
        return row.put("kind", partition >= 0 ? "partition_key" : kind(column.isStatic()))
                .put("position", partition);
    }

    private SchemaRow mask(Table table, Column column) {
        Mask mask = requireNonNull(column.mask());
        MaskValidation masks = new MaskValidation(new Schema(List.of(keyspace)), keyspace);
        List<MaskValidation.Argument> arguments = masks.arguments(table, column, mask);
        return row(table)
                .put("column_name", column.name())
                .put("function_keyspace", mask.builtIn() ? MaskValidation.SYSTEM : keyspace.name())
                .put("function_name", mask.function())
                .putAll(
                        "function_argument_types",
                        spelled(arguments.stream()
                                .map(MaskValidation.Argument::type)
                                .toList()))
                .putAll(
                        "function_argument_values",
                        arguments.stream()
                                .map(argument -> requireNonNullElse(argument.text(), ""))
                                .toList())
                .putAll(
                        "function_argument_nulls",
                        arguments.stream()
                                .map(argument -> String.valueOf(argument.text() == null))
                                .toList());
    }

    private SchemaRow dropped(Table table, DroppedColumn column) {
        return row(table)
                .put("column_name", column.name())
                .put("dropped_time", TimeUnit.MICROSECONDS.toMillis(column.droppedAt()))
                .put("kind", kind(column.isStatic()))
                .put("type", column.type());
    }

    private static String kind(boolean isStatic) {
        return isStatic ? "static" : "regular";
    }

    private SchemaRow index(Table table, Index index) {
        boolean legacy = index.kind() == Index.Kind.LEGACY;
        Map<String, String> options = new HashMap<>(index.options());
        options.put("target", index.part().of(table.column(index.column()).name()));
        if (!legacy) {
            options.put("class_name", index.className());
        }
        return row(table)
                .put("index_name", index.name())
                .put("kind", legacy ? "COMPOSITES" : "CUSTOM")
                .putEntries("options", options);
    }

    private SchemaRow trigger(Table table, Trigger trigger) {
        return row(table)
                .put("trigger_name", trigger.name())
                .putEntries("options", Map.of("class", trigger.className()));
    }

    private SchemaRow type(UserType type) {
        return row().put("type_name", type.name())
                .putAll(
                        "field_names",
                        type.fields().stream().map(field -> field.name().text()).toList())
                .putAll("field_types", spelled(type.innerTypes()));
    }

    private <T extends Routine> Stream<T> routines(Class<T> kind) {
        return keyspace.routines().stream().filter(kind::isInstance).map(kind::cast);
    }

    private SchemaRow row(Routine routine) {
        return row().putAll("argument_types", spelled(routine.parameterTypes()))
                .put("return_type", routine.returnType());
    }

    private SchemaRow function(UserFunction function) {
        return row(function)
                .put("function_name", function.name())
                .putAll(
                        "argument_names",
                        function.parameters().stream()
                                .map(parameter -> parameter.name().text())
                                .toList())
                .put("body", function.code().body())
                .put("called_on_null_input", function.code().calledOnNull())
                .put("language", function.code().language());
    }

    private SchemaRow aggregate(UserAggregate aggregate) {
        UserAggregate.Fold fold = aggregate.fold();
        return row(aggregate)
                .put("aggregate_name", aggregate.name())
                .put("final_func", fold.finalFunction())
                .put("initcond", fold.initialState())
                .put("state_func", fold.stateFunction())
                .put("state_type", fold.stateType());
    }

    private static List<String> spelled(List<CqlType> types) {
        return types.stream().map(CqlType::toString).toList();
    }
}
