package keywright.design.edits;

import java.util.List;
import java.util.stream.Stream;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Waiver;
import keywright.design.project.Edit;

/** Edits of a project's waivers. */
public final class WaiverDesign {
    private WaiverDesign() {}

    /** Accepts findings as they are now, in place of any earlier waivers of them. Refuses a blank reason. */
    public static Edit waive(List<Finding> findings, String reason) {
        List<Waiver> added =
                findings.stream().map(finding -> Waiver.of(finding, reason)).toList();
        return replacing("Waive a finding", findings, added);
    }

    public static Edit remove(List<Finding> findings) {
        return replacing("Remove a waiver", findings, List.of());
    }

    private static Edit replacing(String label, List<Finding> findings, List<Waiver> added) {
        return new Edit(label, (project, ids) -> {
            Stream<Waiver> others = project.waivers().stream()
                    .filter(waiver -> findings.stream().noneMatch(waiver::concerns));
            return project.withWaivers(Stream.concat(others, added.stream()).toList());
        });
    }
}
