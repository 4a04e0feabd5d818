package keywright.text.source.driver;

import static keywright.text.source.driver.BuilderTerms.UNKNOWN;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keywright.text.source.driver.StatementClauses.Verb;
import keywright.text.source.evaluation.BoundExpression;
import keywright.text.source.evaluation.Evaluation;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceExpression.Kind;

/** Writes the statement that a chain of calls on gocqlx builds, from its package {@code qb} or from one of its tables. */
public final class GocqlxChain {
    private static final Pattern START =
            Pattern.compile("(Select|Get|Insert|Update|Delete)(All)?(Builder|Query|QueryContext)?");
    private static final Pattern FINISH = Pattern.compile("ToCql|Query|QueryContext");
    private static final Pattern CLAUSE = Pattern.compile("Where|Set|Limit|OrderBy|AllowFiltering");
    /** The ending of a method's name tells only how its value is given. */
    private static final Pattern KIND_OF_VALUE = Pattern.compile("(?:Named|Lit(?:Strings?)?|Func)$");

    private static final Map<String, String> OPERATORS = Map.of(
            "Eq", "=",
            "Ne", "!=",
            "Lt", "<",
            "LtOrEq", "<=",
            "Gt", ">",
            "GtOrEq", ">=",
            "In", "IN",
            "Contains", "CONTAINS",
            "ContainsKey", "CONTAINS KEY",
            "Like", "LIKE");

    private final Evaluation evaluation;
    private final StatementClauses statement;

    private GocqlxChain(Evaluation evaluation, Verb verb) {
        this.evaluation = evaluation;
        statement = new StatementClauses(verb, UNKNOWN);
    }

    /** A quick test, by the names of the calls alone. */
    public static boolean mayBe(SourceExpression expression) {
        return Stream.iterate(expression, link -> link.kind() == Kind.CALL, SourceExpression::receiver)
                .anyMatch(call -> Stream.of(START, FINISH, CLAUSE)
                        .anyMatch(names -> names.matcher(call.text()).matches()));
    }

    /** Empty if the expression is no such chain. */
    public static Optional<String> cql(Evaluation evaluation, BoundExpression expression) {
        List<BoundExpression> calls = evaluation.calls(expression);
        Optional<BoundExpression> metadata = metadata(evaluation, calls);
        List<BoundExpression> own = calls.subList(metadata.isPresent() ? 1 : 0, calls.size());
        Matcher start = START.matcher(own.isEmpty() ? "" : own.get(0).text());
        if (!start.matches()
                || (metadata.isEmpty() && !own.get(0).receiver().text().equals("qb"))) {
            return Optional.empty();
        }
        String verb = start.group(1).replace("Get", "Select").toUpperCase(Locale.ROOT);
        GocqlxChain chain = new GocqlxChain(evaluation, Verb.valueOf(verb));
        metadata.ifPresentOrElse(
                known -> chain.startOn(known, start, own.get(0)),
                () -> chain.statement.table =
                        chain.texts(own.get(0).argument(0)).findFirst().orElse(UNKNOWN));
        own.stream()
                .skip(1)
                .takeWhile(call -> !FINISH.matcher(call.text()).matches())
                .forEach(chain::add);
        boolean isBuilder = metadata.isEmpty() || own.get(0).text().endsWith("Builder");
        if (isBuilder && !isFinishedAtOnce(own, expression)) {
            // A builder that is kept may be changed by any function that it is passed to.
            evaluation.doubt();
        }
        return Optional.of(chain.statement.cql());
    }

    private static boolean isFinishedAtOnce(List<BoundExpression> calls, BoundExpression whole) {
        return calls.get(0).file() == whole.file()
                && calls.get(0).expression().start() == whole.expression().start()
                && calls.stream().anyMatch(call -> FINISH.matcher(call.text()).matches());
    }

    /** The fields that describe a table, if the calls start with {@code table.New}. */
    private static Optional<BoundExpression> metadata(Evaluation evaluation, List<BoundExpression> calls) {
        return calls.stream()
                .limit(1)
                .filter(call -> call.text().equals("New"))
                .map(call -> evaluation.resolve(call.argument(0)))
                .filter(fields -> fields.named("PartKey").isPresent())
                .findFirst();
    }

    private void startOn(BoundExpression metadata, Matcher start, BoundExpression call) {
        statement.table = field(metadata, "Name").findFirst().orElse(UNKNOWN);
        String verb = start.group(1);
        int beforeColumns = call.text().endsWith("Context") ? 2 : call.text().endsWith("Query") ? 1 : 0;
        List<String> named = call.arguments().stream()
                .skip(beforeColumns)
                .flatMap(this::texts)
                .toList();
        if (verb.equals("Insert")) {
            field(metadata, "Columns").forEach(this::addColumn);
        } else if (verb.equals("Update")) {
            named.forEach(column -> statement.assignments.add(column + " = ?"));
        } else {
            named.forEach(this::addColumn);
        }
        if (!verb.equals("Insert") && start.group(2) == null) {
            keyRelations(metadata, !verb.equals("Select")).forEach(statement.relations::add);
        }
    }

    private Stream<String> keyRelations(BoundExpression metadata, boolean ofRow) {
        return Stream.concat(field(metadata, "PartKey"), ofRow ? field(metadata, "SortKey") : Stream.empty())
                .map(column -> column + " = ?");
    }

    private Stream<String> field(BoundExpression metadata, String name) {
        return metadata.named(name).stream().flatMap(this::texts);
    }

    /** A string, the strings of a slice, or what a table tells of itself, as in {@code Name()}. */
    private Stream<String> texts(BoundExpression expression) {
        List<BoundExpression> calls = evaluation.calls(expression);
        return metadata(evaluation, calls)
                .map(known -> field(known, calls.get(calls.size() - 1).text()))
                .orElseGet(() -> evaluation.elements(expression).stream().map(evaluation::text));
    }

    private void add(BoundExpression call) {
        String first = evaluation.text(call.argument(0));
        List<String> all = call.arguments().stream().flatMap(this::texts).toList();
        String method = KIND_OF_VALUE.matcher(call.text()).replaceFirst("");
        switch (method) {
            case "From", "Into", "Table" -> statement.table = all.isEmpty() ? UNKNOWN : all.get(0);
            case "Columns" -> all.forEach(this::addColumn);
            case "NamedColumn", "LitColumn", "StringLitColumn", "FuncColumn", "TupleColumn" -> addColumn(first);
            case "Count", "Min", "Max", "Avg", "Sum" -> addColumn(method + "(" + first + ")");
            case "CountAll" -> addColumn("count(*)");
            case "Distinct" -> {
                statement.isDistinct = true;
                all.forEach(this::addColumn);
            }
            case "Json" -> statement.isJson = true;
            case "Set", "SetTuple" ->
                (call.text().equals("Set") ? all : List.of(first))
                        .forEach(column -> statement.assignments.add(column + " = ?"));
            case "Add" -> statement.assignments.add(first + " = " + first + " + ?");
            case "Remove" -> statement.assignments.add(first + " = " + first + " - ?");
            case "Where" -> relationsOf(call).forEach(statement.relations::add);
            case "If" -> relationsOf(call).forEach(statement.conditions::add);
            case "Existing" -> statement.conditions.add("EXISTS");
            case "Unique" -> statement.conditions.add("NOT EXISTS");
            case "TTL" -> statement.using.add("TTL ?");
            case "Timestamp" -> statement.using.add("TIMESTAMP ?");
            case "GroupBy" -> statement.groups.addAll(all);
            case "OrderBy" ->
                statement.orders.add(first + (call.argument(1).text().equals("DESC") ? " DESC" : ""));
            case "Limit" -> statement.limit = first.matches("[1-9][0-9]*+") ? first : "?";
            case "LimitPerPartition" -> statement.perPartitionLimit = "?";
            case "AllowFiltering" -> statement.allowsFiltering = true;
            default -> {
                // The rest binds values, runs the query, or sets a timeout.
            }
        }
    }

    private void addColumn(String column) {
        if (statement.verb == Verb.INSERT) {
            statement.insert(column, "?");
        } else {
            statement.selectors.add(column);
        }
    }

    private Stream<String> relationsOf(BoundExpression call) {
        return call.arguments().stream()
                .flatMap(argument -> evaluation.elements(argument).stream())
                .flatMap(this::relation);
    }

    private Stream<String> relation(BoundExpression comparison) {
        List<BoundExpression> calls = evaluation.calls(comparison);
        BoundExpression last = calls.isEmpty() ? comparison : calls.get(calls.size() - 1);
        String operator = OPERATORS.get(KIND_OF_VALUE.matcher(last.text()).replaceFirst(""));
        if (operator != null && calls.size() == 1) {
            return Stream.of(evaluation.text(last.argument(0)) + " " + operator + " ?");
        }
        return metadata(evaluation, calls)
                .filter(known -> last.text().equals("PrimaryKeyCmp"))
                .map(known -> keyRelations(known, true))
                .orElseGet(() -> Stream.of(UNKNOWN));
    }
}
