package keywright.app.editor;

import java.util.List;
import java.util.Optional;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.findings.Finding;
import keywright.app.ui.Tone;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.ReadCost;
import keywright.engine.plan.ReadPlan;
import keywright.language.cql.ParsedStatement;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.types.Identifier;
import keywright.network.cluster.Trace;
import keywright.workspace.StatementReport;
import org.jspecify.annotations.Nullable;

/**
 * A statement that was run, and what came of it.
 *
 * @param keyspace where its names were looked up
 * @param outcome the first page, if it has rows
 * @param live null if it ran on the embedded engine
 */
record Execution(
        String cql,
        ParsedStatement parsed,
        @Nullable Identifier keyspace,
        Outcome outcome,
        StatementReport report,
        @Nullable Live live) {
    /** The cluster that it ran on, what that told of its work, and what the design leads one to expect. */
    record Live(String cluster, @Nullable Trace trace, Optional<ReadEstimate> estimate) {}

    @Nullable
    Diagnostic refusal() {
        return outcome instanceof Outcome.Refused refused ? refused.diagnostic() : null;
    }

    @Nullable
    ReadCost cost() {
        return outcome instanceof Outcome.Rows rows ? rows.cost() : null;
    }

    /** The findings other than its refusal, worst first. */
    List<Finding> findings() {
        return report.refusal().isPresent() ? List.of() : report.findings();
    }

    Tone tone() {
        if (refusal() != null) {
            return Tone.ERROR;
        }
        Tone worst =
                findings().isEmpty() ? Tone.GOOD : Tone.of(findings().get(0).severity());
        boolean warned = !outcome.warnings().isEmpty();
        return warned && worst != Tone.ERROR ? Tone.WARNING : worst;
    }

    boolean isWarnedOf() {
        return tone() == Tone.WARNING || tone() == Tone.ERROR;
    }

    /** Whether its cost matters more than its rows. A plain look at a table is warned of too, but was run for the rows. */
    boolean isAlarming() {
        boolean filters =
                report.plan() instanceof ReadPlan read && read.filtering().isAllowed();
        return cost() != null && isWarnedOf() && (filters || !outcome.warnings().isEmpty());
    }

    /** Whether there is a cost or a trace to look at. */
    boolean isMeasured() {
        return cost() != null || (live != null && live.trace() != null);
    }

    /** What came of it, in a few words or in the words of its refusal. */
    String result() {
        if (outcome instanceof Outcome.Refused refused) {
            return refused.diagnostic().message();
        }
        if (outcome instanceof Outcome.Rows rows) {
            return (rows.hasMore() ? "At least " : "")
                    + Amounts.count(rows.rows().size(), "row");
        }
        if (outcome instanceof Outcome.Skipped skipped) {
            return skipped.note();
        }
        return outcome instanceof Outcome.SchemaChanged
                ? "The schema is changed."
                : live == null ? "Done." : "Done on " + live.cluster() + ".";
    }
}
