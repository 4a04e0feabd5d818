package keywright.text.source.driver;

import static keywright.text.source.driver.BuilderTerms.UNKNOWN;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import keywright.text.source.driver.StatementClauses.Verb;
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
    private final StatementClauses statement;
    private String unknown = "";
    /** The clause that {@code and} adds to, or that an operator completes. */
    private List<String> open;

    private QueryBuilderChain(Evaluation evaluation, Verb verb) {
        this.evaluation = evaluation;
        terms = new BuilderTerms(evaluation);
        statement = new StatementClauses(verb, "");
        open = statement.relations;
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
        String verb = calls.get(0).text().replaceFirst("From|Into", "").toUpperCase(Locale.ROOT);
        QueryBuilderChain chain = new QueryBuilderChain(evaluation, Verb.valueOf(verb));
        chain.start(calls.get(0));
        calls.stream().skip(1).forEach(chain::add);
        boolean isNamesake = chain.statement.table.isEmpty()
                || (!chain.unknown.isEmpty()
                        && !GOES_ON.matcher(calls.get(1).text()).matches());
        return isNamesake ? Optional.empty() : Optional.of(chain.text());
    }

    private void start(BoundExpression call) {
        if (call.text().equals("select") || call.text().equals("delete")) {
            addEach(statement.selectors, call, terms::selector);
        } else {
            statement.table = terms.qualifiedName(call);
        }
    }

    private void add(BoundExpression call) {
        BoundExpression first = call.argument(0);
        switch (call.text()) {
            case "from" -> statement.table = terms.qualifiedName(call);
            case "distinct" -> statement.isDistinct = true;
            case "json" -> statement.isJson = true;
            case "as" -> extend(statement.selectors, "AS " + terms.name(first));
            case "value" -> value(first, terms.value(call.argument(1)));
            case "values" -> evaluation.elements(first).forEach(column -> value(column, "?"));
            case "where" -> addTo(statement.relations, call);
            case "onlyIf", "if_" -> addTo(statement.conditions, call);
            case "using" -> addTo(statement.using, call);
            case "with", "set" -> addTo(statement.assignments, call);
            case "and" -> addTo(open, call);
            case "whereRaw" -> statement.relations.add(evaluation.text(first));
            case "ifRaw" -> statement.conditions.add(evaluation.text(first));
            case "ifExists" -> statement.conditions.add("EXISTS");
            case "ifNotExists" -> statement.conditions.add("NOT EXISTS");
            case "usingTtl" -> statement.using.add("TTL " + terms.value(first));
            case "usingTimestamp" -> statement.using.add("TIMESTAMP " + terms.value(first));
            case "groupBy", "groupByColumns" -> addEach(statement.groups, call, terms::selector);
            case "orderBy" -> order(call);
            case "perPartitionLimit" -> statement.perPartitionLimit = terms.value(first);
            case "limit" -> statement.limit = terms.value(first);
            case "allowFiltering" -> statement.allowsFiltering = true;
            default -> addOther(call);
        }
    }

    private void addOther(BoundExpression call) {
        if (call.text().matches("(where|if)[A-Z].*")) {
            open = call.text().startsWith("if") ? statement.conditions : statement.relations;
            open.add(terms.leftSide(call));
        } else if (BuilderTerms.isOperator(call)) {
            extend(open, terms.rightSide(call, call.arguments()));
        } else if (statement.verb == Verb.UPDATE) {
            terms.assignment(call).ifPresentOrElse(statement.assignments::add, () -> unknown = " " + UNKNOWN);
        } else {
            terms.selectorOf(call).ifPresentOrElse(statement.selectors::add, () -> unknown = " " + UNKNOWN);
        }
    }

    @SuppressWarnings("ReferenceEquality") // The clauses are told apart by identity.
    private void addTo(List<String> clause, BoundExpression call) {
        open = clause;
        addEach(clause, call, argument -> {
            BoundExpression part = evaluation.resolve(argument);
            if (clause == statement.using) {
                return part.text() + " " + terms.value(part.argument(0));
            }
            return clause == statement.assignments ? terms.assignment(part).orElse(UNKNOWN) : terms.relation(part);
        });
    }

    private void addEach(List<String> clause, BoundExpression call, Function<BoundExpression, String> writer) {
        terms.spread(call).stream().map(writer).forEach(clause::add);
    }

    private static void extend(List<String> clause, String words) {
        clause.add((clause.isEmpty() ? UNKNOWN : clause.remove(clause.size() - 1)) + " " + words);
    }

    private void value(BoundExpression column, String value) {
        statement.insert(terms.name(column), value);
    }

    private void order(BoundExpression call) {
        if (evaluation.resolve(call.argument(0)).text().matches("asc|desc")) {
            addEach(statement.orders, call, argument -> {
                BoundExpression order = evaluation.resolve(argument);
                return terms.name(order.argument(0)) + (order.text().equals("desc") ? " DESC" : " ASC");
            });
        } else {
            statement.orders.add(terms.name(call.argument(0))
                    + (evaluation.resolve(call.argument(1)).text().equals("DESC") ? " DESC" : " ASC"));
        }
    }

    private String text() {
        statement.selectors.removeIf("*"::equals);
        return statement.cql() + unknown;
    }
}
