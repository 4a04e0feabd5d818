package keywright.advice.key;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.forecast.SampleReading;
import keywright.design.project.Edit;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Table;

/**
 * A key that has been tried.
 *
 * @param figures empty for a table without data
 * @param partitionsRead by the widest of its queries, for a quiet key
 * @param findings the warnings and errors that are due to the key
 * @param severities by rule: those findings, and the ones that its growth and its reads will bring
 * @param sound whether it loses no row and passes no limit, as far as what is known of production can tell
 * @param why what it gains and what it trades
 * @param recipes how the application computes each derived part of it
 * @param queries those that it was made for, as they read with it
 * @param cql the statement that creates its table
 * @param edit puts it in place, as one step
 * @param cost what it was ranked by
 * @param openValues the column of which a sample does not tell whether a higher rate means more values or busier ones
 * @param current whether it is the key that the table has today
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
        Edit edit,
        Cost cost,
        boolean current,
        Optional<SampleReading.Values> openValues) {
    /**
     * What a key costs.
     *
     * @param strain how far it passes limits that no convenience makes up for; 0 if it passes none
     * @param burden the effort of using it and the bulk of its partitions, counted in partitions to read
     */
    public record Cost(double strain, double burden) {
        /** Moving a table's rows is not worth less than this. */
        private static final double MIGRATION = 4;

        /** Whether it is so much less than today's that changing the key is worth it. */
        public boolean isWorthLeaving(Cost today) {
            return strain == today.strain ? burden + MIGRATION < today.burden : strain < today.strain;
        }
    }

    /** Whether it passes no limit, or only the size that draws a warning. */
    public boolean isTolerable() {
        return cost.strain() == 0;
    }

    /** With one more sentence of explanation. */
    public Candidate adding(String sentence) {
        return new Candidate(
                key,
                table,
                figures,
                partitionsRead,
                findings,
                severities,
                sound,
                why + " " + sentence,
                recipes,
                queries,
                cql,
                edit,
                cost,
                current,
                openValues);
    }
}
