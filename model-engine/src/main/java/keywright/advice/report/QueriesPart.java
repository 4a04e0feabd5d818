package keywright.advice.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.ReadEstimate.Cases;
import keywright.analysis.cost.ReadWork;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.partition.Basis;
import keywright.language.diagnostics.Amounts;
import keywright.workspace.Review;
import keywright.workspace.StatementChecks;
import keywright.workspace.StatementReport;

/** Each saved query, with what it will touch. */
final class QueriesPart {
    private static final List<String> WORK =
            List.of("Partitions", "Nodes", "Rows read", "Rows returned", "Tombstones", "Bytes");

    private final Review review;
    private final StatementChecks checks;
    private final Anchors places;

    QueriesPart(Review review, StatementChecks checks) {
        this.review = review;
        this.checks = checks;
        places = new Anchors(review.project());
    }

    Html html() {
        List<SavedQuery> queries = review.project().queries();
        return queries.isEmpty()
                ? Html.of("p.muted", "The design has no saved queries, so no read was checked against it.")
                : Html.all(queries.stream().map(this::article).toList());
    }

    private Html article(SavedQuery query) {
        StatementReport report = requireNonNull(review.queries().get(query.name()));
        Optional<ReadEstimate> estimate = checks.explain(query);
        List<Html> about = new ArrayList<>();
        report.table()
                .filter(table -> review.table(table.id()).isPresent())
                .map(places::link)
                .ifPresent(about::add);
        estimate.map(QueriesPart::access).ifPresent(access -> about.add(Html.of("span", access)));
        about.add(Html.of("span", query.rate() == null ? "rate unknown" : Phrases.rate(query.rate(), "run")));
        List<Html> verdicts = report.findings().stream()
                .map(finding -> Html.of("span.badge." + finding.severity(), finding.title()))
                .toList();
        return Html.of(
                        "article.panel",
                        Html.of("h3", Html.text(places.title(query)), Html.all(verdicts)),
                        Html.of("p.about", about),
                        query.description().isEmpty() ? Html.NOTHING : Html.of("p.muted", query.description()),
                        ColouredCql.of(query.cql().strip()),
                        estimate.map(QueriesPart::cost).orElse(Html.NOTHING),
                        Html.notes(estimate.map(ReadEstimate::assumptions).orElse(List.of())))
                .with("id", places.of(query));
    }

    private static String access(ReadEstimate estimate) {
        return estimate.access() + ", asking " + estimate.nodesAsked();
    }

    private static Html cost(ReadEstimate estimate) {
        List<List<Html>> rows = new ArrayList<>();
        estimate.onSample().ifPresent(cases -> rows.addAll(rows("On the data at hand", cases)));
        estimate.inProduction().ifPresent(cases -> rows.addAll(rows("In production", cases)));
        return rows.isEmpty()
                ? Html.of("p.muted", "The rows that it reads are unknown, since its table has no data.")
                : Html.table(List.of("One run"), WORK, rows);
    }

    private static List<List<Html>> rows(String where, Cases cases) {
        if (cases.worst().equals(cases.typical())) {
            return List.of(row(where, cases.basis(), cases.typical()));
        }
        return List.of(
                row(where + ", typically", cases.basis(), cases.typical()),
                row(where + ", at worst", cases.basis(), cases.worst()));
    }

    private static List<Html> row(String title, Basis basis, ReadWork work) {
        List<Html> cells = new ArrayList<>();
        cells.add(Html.all(List.of(Html.text(title + " "), TablesPart.basis(basis))));
        LongStream.of(work.partitions(), work.nodes(), work.rowsRead(), work.rowsReturned(), work.tombstones())
                .mapToObj(count -> basis == Basis.MEASURED ? Amounts.count(count) : Phrases.roughly((double) count))
                .forEach(count -> cells.add(Html.text(count)));
        cells.add(Html.text(work.bytes().toString()));
        return cells;
    }
}
