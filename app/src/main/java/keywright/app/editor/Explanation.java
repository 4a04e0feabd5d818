package keywright.app.editor;

import java.util.Objects;
import java.util.Optional;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.SavedQuery;
import keywright.language.types.Identifier;
import keywright.workspace.Snapshot;
import keywright.workspace.StatementChecks;
import keywright.workspace.StatementReport;
import org.jspecify.annotations.Nullable;

/**
 * What a statement would do, worked out without running it.
 *
 * @param estimate present for a legal read
 */
record Explanation(String cql, @Nullable Identifier keyspace, StatementReport report, Optional<ReadEstimate> estimate) {
    /** A statement that is a saved query is explained as that one, with its rate and its parameters. May be slow. */
    static Optional<Explanation> of(StatementRange statements, Snapshot snapshot) {
        return statements.atStart().map(found -> of(found, statements.textOf(found.parsed()), snapshot));
    }

    private static Explanation of(StatementRange.Located found, String cql, Snapshot snapshot) {
        StatementChecks checks = snapshot.statements();
        Optional<SavedQuery> saved = checks.savedAs(cql, found.keyspace());
        if (saved.isPresent()) {
            return new Explanation(
                    cql,
                    found.keyspace(),
                    Objects.requireNonNull(checks.checkSaved().get(saved.get().name())),
                    checks.explain(saved.get()));
        }
        return new Explanation(
                cql,
                found.keyspace(),
                checks.check(found.parsed(), found.keyspace()),
                checks.explain(found.parsed(), found.keyspace()));
    }
}
