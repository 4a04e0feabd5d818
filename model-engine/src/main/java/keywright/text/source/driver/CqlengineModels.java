package keywright.text.source.driver;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.language.types.Identifier;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceExpression.Kind;
import keywright.text.source.syntax.SourceFile;
import keywright.text.source.syntax.SourceScope;

/** The classes that cqlengine, the mapper of the Python driver, keeps in tables. */
public final class CqlengineModels {
    /** The classes of columns that are named as their types are. */
    private static final Set<String> TYPES = Set.of("""
            ascii bigint blob boolean counter date decimal double duration float inet smallint text time timeuuid \
            tinyint uuid varint""".split(" "));

    private static final Map<String, String> OTHER_TYPES =
            Map.of("integer", "int", "datetime", "timestamp", "bytes", "blob", "userdefinedtype", "blob");
    private static final Set<String> CONTAINERS = Set.of("list", "set", "map", "tuple");
    private static final int LONGEST_NAME = 48;
    private static final int MOST_ANCESTORS = 10;

    private final Map<String, List<Declaration>> byName = new HashMap<>();

    /** A class, and the assignments that stand in it but in none of its methods. */
    private record Declaration(SourceFile file, SourceScope scope, List<SourceExpression> assignments) {
        Optional<SourceExpression> setting(String name) {
            return assignments.stream()
                    .filter(assignment -> assignment.text().equals(name))
                    .map(SourceExpression::last)
                    .findFirst();
        }

        boolean sharesTableOfBase() {
            return setting("__discriminator_value__").isPresent();
        }
    }

    /** An attribute of a model, and the call that describes its column. */
    record ModelColumn(String attribute, SourceExpression call) {
        String name() {
            return new Identifier(call.argument("db_field")
                            .map(SourceExpression::text)
                            .orElse(attribute))
                    .toString();
        }

        boolean has(String flag) {
            return call.argument(flag)
                    .filter(value -> value.text().equals("True"))
                    .isPresent();
        }

        boolean isKey() {
            return has("primary_key") || has("partition_key");
        }

        String type() {
            return typeOf(call);
        }
    }

    /** A table, with its columns in the order of their declarations. */
    record ModelTable(String name, List<ModelColumn> columns) {
        /** Without a column that is marked so, it is the first of the primary key. */
        List<ModelColumn> partitionKey() {
            List<ModelColumn> marked = columns.stream()
                    .filter(column -> column.has("partition_key"))
                    .toList();
            return marked.isEmpty()
                    ? columns.stream().filter(ModelColumn::isKey).limit(1).toList()
                    : marked;
        }

        Optional<ModelColumn> column(String attribute) {
            return columns.stream()
                    .filter(column -> column.attribute.equals(attribute))
                    .findFirst();
        }
    }

    /** Takes the files that import cqlengine. */
    public CqlengineModels(List<SourceFile> files) {
        files.stream()
                .flatMap(file -> declarationsIn(file).stream())
                .forEach(declared -> byName.computeIfAbsent(declared.scope.name(), key -> new ArrayList<>())
                        .add(declared));
    }

    /** What {@code sync_table} would send for the models of a file. */
    public List<WrittenStatement> definitions(SourceFile file) {
        List<WrittenStatement> written = new ArrayList<>();
        for (Declaration declared : declarationsIn(file)) {
            int start = declared.scope.start();
            tableOf(declared).ifPresent(table -> {
                written.add(new WrittenStatement(definition(table, declared), declared.scope.name(), start, start));
                table.columns.stream()
                        .filter(column -> column.has("index"))
                        .forEach(column -> written.add(new WrittenStatement(
                                "CREATE INDEX ON " + table.name + " (" + column.name() + ")", "", start, start)));
            });
        }
        return written;
    }

    /** The table of the class that a file means by a name. Namesakes in other files cannot be told apart. */
    Optional<ModelTable> table(String name, SourceFile user) {
        return declaration(name, user).stream()
                .flatMap(declared ->
                        declared.sharesTableOfBase() ? lineage(declared, MOST_ANCESTORS) : Stream.of(declared))
                .flatMap(declared -> tableOf(declared).stream())
                .findFirst();
    }

    private Optional<Declaration> declaration(String name, SourceFile user) {
        List<Declaration> namesakes = byName.getOrDefault(name, List.of());
        return namesakes.stream()
                .filter(declared -> namesakes.size() == 1 || declared.file == user)
                .findFirst();
    }

    private static List<Declaration> declarationsIn(SourceFile file) {
        Map<SourceScope, Declaration> classes = new LinkedHashMap<>();
        for (SourceExpression statement : file.body().parts()) {
            if (statement.kind() == Kind.ASSIGNMENT) {
                file.outline().scopesAt(statement.start()).stream()
                        .findFirst()
                        .filter(scope -> !scope.isFunction())
                        .ifPresent(scope -> classes.computeIfAbsent(
                                        scope, key -> new Declaration(file, scope, new ArrayList<>()))
                                .assignments
                                .add(statement));
            }
        }
        return List.copyOf(classes.values());
    }

    private Optional<ModelTable> tableOf(Declaration declared) {
        List<Declaration> lineage = lineage(declared, MOST_ANCESTORS).toList();
        Map<String, ModelColumn> columns = new LinkedHashMap<>();
        lineage.stream()
                .flatMap(ancestor -> ancestor.assignments.stream())
                .filter(assignment -> assignment.last().kind() == Kind.CALL && isColumn(assignment.last()))
                .forEach(assignment ->
                        columns.put(assignment.text(), new ModelColumn(assignment.text(), assignment.last())));
        boolean hasTable = declared.setting("__abstract__")
                        .filter(value -> value.text().equals("True"))
                        .isEmpty()
                && !declared.sharesTableOfBase()
                && columns.values().stream().anyMatch(ModelColumn::isKey);
        String name = declared.setting("__table_name__")
                .filter(value -> value.kind() == Kind.TEXT)
                .map(SourceExpression::text)
                .orElseGet(() -> defaultName(declared.scope.name()));
        return Optional.of(new ModelTable(BuilderTerms.identifier(name), List.copyOf(columns.values())))
                .filter(table -> hasTable);
    }

    /** Its ancestors, the eldest first, and then itself. */
    private Stream<Declaration> lineage(Declaration declared, int generations) {
        Stream<Declaration> ancestors = declared.scope.parameters().stream()
                .limit(generations > 0 ? 2 : 0)
                .flatMap(base -> declaration(base, declared.file).stream())
                .flatMap(base -> lineage(base, generations - 1));
        return Stream.concat(ancestors, Stream.of(declared));
    }

    private static String defaultName(String className) {
        String words = className.replaceAll("(?<=[a-z])(?=[A-Z])", "_");
        return words.substring(Math.max(0, words.length() - LONGEST_NAME)).replaceFirst("^_++", "");
    }

    private static boolean isColumn(SourceExpression call) {
        String name = call.text().toLowerCase(Locale.ROOT);
        return !name.equals(call.text())
                && (TYPES.contains(name) || OTHER_TYPES.containsKey(name) || CONTAINERS.contains(name));
    }

    private static String typeOf(SourceExpression column) {
        String name = column.text().toLowerCase(Locale.ROOT);
        if (!CONTAINERS.contains(name)) {
            return TYPES.contains(name) ? name : OTHER_TYPES.getOrDefault(name, "blob");
        }
        return column.arguments().stream()
                .filter(argument -> argument.isReference() || argument.text().endsWith("_type"))
                .map(argument -> typeOf(argument.kind() == Kind.ASSIGNMENT ? argument.last() : argument))
                .map(inner -> inner.contains("<") ? "frozen<" + inner + ">" : inner)
                .collect(joining(", ", name + "<", ">"));
    }

    private static String definition(ModelTable model, Declaration declared) {
        TableDefinition table = new TableDefinition();
        List<ModelColumn> partitionKey = model.partitionKey();
        partitionKey.forEach(column -> table.partitionKey.add(column.name()));
        for (ModelColumn column : model.columns) {
            table.columns.add(column.name() + " " + column.type() + (column.has("static") ? " STATIC" : ""));
            if (column.isKey() && !partitionKey.contains(column)) {
                table.clustering.add(column.name());
                table.orders.add(column.name() + " "
                        + column.call
                                .argument("clustering_order")
                                .map(SourceExpression::text)
                                .orElse("ASC"));
            }
        }
        declared.setting("__options__").stream()
                .flatMap(options -> options.parts().stream())
                .filter(option -> option.kind() == Kind.ASSIGNMENT)
                .forEach(option -> table.options.add(option.text() + " = " + optionValue(option.last())));
        return table.cql(model.name);
    }

    private static String optionValue(SourceExpression value) {
        return switch (value.kind()) {
            case NUMBER -> value.text();
            case TEXT -> "'" + value.text().replace("'", "''") + "'";
            case BLOCK ->
                value.parts().stream()
                        .map(entry -> "'" + entry.text() + "': " + optionValue(entry.last()))
                        .collect(joining(", ", "{", "}"));
            default -> BuilderTerms.UNKNOWN;
        };
    }
}
