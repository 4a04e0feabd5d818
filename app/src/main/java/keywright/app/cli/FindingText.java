package keywright.app.cli;

import keywright.analysis.findings.Finding;
import keywright.language.diagnostics.Amounts;

/** A finding, as every command prints it for people. */
final class FindingText {
    private FindingText() {}

    /** A heading line after the lead, and the message wrapped under it. */
    static String of(String lead, Finding finding) {
        String query = finding.subject()
                .query()
                .map(name -> " (query \"" + name + "\")")
                .orElse("");
        return text(lead, finding, query);
    }

    /** For a finding that is printed under its statements, which need no name then. */
    static String unnamed(String lead, Finding finding) {
        return text(lead, finding, "");
    }

    private static String text(String lead, Finding finding, String query) {
        String heading = finding.severity() + ": " + finding.title() + query + " [" + finding.rule() + "]";
        String margin = " ".repeat(lead.length() - lead.stripLeading().length() + 2);
        return lead + AlignedTable.printable(heading) + "\n" + Paragraph.wrapped(finding.fullMessage(), margin);
    }

    /** What stands in for notes that were not asked for. */
    static String folded(long notes) {
        return "Add --notes to see " + Amounts.count(notes, "note") + ".";
    }
}
