package keywright.workspace;

import java.util.List;
import keywright.analysis.findings.Subject;
import keywright.analysis.forecast.Question;

/**
 * An assumption, and what hangs on it. {@code EntityDesign.state(question.key(), fact)} answers it.
 *
 * @param stakes the most important first
 * @param weight how far its answer can move them: 1 for each tenfold of a figure, and 10 for each step of a severity
 */
public record OpenQuestion(Question question, List<Stake> stakes, double weight) {
    /**
     * One thing that differs between the two ends of an assumption's range.
     *
     * @param sentence such as "From 40 B to 400 B, messages holds 15 TB to 83 TB."
     * @param movesVerdict whether a finding comes, goes or changes its severity
     */
    public record Stake(Subject subject, String sentence, boolean movesVerdict, double weight) {}

    /** Whether the answer can bring, end or change a warning or an error. */
    public boolean movesVerdict() {
        return stakes.stream().anyMatch(Stake::movesVerdict);
    }
}
