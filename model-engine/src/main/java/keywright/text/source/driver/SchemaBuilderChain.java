package keywright.text.source.driver;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import keywright.text.source.evaluation.BoundExpression;
import keywright.text.source.evaluation.Evaluation;
import keywright.text.source.syntax.SourceExpression.Kind;

/**
 * Writes the DDL that a chain of calls on the driver's SchemaBuilder, 3.x or 4.x, builds. An application's own builder
 * may wrap it, by naming a table or a type and then handing the driver's to a lambda.
 */
public final class SchemaBuilderChain {
    private static final Set<String> STARTS =
            Set.of("createTable", "table", "createType", "type", "alterTable", "createIndex");

    private final Evaluation evaluation;
    private final BuilderTerms terms;
    private final TableDefinition table = new TableDefinition();
    private String indexed = "";
    private String indexClass = "";

    private SchemaBuilderChain(Evaluation evaluation) {
        this.evaluation = evaluation;
        terms = new BuilderTerms(evaluation);
    }

    /** The definitions in an expression, of which there are none if it is no such chain. */
    public static List<WrittenStatement> statements(Evaluation evaluation, BoundExpression expression) {
        List<WrittenStatement> statements = new ArrayList<>();
        List<BoundExpression> calls = evaluation.calls(expression);
        int end = calls.size();
        for (int i = end - 1; i >= 0; i--) {
            BoundExpression start = calls.get(i);
            if (STARTS.contains(start.text())) {
                SchemaBuilderChain chain = new SchemaBuilderChain(evaluation);
                calls.subList(i + 1, end).forEach(chain::add);
                BoundExpression place =
                        start.file() == expression.file() && !start.arguments().isEmpty()
                                ? start.argument(0)
                                : expression;
                chain.cql(start)
                        .ifPresent(cql -> statements.add(
                                0,
                                new WrittenStatement(
                                        cql,
                                        "",
                                        place.expression().start(),
                                        place.expression().end())));
                end = i;
            }
        }
        return statements;
    }

    private Optional<String> cql(BoundExpression start) {
        String name = terms.qualifiedName(start);
        String columns = String.join(", ", table.columns);
        return Optional.of(
                        switch (start.text()) {
                            case "createIndex" ->
                                indexed.isEmpty()
                                        ? ""
                                        : "CREATE " + (indexClass.isEmpty() ? "" : "CUSTOM ") + "INDEX " + name + " ON "
                                                + indexed + indexClass;
                            case "alterTable" ->
                                columns.isEmpty() ? "" : "ALTER TABLE " + name + " ADD (" + columns + ")";
                            case "createType", "type" ->
                                columns.isEmpty() ? "" : "CREATE TYPE " + name + " (" + columns + ")";
                            default -> table.partitionKey.isEmpty() ? "" : table.cql(name);
                        })
                .filter(cql -> !cql.isEmpty());
    }

    private void add(BoundExpression call) {
        BoundExpression first = call.argument(0);
        if (first.kind() == Kind.OTHER && first.expression().last().kind() == Kind.CALL) {
            evaluation.calls(first.with(first.expression().last())).forEach(this::add);
            return;
        }
        switch (call.text().replaceFirst("^(with|add(UDT)?)", "").toLowerCase(Locale.ROOT)) {
            case "partitionkey" -> table.partitionKey.add(column(call, true, ""));
            case "clusteringcolumn" -> table.clustering.add(column(call, true, ""));
            case "staticcolumn" -> column(call, false, " STATIC");
            case "column", "field" -> column(call, false, "");
            case "listcolumn", "setcolumn" ->
                table.columns.add(terms.name(first) + (call.text().contains("List") ? " list<" : " set<")
                        + type(call.argument(1), true) + ">");
            case "mapcolumn" ->
                table.columns.add(terms.name(first) + " map<" + type(call.argument(1), true) + ", "
                        + type(call.argument(2), true) + ">");
            case "clusteringorder" ->
                table.orders.add(terms.name(first) + " "
                        + evaluation.resolve(call.argument(1)).text());
            case "gcgraceseconds" -> table.options.add("gc_grace_seconds = " + evaluation.text(first));
            case "defaulttimetolive", "defaulttimetoliveseconds" ->
                table.options.add("default_time_to_live = " + evaluation.text(first));
            case "bloomfilterfpchance" -> table.options.add("bloom_filter_fp_chance = " + evaluation.text(first));
            case "compaction", "compactionoptions" -> compaction(evaluation.calls(first));
            case "ontable" -> indexed = terms.qualifiedName(call);
            case "andcolumn", "andcolumnvalues" -> indexed += " (" + terms.name(first) + ")";
            case "andcolumnkeys", "andkeysofcolumn" -> indexed += " (KEYS(" + terms.name(first) + "))";
            case "custom" -> indexClass = " USING " + terms.value(first);
            default -> {
                // The other options bear on no finding.
            }
        }
    }

    /** Adds a column, and returns its name. */
    private String column(BoundExpression call, boolean isKey, String suffix) {
        String name = terms.name(call.argument(0));
        table.columns.add(name + " " + type(call.argument(1), isKey) + suffix);
        return name;
    }

    private String type(BoundExpression expression, boolean mustBeFrozen) {
        BoundExpression type = evaluation.resolve(expression);
        String name = type.text().toLowerCase(Locale.ROOT);
        List<BoundExpression> arguments = type.arguments();
        String flag = evaluation.resolve(type.argument(arguments.size() - 1)).text();
        boolean isFrozen = mustBeFrozen || name.startsWith("frozen") || flag.equals("true");
        String bare = name.replaceFirst("^frozen", "").replaceFirst("of$", "");
        if (arguments.isEmpty()) {
            return type.expression().isReference()
                    ? name.replaceFirst("^c(?=int|boolean|float|double)", "")
                    : BuilderTerms.UNKNOWN;
        }
        if (bare.equals("vector")) {
            return "vector<" + type(arguments.get(0), true) + ", " + evaluation.text(type.argument(1)) + ">";
        }
        String written = Set.of("list", "set", "map", "tuple").contains(bare)
                ? arguments.stream()
                        .limit(arguments.size() - (flag.matches("true|false") ? 1 : 0))
                        .map(inner -> type(inner, true))
                        .collect(joining(", ", bare + "<", ">"))
                : terms.name(arguments.get(0));
        return isFrozen ? "frozen<" + written + ">" : written;
    }

    private void compaction(List<BoundExpression> calls) {
        Optional<String> strategy = calls.stream()
                .limit(1)
                .flatMap(call -> Set.of("SizeTiered", "Leveled", "TimeWindow").stream()
                        .filter(name -> call.text().regionMatches(true, 0, name, 0, name.length())))
                .findFirst();
        String window = calls.stream()
                .filter(call -> call.text().equals("withCompactionWindow"))
                .map(call -> ", 'compaction_window_size': " + evaluation.text(call.argument(0))
                        + ", 'compaction_window_unit': '"
                        + evaluation.resolve(call.argument(1)).text() + "'")
                .collect(joining());
        strategy.ifPresent(
                name -> table.options.add("compaction = {'class': '" + name + "CompactionStrategy'" + window + "}"));
    }
}
