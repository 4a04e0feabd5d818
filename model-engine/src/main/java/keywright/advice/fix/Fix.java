package keywright.advice.fix;

import java.util.List;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.design.project.Edit;

/**
 * A remedy that has been tried: its finding went, or a split made a warning of an error, and no new error came.
 *
 * @param edit labelled as the remedy is
 * @param changes the figures that it moves
 * @param why what it trades; may be empty
 * @param duties sentences on what the application must then do
 * @param warnings those that it brings
 * @param rewritten the saved queries that it changes, as they read afterwards
 */
public record Fix(
        Edit edit,
        List<FigureChange> changes,
        String why,
        List<String> duties,
        List<Finding> warnings,
        List<SavedQuery> rewritten) {
    public String label() {
        return edit.label();
    }
}
