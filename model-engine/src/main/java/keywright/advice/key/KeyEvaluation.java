package keywright.advice.key;

import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.TableAnalysis;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.engine.rows.HiddenRows;
import keywright.workspace.TableReport;

/**
 * One key, put in place on a copy of the project and analysed.
 *
 * @param project as it is with the key
 * @param findings the warnings and errors that are due to the key
 * @param impact what the key hides of the rows that CQL wrote
 */
record KeyEvaluation(
        TrialKey key,
        Edit edit,
        Project project,
        TableReport report,
        List<Finding> findings,
        HiddenRows impact,
        KeyScore score) {
    boolean losesRows() {
        return score.severities().containsKey(Rule.OVERWRITTEN_ROWS);
    }

    /** Whether a partition gathers rows for as long as it is written, so that a bucket of time would divide it. */
    boolean grows() {
        return shapeOf(report).filter(KeyEvaluator::grows).isPresent();
    }

    double bytesPerRow() {
        return report.forecast()
                .map(TableForecast::bytesPerRow)
                .or(() -> report.analysis().map(TableAnalysis::bytesPerRow))
                .orElse(0.0);
    }

    static Optional<KeyShape> shapeOf(TableReport report) {
        return report.forecast()
                .map(TableForecast::shape)
                .or(() -> report.analysis().map(TableAnalysis::shape));
    }
}
