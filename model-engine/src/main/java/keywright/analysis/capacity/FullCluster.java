package keywright.analysis.capacity;

import java.util.Optional;
import java.util.OptionalDouble;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.Subject;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.partition.Estimate;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Table;

/** The finding on a datacenter whose stated disks fill before the horizon. */
public final class FullCluster {
    private FullCluster() {}

    /** It is an error if they fill even at the low end of every assumption. Its subject is the largest table. */
    public static Optional<Finding> in(DatacenterCapacity needs) {
        OptionalDouble full = needs.fullOnDay();
        if (needs.datacenter().diskPerNode() == null || full.isEmpty()) {
            return Optional.empty();
        }
        NodeDisk disk = needs.disk().orElseThrow();
        Table largest = disk.largestTable().table();
        boolean certain = disk.isSureToFill();
        Verdict verdict = new Verdict(
                certain ? Severity.ERROR : Severity.WARNING,
                "The cluster fills up",
                "The " + Amounts.count(needs.nodes(), "node") + " of " + needs.name()
                        + (needs.nodes() == 1 ? " is" : " are") + " full "
                        + (full.getAsDouble() == 0 ? "at launch" : Phrases.when(full.getAsDouble()))
                        + ", with room kept for compaction. At the horizon the fullest would hold "
                        + needs.bytesPerNode()
                        + " on a disk of " + needs.datacenter().diskPerNode() + ", and the largest part is "
                        + largest.name() + "."
                        + (certain ? "" : " At the low end of what is assumed, the disks suffice."),
                "Plan for " + needs.nodesForDiskInWords()
                        + ", or store less: 'keywright capacity' and the Capacity view try a TTL.",
                disk.mostNeeded(Estimate::value));
        return Optional.of(new Finding(Rule.CLUSTER_FULL, Subject.of(largest.id()), verdict));
    }
}
