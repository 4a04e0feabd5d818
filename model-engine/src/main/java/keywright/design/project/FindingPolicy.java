package keywright.design.project;

import java.util.List;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.check.Thresholds;

/** What a project's findings are measured against, and which of them the user has accepted. */
public record FindingPolicy(Thresholds limits, List<Waiver> waivers) {
    public static final FindingPolicy DEFAULT = new FindingPolicy(Thresholds.DEFAULT, List.of());

    public FindingPolicy {
        waivers = List.copyOf(waivers);
    }
}
