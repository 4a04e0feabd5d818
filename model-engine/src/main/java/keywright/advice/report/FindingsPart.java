package keywright.advice.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.check.Severity;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.workspace.Review;

/** What is wrong with the design, and what its author has accepted. */
final class FindingsPart {
    private final Review review;
    private final Anchors places;

    FindingsPart(Review review) {
        this.review = review;
        places = new Anchors(review.project());
    }

    /** How many findings there are of each severity. */
    static Html tally(List<Finding> findings) {
        List<Html> badges = new ArrayList<>();
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING, Severity.INFO)) {
            long count = Finding.countCauses(findings, severity);
            if (count > 0) {
                String noun = severity == Severity.INFO ? "note" : severity.toString();
                badges.add(Html.of("span.badge." + severity, Amounts.count(count, noun)));
            }
        }
        return badges.isEmpty() ? Html.of("span.badge", "no findings") : Html.all(badges);
    }

    /** Why Cassandra would not create a table, for each such table. */
    List<Html> unfinishedTables() {
        Schema schema = review.project().schema();
        List<Html> cards = new ArrayList<>();
        for (Table table : schema.tables()) {
            List<String> obstacles = SchemaCql.obstacles(schema, table);
            if (!obstacles.isEmpty()) {
                cards.add(Html.of(
                        "article.finding.error",
                        Html.of(
                                "h3",
                                Html.of("span.badge.error", "unfinished"),
                                Html.text("Cassandra would not create it")),
                        Html.of("p.about", places.link(table)),
                        Html.of("p", String.join(" ", obstacles))));
            }
        }
        return cards;
    }

    Html findings(List<String> importNotes) {
        List<Html> parts = new ArrayList<>(unfinishedTables());
        Finding.byCause(review.findings(), Function.identity()).forEach(cause -> parts.add(card(cause)));
        if (parts.isEmpty()) {
            parts.add(Html.of("p.muted", "No rule found anything to report."));
        }
        if (!importNotes.isEmpty()) {
            parts.addAll(List.of(Html.of("h3", "Notes on the scripts"), Html.notes(importNotes)));
        }
        return Html.all(parts);
    }

    private Html card(List<Finding> cause) {
        Finding finding = Finding.summaryOf(cause);
        List<Html> links = cause.stream()
                .map(Finding::subject)
                .flatMap(subject -> Stream.of(Html.text(", "), places.link(subject.query(), subject.table())))
                .skip(1)
                .toList();
        return Html.of(
                "article.finding." + finding.severity(),
                Html.of(
                        "h3",
                        Html.of(
                                "span.badge." + finding.severity(),
                                finding.severity().toString()),
                        Html.text(finding.title())),
                Html.of(
                        "p.about",
                        Html.all(links),
                        Html.of("code", finding.rule().id())),
                Html.of("p", finding.message()),
                finding.advice().isEmpty() ? Html.NOTHING : Html.of("p.advice", finding.advice()));
    }

    Html waivers() {
        List<Waiver> waivers = review.project().waivers();
        return waivers.isEmpty()
                ? Html.of("p.muted", "No finding has been waived.")
                : Html.table(
                        List.of("Rule", "For", "Reason", "State"),
                        List.of(),
                        waivers.stream().map(this::row).toList());
    }

    private List<Html> row(Waiver waiver) {
        Html state = review.findings().stream()
                .filter(waiver::concerns)
                .findFirst()
                .map(finding -> finding.severity() == Severity.INFO
                        ? Html.text("in force")
                        : Html.of("span.badge.warning", "lapsed"))
                .orElse(Html.text("no longer needed"));
        return List.of(
                Html.of("code", waiver.rule()),
                places.link(Optional.ofNullable(waiver.query()), Optional.ofNullable(waiver.table())),
                Html.text(waiver.reason()),
                state);
    }
}
