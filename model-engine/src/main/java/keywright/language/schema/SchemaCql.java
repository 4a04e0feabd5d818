package keywright.language.schema;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Writes a schema, or any part of it, as the CQL that creates it. */
public final class SchemaCql {
    private static final String INDENT = "    ";

    /**
     * One paragraph of a schema's script.
     *
     * @param table the table or view that it creates, if it creates one
     * @param type the user type that it creates, if it creates one
     */
    public record Section(
            Identifier keyspace,
            @Nullable TableId table,
            @Nullable Identifier type,
            String cql) {}

    private SchemaCql() {}

    /** A script that Cassandra 5.0 runs. What it would refuse is there as a comment, with the reason. */
    public static String of(Schema schema) {
        return of(schema, CqlDialect.CASSANDRA);
    }

    public static String of(Schema schema, CqlDialect dialect) {
        return sections(schema, dialect).stream()
                .map(section -> section.cql() + "\n")
                .collect(joining("\n"));
    }

    /** The paragraphs of the schema's script, each after those that it needs. */
    public static List<Section> sections(Schema schema) {
        return sections(schema, CqlDialect.CASSANDRA);
    }

    private static List<Section> sections(Schema schema, CqlDialect dialect) {
        List<Section> sections = new ArrayList<>();
        for (Keyspace keyspace : schema.keyspaces()) {
            Identifier name = keyspace.name();
            sections.add(new Section(
                    name, null, null, keyspace(keyspace, dialect) + dialect.omissions(keyspace.vendorOptions())));
            typesInOrder(keyspace.types())
                    .forEach(type -> sections.add(new Section(name, null, type.name(), type(name, type))));
            keyspace.routines().stream()
                    .sorted(Comparator.comparing(routine -> routine instanceof UserAggregate))
                    .forEach(routine -> sections.add(new Section(name, null, null, routine(name, routine))));
            keyspace.tables().stream()
                    .sorted(Comparator.comparing(Table::isView))
                    .forEach(table -> sections.add(new Section(name, table.id(), null, of(schema, table, dialect))));
        }
        return sections;
    }

    /** A table with its indexes and triggers, or a view. What Cassandra would refuse is a comment, with the reason. */
    public static String of(Schema schema, Table table) {
        return of(schema, table, CqlDialect.CASSANDRA);
    }

    private static String of(Schema schema, Table table, CqlDialect dialect) {
        List<String> obstacles = obstacles(schema, table);
        List<String> statements = new ArrayList<>();
        statements.add(table(schema, table, table.columns(), clauses(table, dialect))
                + dialect.omissions(table.options().vendorOptions()));
        table.indexes().forEach(index -> statements.add(runnableIndex(table, index, dialect)));
        table.triggers()
                .forEach(trigger -> statements.add(
                        commented("Every server needs this trigger's class first.", trigger(table, trigger))));
        String cql = String.join("\n\n", statements);
        return obstacles.isEmpty() ? cql : commented(String.join("\n", obstacles), cql);
    }

    /** Why a table is written only as a comment; nothing if it is not. */
    public static List<String> obstacles(Schema schema, Table table) {
        List<Diagnostic> problems = new ArrayList<>(TableProblems.of(schema, table.withIndexes(List.of())));
        if (table.view() != null) {
            problems.addAll(TableProblems.ofStructure(
                    TableEdits.existing(schema, table.view().base())));
        }
        return problems.stream().map(Diagnostic::message).toList();
    }

    /** Why an index is written only as a comment, if it is. */
    public static Optional<String> obstacle(Table table, Index index) {
        if (index.kind() == Index.Kind.CUSTOM) {
            return Optional.of("Cassandra 5.0 does not offer this index class by default.");
        }
        Problems problems = new Problems();
        problems.run(() -> IndexRules.check(table, index));
        return problems.list().stream().map(Diagnostic::message).findFirst();
    }

    public static String keyspace(Keyspace keyspace) {
        return keyspace(keyspace, CqlDialect.CASSANDRA);
    }

    private static String keyspace(Keyspace keyspace, CqlDialect dialect) {
        Map<String, String> standard = new LinkedHashMap<>();
        standard.put(Replication.OPTION, Replication.OPTION + " = " + replication(keyspace.replication()));
        if (!keyspace.durableWrites()) {
            standard.put("durable_writes", "durable_writes = false");
        }
        return "CREATE KEYSPACE " + keyspace.name() + "\n" + INDENT + "WITH "
                + String.join("\n" + INDENT + "AND ", dialect.clauses(standard, keyspace.vendorOptions())) + ";";
    }

    public static String replication(Replication replication) {
        StringJoiner entries = new StringJoiner(", ", "{", "}").add("'class': " + string(replication.strategy()));
        replication.factors().forEach((name, factor) -> entries.add(string(name) + ": " + factor));
        return entries.toString();
    }

    /** The types, each after those that it uses, and otherwise as given. */
    public static List<UserType> typesInOrder(List<UserType> types) {
        Map<Identifier, UserType> ordered = new LinkedHashMap<>();
        types.forEach(type -> addUserTypes(type, ordered));
        return List.copyOf(ordered.values());
    }

    private static void addUserTypes(CqlType type, Map<Identifier, UserType> ordered) {
        if (type instanceof UserType user && ordered.containsKey(user.name())) {
            return;
        }
        type.innerTypes().forEach(part -> addUserTypes(part, ordered));
        if (type instanceof UserType user) {
            ordered.put(user.name(), new UserType(user.name(), user.fields(), false));
        }
    }

    public static String type(Identifier keyspace, UserType type) {
        List<String> fields = type.fields().stream()
                .map(field -> field.name() + " " + field.type())
                .toList();
        return "CREATE TYPE " + keyspace + "." + type.name() + " " + block(fields) + ";";
    }

    /** CREATE TABLE or CREATE MATERIALIZED VIEW, with the columns in the given order and the given WITH clauses. */
    public static String table(Schema schema, Table table, List<Column> columns, List<String> clauses) {
        String with = clauses.isEmpty() ? "" : " WITH " + String.join("\n" + INDENT + "AND ", clauses);
        View view = table.view();
        if (view != null) {
            Table base = TableEdits.existing(schema, view.base());
            String selected =
                    view.allColumns() && columns.size() == base.columns().size()
                            ? "*"
                            : names(table, columns.stream().map(Column::id).toList());
            return String.join(
                            "\n" + INDENT,
                            "CREATE MATERIALIZED VIEW " + table.qualifiedName() + " AS",
                            "SELECT " + selected,
                            "FROM " + base.qualifiedName(),
                            "WHERE " + whereClause(view, base),
                            "PRIMARY KEY " + primaryKey(table))
                    + (with.isEmpty() ? ";" : "\n" + with + ";");
        }
        boolean keyIsOneColumn = !table.isDraft() && table.key().columns().size() == 1;
        List<String> lines = new ArrayList<>();
        for (Column column : columns) {
            lines.add(column(table, column)
                    + (keyIsOneColumn && table.key().contains(column.id()) ? " PRIMARY KEY" : ""));
        }
        if (!keyIsOneColumn && !table.isDraft()) {
            lines.add("PRIMARY KEY " + primaryKey(table));
        }
        return "CREATE TABLE " + table.qualifiedName() + " " + block(lines) + with + ";";
    }

    /** A column's name, type, and STATIC and mask if it has them. */
    public static String column(Table table, Column column) {
        String definition = column.name() + " " + column.type() + (column.isStatic() ? " static" : "");
        return column.mask() == null ? definition : definition + " " + mask(table, column.mask());
    }

    public static String mask(Table table, Mask mask) {
        return "MASKED WITH " + (mask.builtIn() ? "system" : table.keyspace()) + "." + mask.function() + "("
                + String.join(", ", mask.arguments()) + ")";
    }

    /** What follows PRIMARY KEY, such as {@code ((tenant, day), at)}. */
    public static String primaryKey(Table table) {
        List<ColumnId> partition = table.key().partition();
        StringJoiner parts = new StringJoiner(", ", "(", ")");
        parts.add(partition.size() == 1 ? names(table, partition) : "(" + names(table, partition) + ")");
        table.clusteringColumns().forEach(column -> parts.add(column.name().toString()));
        return parts.toString();
    }

    public static String clusteringOrder(Table table) {
        return table.key().clustering().stream()
                .map(part -> table.column(part.column()).name() + " " + part.direction())
                .collect(joining(", ", "CLUSTERING ORDER BY (", ")"));
    }

    /** What follows WHERE in a view's definition. */
    public static String whereClause(View view, Table base) {
        StringJoiner relations = new StringJoiner(" AND ");
        for (View.Filter filter : view.filters()) {
            String columns = names(base, filter.columns());
            relations.add((filter.isTuple() ? "(" + columns + ")" : columns) + " " + filter.test());
        }
        return relations.toString();
    }

    /** {@code name = value}, with the value in force, spelled as a server stores it. */
    public static String option(TableOptions options, TableOption option) {
        return option + " = "
                + switch (option.shape()) {
                    case MAP -> map(options.entries(option));
                    case TEXT -> string(options.value(option));
                    case BOOLEAN, INTEGER, FRACTION -> options.value(option);
                };
    }

    public static String index(Table table, Index index) {
        String target = index.name() + " ON " + table.qualifiedName() + " ("
                + index.part().of(table.column(index.column()).name()) + ")";
        if (index.kind() == Index.Kind.LEGACY) {
            return "CREATE INDEX " + target + ";";
        }
        String options = index.options().isEmpty() ? "" : " WITH OPTIONS = " + map(index.options());
        return "CREATE CUSTOM INDEX " + target + " USING " + string(index.className()) + options + ";";
    }

    public static String routine(Identifier keyspace, Routine routine) {
        List<String> lines = routine instanceof UserFunction function
                ? functionLines(keyspace, function)
                : aggregateLines(keyspace, (UserAggregate) routine);
        return String.join("\n" + INDENT, lines) + ";";
    }

    public static String trigger(Table table, Trigger trigger) {
        return "CREATE TRIGGER " + trigger.name() + " ON " + table.qualifiedName() + " USING "
                + string(trigger.className()) + ";";
    }

    /** Text as a CQL string literal. */
    public static String string(String text) {
        return NativeType.TEXT.literal(Bytes.utf8(text));
    }

    /** Any text as line comments, which nothing in the text can end. */
    public static String comment(String text) {
        return text.lines().map(line -> ("-- " + line).stripTrailing()).collect(joining("\n"));
    }

    /** A CQL map of strings, in the order given. */
    public static String map(Map<String, String> entries) {
        StringJoiner map = new StringJoiner(", ", "{", "}");
        entries.forEach((name, value) -> map.add(string(name) + ": " + string(value)));
        return map.toString();
    }

    static String names(Table table, List<ColumnId> columns) {
        return columns.stream().map(id -> table.column(id).name().toString()).collect(joining(", "));
    }

    /** The CREATE statement of a table or a view alone, whether or not Cassandra would accept it. */
    public static String table(Schema schema, Table table) {
        return table(schema, table, table.columns(), clauses(table, CqlDialect.CASSANDRA));
    }

    /** {@code name = value}, with the value in force, spelled as it was written if it was. */
    public static String writtenOption(TableOptions options, TableOption option) {
        Map<String, String> written = options.maps().get(option);
        return written == null ? option(options, option) : option + " = " + map(written);
    }

    private static List<String> clauses(Table table, CqlDialect dialect) {
        List<String> clauses = new ArrayList<>();
        TableOptions options = table.options();
        if (options.compactStorage()) {
            clauses.add("COMPACT STORAGE");
        }
        boolean descends = table.key().clustering().stream().anyMatch(part -> part.direction() == Direction.DESC);
        // A view that says nothing takes its directions from its base.
        if (descends || (table.isView() && !table.key().clustering().isEmpty())) {
            clauses.add(clusteringOrder(table));
        }
        Map<String, String> standard = new LinkedHashMap<>();
        for (TableOption option : TableOption.values()) {
            if (options.isSet(option)) {
                standard.put(option.toString(), writtenOption(options, option));
            }
        }
        clauses.addAll(dialect.clauses(standard, options.vendorOptions()));
        return clauses;
    }

    private static String runnableIndex(Table table, Index index, CqlDialect dialect) {
        String cql = index(table, index);
        if (dialect == CqlDialect.VENDOR && index.kind() == Index.Kind.CUSTOM) {
            return cql;
        }
        return obstacle(table, index).map(reason -> commented(reason, cql)).orElse(cql);
    }

    private static List<String> functionLines(Identifier keyspace, UserFunction function) {
        UserFunction.Code code = function.code();
        String parameters = function.parameters().stream()
                .map(parameter -> parameter.name() + " " + Routine.spelling(parameter.type()))
                .collect(joining(", ", "(", ")"));
        boolean fitsInDollars = !(code.body() + "$").contains("$$");
        return List.of(
                "CREATE FUNCTION " + keyspace + "." + function.name() + parameters,
                (code.calledOnNull() ? "CALLED" : "RETURNS NULL") + " ON NULL INPUT",
                "RETURNS " + Routine.spelling(function.returnType()),
                "LANGUAGE " + code.language(),
                "AS " + (fitsInDollars ? "$$" + code.body() + "$$" : string(code.body())));
    }

    private static List<String> aggregateLines(Identifier keyspace, UserAggregate aggregate) {
        UserAggregate.Fold fold = aggregate.fold();
        List<String> lines = new ArrayList<>(List.of(
                "CREATE AGGREGATE " + keyspace + "." + aggregate.signature(),
                "SFUNC " + fold.stateFunction(),
                "STYPE " + Routine.spelling(fold.stateType())));
        if (fold.finalFunction() != null) {
            lines.add("FINALFUNC " + fold.finalFunction());
        }
        if (fold.initialState() != null) {
            lines.add("INITCOND " + fold.initialState());
        }
        return lines;
    }

    private static String block(List<String> lines) {
        return lines.stream().map(line -> "\n" + INDENT + line).collect(joining(",", "(", "\n)"));
    }

    private static String commented(String reason, String cql) {
        return comment(reason + "\n" + cql);
    }
}
