package keywright.app.findings;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Subject;
import keywright.language.diagnostics.Amounts;

/**
 * What the list of findings shows: one entry for each cause, with a finding for each of its places.
 *
 * @param problems the errors and warnings
 */
record ListedFindings(List<List<Finding>> problems, List<List<Finding>> notes) {
    static final ListedFindings NONE = new ListedFindings(List.of(), List.of());

    /** Those about the selection come first, and the rest keep their order. */
    static ListedFindings of(List<Finding> findings, Predicate<Subject> isSelected) {
        List<Finding> ordered = findings.stream()
                .sorted(Comparator.comparing(finding -> !isSelected.test(finding.subject())))
                .toList();
        List<List<Finding>> causes = Finding.byCause(ordered, Function.identity());
        return new ListedFindings(
                causes.stream().filter(cause -> !cause.get(0).isNote()).toList(),
                causes.stream().filter(cause -> cause.get(0).isNote()).toList());
    }

    boolean isEmpty() {
        return problems.isEmpty() && notes.isEmpty();
    }

    String heading() {
        return problems.isEmpty() ? "Findings" : "Findings (" + Amounts.count(problems.size()) + ")";
    }
}
