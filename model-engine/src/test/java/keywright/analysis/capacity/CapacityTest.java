package keywright.analysis.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.ring.Cluster;
import keywright.data.model.Models;
import keywright.design.project.Project;
import keywright.design.trial.WhatIf;
import keywright.language.types.Identifier;
import keywright.storage.ByteSize;
import keywright.workspace.CapacityComparison;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class CapacityTest {
    private static final Resources RESOURCES = new Resources(InstantSource.system(), Runnable::run);
    private static final Project CHAT = Models.named("chat");

    private static Capacity of(Project project, WhatIf whatIf) {
        try (Workspace workspace = Workspace.untitled(project, RESOURCES)) {
            return CapacityComparison.of(workspace.snapshot(), whatIf, Optional.empty(), RESOURCES)
                    .shown();
        }
    }

    private static Capacity of(Project project) {
        return of(project, WhatIf.NOTHING);
    }

    private static Project on(long nodes, @Nullable ByteSize disk) {
        return CHAT.withCluster(new Cluster(List.of(new Cluster.Datacenter("east", (int) nodes, 3, disk)), 0));
    }

    private static List<Severity> verdicts(Project project) {
        try (Workspace workspace = Workspace.untitled(project, RESOURCES)) {
            return workspace.snapshot().review(share -> {}).findings().stream()
                    .filter(finding -> finding.rule() == Rule.CLUSTER_FULL)
                    .map(Finding::severity)
                    .toList();
        }
    }

    @Test
    void aClusterThatFillsUnderEveryAssumptionIsAnError() {
        assertThat(verdicts(CHAT)).containsExactly(Severity.ERROR);
    }

    @Test
    void oneThatMayLastIsAWarning() {
        assertThat(verdicts(on(12, ByteSize.megabytes(9_000_000)))).containsExactly(Severity.WARNING);
    }

    @Test
    void nothingIsFoundOnDisksThatAreLargeEnoughOrNotStated() {
        assertThat(verdicts(on(12, ByteSize.megabytes(40_000_000)))).isEmpty();
        assertThat(verdicts(on(12, null))).isEmpty();
        assertThat(verdicts(CHAT.withCluster(Cluster.DEFAULT))).isEmpty();
    }

    @Test
    void nodesComeInWholeRacksAndHoldAllTheBytes() {
        Capacity capacity = of(CHAT);

        assertThat(capacity.nodesNeeded() % 3).isZero();
        assertThat(capacity.nodesNeeded() * 2e12 * 0.7)
                .isGreaterThan(capacity.bytes().value());
    }

    @Test
    void eachRackKeepsRoomForTheDataOfALostNode() {
        Capacity tight = of(on(12, ByteSize.megabytes(13_000_000)));

        assertThat(tight.fullOnDay()).isEmpty();
        assertThat(tight.nodesNeeded()).isEqualTo(15);
        assertThat(new CapacitySummary(tight).headline()).endsWith("Today's 12 are too full by then to lose one.");
    }

    @Test
    void nodesThatEachHoldAWholeReplicaNeedNoSpareDisk() {
        DatacenterCapacity east =
                of(on(3, ByteSize.megabytes(60_000_000))).datacenters().get(0);

        assertThat(east.nodesForDisk().rounded()).isEqualTo(3);
    }

    @Test
    void replicasThatHaveNoNodeYetNeedRoomToo() {
        Capacity five =
                of(on(3, ByteSize.megabytes(2_000_000)), WhatIf.NOTHING.withReplicationFactor(OptionalInt.of(5)));
        double needed = 5 * 2 * five.tables().get(0).bytes().value();

        assertThat(five.nodesNeeded() * 2e12).isGreaterThan(needed);
    }

    @Test
    void moreNodesAloneAreNotOfferedForAPartitionThatTakesMuchOfADisk() {
        assertThat(of(CHAT).breakages().stream().map(Breakage::wayOut))
                .anyMatch(wayOut -> wayOut.contains("nodes and split the partitions of messages_by_channel"));
    }

    @Test
    void fullDisksSayWhatLimitsThem() {
        Project cautious = CHAT.withLimits(CHAT.limits().with(Threshold.DISK_FILL_PERCENT, 40));

        assertThat(of(CHAT).breakages().stream().map(Breakage::problem))
                .anyMatch(problem -> problem.endsWith("of a disk in east, and compaction needs the rest."));
        assertThat(of(cautious).breakages().stream().map(Breakage::problem))
                .contains("Data fills 40% of a disk in east, which is the most allowed.");
    }

    @Test
    void thePeakCountsEveryReplicaAndLeavesANodeToSpare() {
        DatacenterCapacity east = of(CHAT).datacenters().get(0);

        assertThat(east.peakOperations()).isEqualTo(3 * (9_000 + 1_000) + 2 * 20_000 + 9_000 + 1_200);
        assertThat(east.nodesForPeak()).isEqualTo(6);
    }

    @Test
    void breakagesComeInOrderOfTimeAndTheOfferedTtlKeepsTheNodesFromFilling() {
        List<Breakage> breakages = of(CHAT).breakages();
        Optional<Duration> ttl = breakages.get(breakages.size() - 1).ttl();

        assertThat(breakages).extracting(Breakage::day).isSorted();
        assertThat(of(CHAT, WhatIf.NOTHING.withTtl(ttl)).fullOnDay()).isEmpty();
    }

    @Test
    void expiredRowsStayForTheGracePeriod() {
        double kept = of(CHAT, WhatIf.NOTHING.withTtl(Optional.of(Duration.ofDays(10))))
                .tables()
                .get(0)
                .bytes()
                .value();

        assertThat(kept).isCloseTo(of(CHAT).tables().get(0).bytes().value() * (10 + 10) / 730, withinPercentage(10));
    }

    @Test
    void whatIfsScaleTheFigures() {
        Capacity today = of(CHAT);
        Capacity busier = of(CHAT, WhatIf.NOTHING.withTraffic(10));
        Capacity wider = of(CHAT, WhatIf.NOTHING.withAnotherDatacenter(true));

        assertThat(busier.bytes().value()).isCloseTo(10 * today.bytes().value(), withinPercentage(10));
        assertThat(busier.datacenters().get(0).overloadedOnDay()).hasValue(0);
        assertThat(wider.datacenters()).hasSize(2);
        assertThat(wider.bytes().value()).isCloseTo(2 * today.bytes().value(), withinPercentage(1));
        assertThat(of(CHAT, WhatIf.NOTHING.withReplicationFactor(OptionalInt.of(5)))
                        .bytes()
                        .value())
                .isCloseTo(today.bytes().value() * 5 / 3, withinPercentage(1));
    }

    @Test
    void anEventCostsTheWritesThatItFansOutTo() {
        SavedQuery touch = new SavedQuery(
                        "Touch",
                        "UPDATE channels_by_user SET role = ? WHERE user_id = ? AND channel_id = ?",
                        new Identifier("chat"))
                .withCause(new SavedQuery.Cause("message", 4, null));

        EventCost dearest = of(CHAT.withQueries(List.of(touch))).events().get(0);

        assertThat(dearest.entity()).isEqualTo("message");
        assertThat(dearest.writes()).isEqualTo(5);
    }
}
