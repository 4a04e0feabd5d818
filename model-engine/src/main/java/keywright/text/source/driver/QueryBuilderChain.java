package keywright.text.source.driver;

import static keywright.text.source.driver.BuilderTerms.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import keywright.text.source.evaluation.BoundExpression;
import keywright.text.source.evaluation.Evaluation;
import keywright.text.source.syntax.SourceExpression;

/** Writes the statement that a chain of calls on the driver's QueryBuilder, 3.x or 4.x, builds. */
public final class QueryBuilderChain {
    private static final Set<String> STARTS =
            Set.of("select", "selectFrom", "insertInto", "update", "delete", "deleteFrom");
    /** Calls after which nothing changes the statement's text. */
    private static final Pattern ENDS = Pattern.compile(
            "build(er)?|getQueryString|(enable|disable)Tracing|set(Consistency|Serial|Fetch|Idempotent|Read|Retry|Default|Paging|Routing|Force).*");
    /** How a chain may go on from a builder that a variable holds, or a function returns. */
    private static final Pattern GOES_ON = Pattern.compile(
            "(where|if|using|set|value|order|limit|allow|column|all|and|with|only|per|group|append|remove|incr|decr|from).*");

    private final Evaluation evaluation;
    private final BuilderTerms terms;
    private final List<String> selectors = new ArrayList<>();
    private final List<String> columns = new ArrayList<>();
    private final List<String> values = new ArrayList<>();
    private final List<String> assignments = new ArrayList<>();
    private final List<String> relations = new ArrayList<>();
    private final List<String> conditions = new ArrayList<>();
    private final List<String> using = new ArrayList<>();
    private final List<String> groups = new ArrayList<>();
    private final List<String> orders = new ArrayList<>();
    private String verb = "";
    private String table = "";
    private String modifier = "";
    private String perPartition = "";
    private String limit = "";
    private String filtering = "";
    private String unknown = "";
    /** The clause that {@code and} adds to, or that an operator completes. */
    private List<String> open = relations;

    private QueryBuilderChain(Evaluation evaluation) {
        this.evaluation = evaluation;
        terms = new BuilderTerms(evaluation);
    }

    /** A quick test of whether a call may be such a chain, from its words alone. */
    public static boolean mayBe(SourceExpression call) {
        SourceExpression link = call;
        while (link.receiver().kind() == SourceExpression.Kind.CALL) {
            if (GOES_ON.matcher(link.text()).matches()) {
                return true;
            }
            link = link.receiver();
        }
        return STARTS.contains(link.text())
                || (link.receiver() != SourceExpression.NOTHING
                        && GOES_ON.matcher(link.text()).matches());
    }

    /** Empty if the expression is no such chain. */
    public static Optional<String> cql(Evaluation evaluation, BoundExpression expression) {
        List<BoundExpression> calls = evaluation.calls(expression).stream()
                .takeWhile(call -> !ENDS.matcher(call.text()).matches())
                .toList();
        if (calls.size() < 2
                || !STARTS.contains(calls.get(0).text())
                || !calls.get(0).receiver().text().matches("(?i)|QueryBuilder|QB")) {
            return Optional.empty();
        }
        QueryBuilderChain chain = new QueryBuilderChain(evaluation);
        chain.start(calls.get(0));
        calls.stream().skip(1).forEach(chain::add);
        boolean isNamesake = chain.table.isEmpty()
                || (!chain.unknown.isEmpty()
                        && !GOES_ON.matcher(calls.get(1).text()).matches());
        return isNamesake ? Optional.empty() : Optional.of(chain.text());
    }

    private void start(BoundExpression call) {
        verb = call.text().substring(0, "select".length());
        if (call.text().equals("select") || call.text().equals("delete")) {
            addEach(selectors, call, terms::selector);
        } else {
            table = terms.qualifiedName(call);
        }
    }

    private void add(BoundExpression call) {
        BoundExpression first = call.argument(0);
        switch (call.text()) {
            case "from" -> table = terms.qualifiedName(call);
            case "distinct" -> modifier = "DISTINCT ";
            case "json" -> modifier = "JSON ";
            case "as" -> extend(selectors, "AS " + terms.name(first));
            case "value" -> value(first, terms.value(call.argument(1)));
            case "values" -> evaluation.elements(first).forEach(column -> value(column, "?"));
            case "where" -> addTo(relations, call);
            case "onlyIf", "if_" -> addTo(conditions, call);
            case "using" -> addTo(using, call);
            case "with", "set" -> addTo(assignments, call);
            case "and" -> addTo(open, call);
            case "whereRaw" -> relations.add(evaluation.text(first));
            case "ifRaw" -> conditions.add(evaluation.text(first));
            case "ifExists" -> conditions.add("EXISTS");
            case "ifNotExists" -> conditions.add("NOT EXISTS");
            case "usingTtl" -> using.add("TTL " + terms.value(first));
            case "usingTimestamp" -> using.add("TIMESTAMP " + terms.value(first));
            case "groupBy", "groupByColumns" -> addEach(groups, call, terms::selector);
            case "orderBy" -> order(call);
            case "perPartitionLimit" -> perPartition = " PER PARTITION LIMIT " + terms.value(first);
            case "limit" -> limit = " LIMIT " + terms.value(first);
            case "allowFiltering" -> filtering = " ALLOW FILTERING";
            default -> addOther(call);
        }
    }

    private void addOther(BoundExpression call) {
        if (call.text().matches("(where|if)[A-Z].*")) {
            open = call.text().startsWith("if") ? conditions : relations;
            open.add(terms.leftSide(call));
        } else if (BuilderTerms.isOperator(call)) {
            extend(open, terms.rightSide(call, call.arguments()));
        } else if (verb.equals("update")) {
            terms.assignment(call).ifPresentOrElse(assignments::add, () -> unknown = " " + UNKNOWN);
        } else {
            terms.selectorOf(call).ifPresentOrElse(selectors::add, () -> unknown = " " + UNKNOWN);
        }
    }

    @SuppressWarnings("ReferenceEquality") // The clauses are told apart by identity.
    private void addTo(List<String> clause, BoundExpression call) {
        open = clause;
        addEach(clause, call, argument -> {
            BoundExpression part = evaluation.resolve(argument);
            if (clause == using) {
                return part.text() + " " + terms.value(part.argument(0));
            }
            return clause == assignments ? terms.assignment(part).orElse(UNKNOWN) : terms.relation(part);
        });
    }

    private void addEach(List<String> clause, BoundExpression call, Function<BoundExpression, String> writer) {
        terms.spread(call).stream().map(writer).forEach(clause::add);
    }

    private static void extend(List<String> clause, String words) {
        clause.add((clause.isEmpty() ? UNKNOWN : clause.remove(clause.size() - 1)) + " " + words);
    }

    private void value(BoundExpression column, String value) {
        columns.add(terms.name(column));
        values.add(value);
    }

    private void order(BoundExpression call) {
        if (evaluation.resolve(call.argument(0)).text().matches("asc|desc")) {
            addEach(orders, call, argument -> {
                BoundExpression order = evaluation.resolve(argument);
                return terms.name(order.argument(0)) + (order.text().equals("desc") ? " DESC" : " ASC");
            });
        } else {
            orders.add(terms.name(call.argument(0))
                    + (evaluation.resolve(call.argument(1)).text().equals("DESC") ? " DESC" : " ASC"));
        }
    }

    private String text() {
        String selected = String.join(
                ", ",
                selectors.stream().filter(selector -> !selector.equals("*")).toList());
        String where = clause(" WHERE ", relations, " AND ");
        String condition = clause(" IF ", conditions, " AND ");
        String options = clause(" USING ", using, " AND ");
        return switch (verb) {
                    case "select" ->
                        "SELECT " + modifier + (selected.isEmpty() ? "*" : selected) + " FROM " + table + where
                                + clause(" GROUP BY ", groups, ", ") + clause(" ORDER BY ", orders, ", ") + perPartition
                                + limit + filtering;
                    case "insert" ->
                        "INSERT INTO " + table
                                + (modifier.isEmpty()
                                        ? " (" + String.join(", ", columns) + ") VALUES (" + String.join(", ", values)
                                                + ")"
                                        : " JSON ?")
                                + condition + options;
                    case "update" ->
                        "UPDATE " + table + options + " SET " + String.join(", ", assignments) + where + condition;
                    default ->
                        "DELETE " + (selected.isEmpty() ? "" : selected + " ") + "FROM " + table + options + where
                                + condition;
                }
                + unknown;
    }

    static String clause(String lead, List<String> parts, String separator) {
        return parts.isEmpty() ? "" : lead + String.join(separator, parts);
    }
}
