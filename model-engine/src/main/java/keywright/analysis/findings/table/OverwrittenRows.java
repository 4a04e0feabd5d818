package keywright.analysis.findings.table;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.Write;
import keywright.analysis.partition.Overwrites;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/** The primary key does not tell instances apart, so that one silently replaces another. */
public final class OverwrittenRows implements TableCheck {
    /** Losing this share of the rows is an error. */
    private static final double GRAVE = 0.1;
    /** A projected loss below this share is within the model's own doubt. */
    static final double NOTICEABLE = 0.0001;

    private static final String ADVICE =
            "Add a column that tells them apart, such as an id or a timeuuid, as the last clustering column. If only"
                    + " the latest is wanted, mark the table as keeping the latest value.";

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        if (facts.table().hasCounters()
                || facts.feed().filter(Feed::keepsLatest).isPresent()
                || appendsOnly(facts)) {
            return List.of();
        }
        Optional<TableAnalysis> losing =
                facts.analysis().filter(analysis -> analysis.overwrites().rows() > 0);
        double measured = losing.map(analysis -> (double) analysis.overwrites().rows() / analysis.sourceRows())
                .orElse(0.0);
        double projected = facts.forecast()
                .map(future -> future.collidingShare().value())
                .filter(share -> share >= NOTICEABLE)
                .orElse(0.0);
        double worst = Math.max(measured, projected);
        if (worst == 0) {
            return List.of();
        }
        if (holdsStatedIdentity(facts)) {
            return losing.map(analysis -> asEdits(analysis, facts)).stream().toList();
        }
        String message = losing.map(analysis -> measured(analysis, facts.table(), measured))
                .orElseGet(() -> unmeasured(facts));
        if (projected > measured && !Amounts.percent(projected).equals(Amounts.percent(measured))) {
            double rate = facts.forecaster().addedPerSecond();
            message += (rate == 0 ? " " : " At " + Phrases.rate(rate, "write") + ", ") + Amounts.percent(projected)
                    + " of writes will land on the key of an earlier one.";
        }
        return List.of(new Verdict(
                worst >= GRAVE ? Severity.ERROR : Severity.WARNING,
                losing.map(analysis -> Amounts.count(analysis.overwrites().rows(), "row") + " overwritten")
                        .orElse(Amounts.percent(projected) + " of rows will be overwritten"),
                message,
                ADVICE,
                worst));
    }

    /** Whether the user has said what identifies a sampled entity, and the key holds all of that. */
    private static boolean holdsStatedIdentity(TableFacts facts) {
        List<Origin> key = facts.feed().stream()
                .flatMap(feed -> facts.table().keyColumns().stream().map(column -> feed.origin(column.name())))
                .toList();
        return facts.entity()
                .filter(entity -> entity.sample() != null
                        && !entity.proposed()
                        && !entity.identity().isEmpty())
                .filter(entity ->
                        entity.identity().stream().map(Origin.Copy::new).allMatch(key::contains))
                .isPresent();
    }

    private static Verdict asEdits(TableAnalysis analysis, TableFacts facts) {
        return new Verdict(
                        Severity.INFO,
                        Amounts.count(analysis.overwrites().rows(), "record") + " taken for edits",
                        measured(
                                        analysis,
                                        facts.table(),
                                        (double) analysis.overwrites().rows() / analysis.sourceRows())
                                + " The key holds all that identifies one "
                                + facts.entity().orElseThrow().name()
                                + ", so the later is the same thing, written again.",
                        "If they are different things, change the entity's identity.")
                .withoutFix();
    }

    /** Writes that add to a row's collections are meant to land on one row. */
    private static boolean appendsOnly(TableFacts facts) {
        return facts.writes().that(Write.Effect.ADDS).stream()
                .allMatch(write -> write.statement().appends());
    }

    private static String measured(TableAnalysis analysis, Table table, double share) {
        Overwrites overwrites = analysis.overwrites();
        return Amounts.count(overwrites.rows()) + " of " + Amounts.count(analysis.sourceRows(), "record") + " ("
                + Amounts.percent(share) + ") " + (overwrites.rows() == 1 ? "is" : "are")
                + " overwritten, with no error, by a later one with the same primary key, such as "
                + Phrases.assignments(table.keyColumns(), overwrites.example()) + ".";
    }

    private static String unmeasured(TableFacts facts) {
        String key = "The key (" + Column.names(facts.table().keyColumns()) + ")";
        if (facts.described().isEmpty()) {
            return key + " is unique in the sample.";
        }
        return facts.entity()
                .filter(entity -> !entity.identity().isEmpty())
                .map(entity -> key + " does not hold all that identifies one " + entity.name() + ": "
                        + entity.identity().stream().map(Identifier::toString).collect(joining(", ")) + ".")
                .orElse(key + " holds no id.");
    }
}
