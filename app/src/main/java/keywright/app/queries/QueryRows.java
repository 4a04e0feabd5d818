package keywright.app.queries;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.design.project.Project;
import keywright.workspace.QueryCost;
import keywright.workspace.Review;
import keywright.workspace.StatementReport;

/** Joins the project's queries with what is known of them, which may be of an earlier version of the project. */
final class QueryRows {
    private QueryRows() {}

    /** The saved queries, the writes that the model implies, and then what only clients have sent. */
    static List<QueryRow> of(Project project, Review review, List<QueryCost> costs, LiveQueries live) {
        double allWork =
                costs.stream().flatMapToDouble(cost -> cost.work().stream()).sum();
        Map<String, QueryCost> ofSaved = costs.stream()
                .filter(cost -> !cost.implied())
                .collect(toMap(cost -> cost.query().name(), cost -> cost));
        List<QueryRow> rows = new ArrayList<>();
        for (SavedQuery query : project.queries()) {
            Optional<QueryCost> cost = Optional.ofNullable(ofSaved.get(query.name()));
            rows.add(new QueryRow(
                    QueryRow.Kind.SAVED,
                    query,
                    cost,
                    Optional.ofNullable(review.queries().get(query.name())).map(StatementReport::findings),
                    Optional.ofNullable(live.ofSaved().get(query.name())),
                    cost.map(known -> share(known, allWork)).orElse(OptionalDouble.empty())));
        }
        costs.stream()
                .filter(QueryCost::implied)
                .forEach(cost -> rows.add(new QueryRow(
                        QueryRow.Kind.IMPLIED,
                        cost.query(),
                        Optional.of(cost),
                        findingsOnTable(cost, review),
                        Optional.empty(),
                        share(cost, allWork))));
        live.others()
                .forEach(sent -> rows.add(new QueryRow(
                        QueryRow.Kind.LEARNED,
                        sent.cost().query(),
                        Optional.of(sent.cost()),
                        Optional.of(sent.learned().findings()),
                        Optional.of(sent.learned()),
                        OptionalDouble.empty())));
        return rows;
    }

    /** The rows that mention each word of a text. */
    static List<QueryRow> filtered(List<QueryRow> rows, String text, boolean onlyProblems) {
        List<String> words = Stream.of(text.toLowerCase(Locale.ROOT).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
        return rows.stream()
                .filter(row -> (!onlyProblems || row.hasProblems()) && row.mentions(words))
                .toList();
    }

    /** What is wrong with a write that the model implies is what is wrong with its table. */
    private static Optional<List<Finding>> findingsOnTable(QueryCost cost, Review review) {
        return cost.plan().tables().stream()
                .findFirst()
                .flatMap(table -> review.table(table.id()))
                .map(report ->
                        report.findings().stream().sorted(Finding.WORST_FIRST).toList());
    }

    private static OptionalDouble share(QueryCost cost, double allWork) {
        return cost.work().stream()
                .map(work -> allWork == 0 ? 0 : work / allWork)
                .findFirst();
    }
}
