package keywright.analysis.ring;

import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.schema.Replication;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RingTest {
    private static final Replication THREE = Replication.NetworkTopology.everywhere(3);

    private static Cluster cluster(int nodes, int racks, int vnodes) {
        return new Cluster(
                List.of(new Cluster.Datacenter("east", nodes, racks), new Cluster.Datacenter("west", 4, 1)), vnodes);
    }

    @ParameterizedTest
    @CsvSource({"3, 1, 16", "6, 1, 16", "6, 3, 16", "7, 1, 4", "12, 3, 256", "12, 4, 16", "50, 1, 16", "9, 1, 1"})
    void everyNodeOwnsAboutTheSameShare(int nodes, int racks, int vnodes) {
        Ring ring = Ring.of(cluster(nodes, racks, vnodes), THREE);

        double[] owned = ring.relativeToDatacenter(ring.spread(ring.rangeShares()));

        assertThat(Arrays.stream(owned).max().orElseThrow()).isLessThan(1.01);
    }

    @Test
    void replicasLieOnDifferentRacksOfEachDatacenter() {
        Ring ring = Ring.of(cluster(7, 3, 16), THREE);

        for (long token : new SplittableRandom(1).longs(200).toArray()) {
            List<Node> replicas = ring.replicasOf(token);
            assertThat(replicas).hasSize(6).doesNotHaveDuplicates();
            assertThat(replicas.subList(0, 3))
                    .extracting(Node::rack)
                    .containsExactlyInAnyOrder("rack1", "rack2", "rack3");
        }
    }

    @Test
    void aRangeHoldsItsOwnTokenAndTheFirstWrapsAround() {
        Node first = new Node("a", "east", "rack1");
        Node second = new Node("b", "east", "rack1");
        Ring ring = Ring.of(List.of(new Vnode(-5, first), new Vnode(10, second)), new Replication.Simple(1));

        assertThat(ring.replicasOf(-5)).containsExactly(first);
        assertThat(ring.replicasOf(-4)).containsExactly(second);
        assertThat(ring.replicasOf(10)).containsExactly(second);
        assertThat(ring.replicasOf(11)).containsExactly(first);
        assertThat(ring.replicasOf(Long.MAX_VALUE)).containsExactly(first);
    }

    @Test
    void aFactorAboveTheNodeCountTakesEveryNode() {
        assertThat(Ring.of(cluster(2, 1, 4), new Replication.Simple(9)).replicasOf(0))
                .hasSize(6);
    }

    @Test
    void aClusterThatNobodyDescribedHasTheDatacentersOfTheKeyspace() {
        Replication replication = new Replication.NetworkTopology(new TreeMap<>(Map.of("eu", 3, "us", 2)));

        assertThat(Ring.of(Cluster.DEFAULT, replication).replicasOf(0))
                .extracting(Node::datacenter)
                .containsExactly("eu", "eu", "eu", "us", "us");
    }

    @Test
    void aRackWithoutANodeIsRefused() {
        assertRefused(ErrorCode.INVALID_INPUT, () -> new Cluster.Datacenter("east", 2, 3))
                .hasMessageContaining("3 racks");
    }
}
