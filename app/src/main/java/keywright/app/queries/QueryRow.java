package keywright.app.queries;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.app.ui.Tone;
import keywright.engine.plan.ReadPlan;
import keywright.network.server.learn.LearnedQuery;
import keywright.workspace.QueryCost;

/**
 * One read or write in the list.
 *
 * @param cost empty until it has been worked out
 * @param findings the worst first; empty until it has been checked
 * @param live what clients of the server have sent of it
 * @param share of the work of all rows whose work is known
 */
record QueryRow(
        Kind kind,
        SavedQuery query,
        Optional<QueryCost> cost,
        Optional<List<Finding>> findings,
        Optional<LearnedQuery> live,
        OptionalDouble share) {

    /** Where the list has a row from. */
    enum Kind {
        SAVED,
        /** It follows from the model's facts. */
        IMPLIED,
        /** Only clients of the server have sent it. */
        LEARNED
    }

    /** What stays the same while a row's figures change. */
    record Identity(Kind kind, String name) {}

    Identity identity() {
        return new Identity(kind, kind == Kind.IMPLIED ? query.keyspace() + "." + query.name() : query.name());
    }

    boolean isSaved() {
        return kind == Kind.SAVED;
    }

    List<Finding> knownFindings() {
        return findings.orElse(List.of());
    }

    boolean hasProblems() {
        return knownFindings().stream().anyMatch(finding -> !finding.isNote());
    }

    /** A read earns no tick while nothing tells how much it reads. */
    Tone verdict() {
        if (hasProblems()) {
            return Tone.of(knownFindings().get(0).severity());
        }
        boolean judged = findings.isPresent()
                && cost.filter(known -> known.operations().isPresent()).isPresent();
        return judged ? Tone.GOOD : Tone.NEUTRAL;
    }

    OptionalDouble rate() {
        if (kind == Kind.LEARNED) {
            return OptionalDouble.of(live.orElseThrow().rate());
        }
        return query.rate() == null
                ? cost.map(QueryCost::perSecond).orElse(OptionalDouble.empty())
                : OptionalDouble.of(query.rate());
    }

    Optional<ReadPlan> read() {
        return cost.map(QueryCost::plan).filter(ReadPlan.class::isInstance).map(ReadPlan.class::cast);
    }

    Optional<ReadEstimate.Cases> cases() {
        return cost.flatMap(QueryCost::estimate).flatMap(ReadEstimate::atFullSize);
    }

    /** Whether each of some words, in lower case, is in its name, its text, its file or a finding. */
    boolean mentions(List<String> words) {
        if (words.isEmpty()) {
            return true;
        }
        String text = Stream.concat(
                        Stream.of(
                                query.name(),
                                query.cql(),
                                query.source() == null ? "" : query.source().file()),
                        knownFindings().stream().map(finding -> finding.rule().id() + " " + finding.title()))
                .collect(joining(" "))
                .toLowerCase(Locale.ROOT);
        return words.stream().allMatch(text::contains);
    }
}
