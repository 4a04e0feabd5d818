package keywright.workspace;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.engine.plan.Plan;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Table;

/**
 * What is known of a statement without running it.
 *
 * @param span the whole statement
 * @param plan refused, too, if the statement is malformed or is DDL that the schema does not allow
 * @param findings worst first; a refusal is among them
 */
public record StatementReport(Span span, Plan plan, List<Finding> findings) {
    /** The table that it reads or writes; for a batch, that of its first write. */
    public Optional<Table> table() {
        return plan.tables().stream().findFirst();
    }

    public Optional<Diagnostic> refusal() {
        return plan instanceof Plan.Refused refused ? Optional.of(refused.diagnostic()) : Optional.empty();
    }
}
