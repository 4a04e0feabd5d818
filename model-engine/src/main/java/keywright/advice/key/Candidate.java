package keywright.advice.key;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.forecast.KeyMetrics;
import keywright.design.project.Edit;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Table;

/**
 * A key that has been tried.
 *
 * @param figures empty for a table without data
 * @param partitionsRead by the widest of its queries, 19 times in 20
 * @param findings the warnings and errors that are due to the key
 * @param severities by rule: those findings, and the ones that its growth and its reads will bring
 * @param sound whether it loses no row and passes no limit, as far as what is known of production can tell
 * @param why what it gains and what it trades
 * @param recipes how the application computes each derived part of it
 * @param queries those that it was made for, as they read with it
 * @param cql the statement that creates its table
 * @param edit puts it in place, as one step
 */
public record Candidate(
        TrialKey key,
        Table table,
        Optional<KeyMetrics> figures,
        long partitionsRead,
        List<Finding> findings,
        Map<Rule, Severity> severities,
        boolean sound,
        String why,
        List<String> recipes,
        List<SavedQuery> queries,
        String cql,
        Edit edit) {}
