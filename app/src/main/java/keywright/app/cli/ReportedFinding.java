package keywright.app.cli;

import java.util.List;
import java.util.stream.Stream;
import keywright.analysis.findings.Finding;
import keywright.workspace.ScriptReview.Placed;

/**
 * One cause, with all its places.
 *
 * @param known whether the baseline has it
 */
record ReportedFinding(List<Placed> places, boolean known) {
    static Stream<ReportedFinding> of(List<Placed> findings, boolean known) {
        return Finding.byCause(findings, Placed::finding).stream().map(places -> new ReportedFinding(places, known));
    }

    Placed first() {
        return places.get(0);
    }

    List<Placed> others() {
        return places.subList(1, places.size());
    }

    Finding finding() {
        return Finding.summaryOf(places.stream().map(Placed::finding).toList());
    }
}
