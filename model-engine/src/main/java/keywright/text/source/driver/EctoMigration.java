package keywright.text.source.driver;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.text.source.syntax.SourceFile;

/** Writes the DDL that Exandra, Ecto's adapter for Cassandra, sends for a migration. What undoes it is passed over. */
public final class EctoMigration {
    private static final Pattern BLOCK =
            Pattern.compile("(?m)^\\h*+(?<verb>create|alter)(?:_if_not_exists)?[ (]table\\(\\s*+[:\"](?<name>\\w++)"
                    + "(?<settings>(?s:.{0,500}?))\\sdo\\h*+$(?<body>(?:\\R(?!\\h*+end\\b).*+)*+)");
    private static final Pattern COLUMN =
            Pattern.compile("(?m)^\\h*+add[ (]:(\\w++),\\s*+(\\{:array,\\s*+)?:(?:\"([^\"]++)\"|(\\w++))(.*+)");
    private static final Pattern INDEX = Pattern.compile(
            "(?m)^\\h*+create(?:_if_not_exists)?[ (]index\\(\\s*+[:\"](\\w++)\"?,\\s*+\\[?:(\\w++)]?\\s*+[,)]");
    private static final Pattern OPTIONS = Pattern.compile("options:\\s*+\"\\s*+(?i:WITH)\\s([^\"]++)");

    /** Any other atom is the name of a type of CQL. */
    private static final Map<String, String> TYPES = Map.of(
            "id", "uuid",
            "binary_id", "uuid",
            "integer", "int",
            "string", "text",
            "binary", "blob",
            "map", "text");

    /** A line that adds a column, with the options that follow its type. */
    private record AddedColumn(String name, String type, String options) {
        Optional<String> option(String key) {
            Matcher option = Pattern.compile("\\b" + key + ":\\s*+:?(\\w++)").matcher(options);
            return option.find() ? Optional.of(option.group(1)) : Optional.empty();
        }

        String definition() {
            return name + " " + type;
        }
    }

    private EctoMigration() {}

    public static List<WrittenStatement> definitions(SourceFile file) {
        List<WrittenStatement> written = new ArrayList<>();
        Matcher block = BLOCK.matcher(file.text());
        while (block.find()) {
            List<AddedColumn> columns = COLUMN.matcher(block.group("body"))
                    .results()
                    .map(EctoMigration::column)
                    .toList();
            String cql = block.group("verb").equals("create")
                    ? table(columns, block.group("settings")).cql(block.group("name"))
                    : columns.stream()
                            .map(AddedColumn::definition)
                            .collect(joining(", ", "ALTER TABLE " + block.group("name") + " ADD (", ")"));
            if (!columns.isEmpty()) {
                written.add(new WrittenStatement(cql, "", block.start("verb"), block.end()));
            }
        }
        INDEX.matcher(file.text())
                .results()
                .forEach(index -> written.add(new WrittenStatement(
                        "CREATE INDEX ON " + index.group(1) + " (" + index.group(2) + ")",
                        "",
                        index.start(1),
                        index.end())));
        written.removeIf(statement -> file.outline()
                .functionAt(statement.start())
                .filter(function -> function.name().equals("down"))
                .isPresent());
        return written;
    }

    private static AddedColumn column(MatchResult line) {
        String atom = line.group(3) != null ? line.group(3) : line.group(4);
        String type = atom.contains("datetime") ? "timestamp" : TYPES.getOrDefault(atom, atom);
        return new AddedColumn(
                BuilderTerms.identifier(line.group(1)),
                line.group(2) != null ? "list<" + type + ">" : type,
                line.group(5));
    }

    /** Exandra's {@code primary_key} is the partition key, and {@code partition_key} an old word for {@code cluster_key}. */
    private static TableDefinition table(List<AddedColumn> columns, String settings) {
        TableDefinition table = new TableDefinition();
        columns.forEach(column -> table.columns.add(column.definition()));
        marked(columns, "primary_key").forEach(column -> table.partitionKey.add(column.name));
        Stream.concat(marked(columns, "cluster_key"), marked(columns, "partition_key"))
                .forEach(column -> {
                    table.clustering.add(column.name);
                    column.option("cluster_ordering")
                            .ifPresent(order -> table.orders.add(column.name + " " + order.toUpperCase(Locale.ROOT)));
                });
        OPTIONS.matcher(settings).results().forEach(options -> table.options.add(options.group(1)));
        return table;
    }

    /** In the order that their options give, or else in that of their lines. */
    private static Stream<AddedColumn> marked(List<AddedColumn> columns, String mark) {
        return columns.stream()
                .filter(column -> column.option(mark).equals(Optional.of("true")))
                .sorted(comparingInt(column -> column.option(mark + "_order")
                        .filter(position -> position.matches("[0-9]{1,9}"))
                        .map(Integer::parseInt)
                        .orElse(0)));
    }
}
