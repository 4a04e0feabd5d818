package keywright.advice.migration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.analysis.ring.Cluster;
import keywright.analysis.ring.LiveNode;
import keywright.analysis.ring.Node;
import keywright.analysis.ring.Ring;
import keywright.language.schema.Ids;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.text.importer.Importer;
import org.junit.jupiter.api.Test;

class ReplicationStepsTest {
    private static final List<String> DATACENTERS = List.of("east", "west", "south");
    private static final List<String> REPLICATIONS = List.of(
            simple(1),
            simple(3),
            topology("'east': 1"),
            topology("'east': 3"),
            topology("'west': 1"),
            topology("'east': 1, 'west': 2"),
            topology("'east': 2, 'south': 1"),
            topology("'replication_factor': 2"),
            topology("'replication_factor': 2, 'west': 0"));

    @Test
    void aMoveAddsRebuildsMovesTheClientsAndOnlyThenRemoves() {
        Migration migration = between(topology("'datacenter1': 1"), topology("'west': 1"));

        assertThat(migration.runnable(true)).isEmpty();
        assertThat(migration.script(true))
                .containsSubsequence(
                        "'datacenter1': 1, 'west': 1}",
                        "nodetool rebuild --keyspace k -- datacenter1",
                        "Move the clients",
                        "nodetool repair --full k",
                        "Strategy', 'west': 1}",
                        "nodetool cleanup k");
    }

    @Test
    void aFactorRisesByOneBetweenRepairs() {
        assertThat(between(topology("'east': 3"), topology("'replication_factor': 5"))
                        .script(true))
                .containsSubsequence("'east': 4", "nodetool repair", "'east': 5", "nodetool repair");
    }

    @Test
    void anotherSpellingOfTheSameFactorsIsNoChange() {
        assertThat(between(topology("'east': 3"), topology("'replication_factor': 3"))
                        .steps())
                .isEmpty();
        assertThat(between(topology("'east': 3"), topology("'east': 3, 'west': 0"))
                        .steps())
                .isEmpty();
    }

    @Test
    void aFactorForEveryDatacenterCannotBeChangedUnnamed() {
        assertThat(between(topology("'replication_factor': 3"), topology("'replication_factor': 5"))
                        .steps())
                .singleElement()
                .satisfies(step -> assertThat(step.description()).contains("name each datacenter"));
    }

    @Test
    void aKeyspaceWithoutTablesIsSimplyAltered() {
        assertThat(Migration.between(schema(simple(1), ""), schema(topology("'east': 3"), ""))
                        .steps())
                .map(MigrationStep::stage)
                .containsExactly(Stage.SAFE);
    }

    /** The row starts on one replica alone, as after a write at ONE. */
    @Test
    void onAnyTopologyEveryRowEndsOnAllItsReplicas() {
        SplittableRandom random = new SplittableRandom(1);
        for (String old : REPLICATIONS) {
            for (String wanted : REPLICATIONS) {
                Migration migration = between(old, wanted);
                assertThat(migration.runnable(true)).isEmpty();
                if (migration.steps().size() > 1) {
                    follow(migration, old, cluster(random));
                }
            }
        }
    }

    private static void follow(Migration migration, String old, Cluster cluster) {
        Schema schema = schema(old, "");
        List<Ring> rings = new ArrayList<>(List.of(Ring.of(cluster, replication(schema))));
        for (MigrationStep step : migration.steps()) {
            schema = Importer.ofText("step", step.cql(), schema, new Ids(0)).schema();
            rings.add(Ring.of(cluster, replication(schema)));
        }
        for (long token : cluster.members().stream()
                .flatMap(node -> node.tokens().stream())
                .toList()) {
            List<Node> replicas = rings.get(0).replicasOf(token);
            Set<Node> holders = new HashSet<>(Set.of(replicas.get(replicas.size() - 1)));
            for (int step = 0; step < migration.steps().size(); step++) {
                replicas = rings.get(step + 1).replicasOf(token);
                assertThat(replicas)
                        .as(() -> old + "\n" + migration.script(true))
                        .containsAnyElementsOf(holders);
                if (migration.steps().get(step).command().contains("repair")) {
                    holders.addAll(replicas);
                }
            }
            assertThat(holders).as(() -> old + "\n" + migration.script(true)).containsAll(replicas);
        }
    }

    private static Cluster cluster(SplittableRandom random) {
        List<LiveNode> nodes = new ArrayList<>();
        for (int node = 0; node < 12; node++) {
            nodes.add(new LiveNode(
                    "node" + node,
                    DATACENTERS.get(node % DATACENTERS.size()),
                    "rack" + random.nextInt(3),
                    random.longs(2).boxed().toList()));
        }
        return Cluster.of(nodes);
    }

    private static Replication replication(Schema schema) {
        return schema.keyspaces().get(0).replication();
    }

    private static Migration between(String old, String wanted) {
        String table = "CREATE TABLE k.t (id int PRIMARY KEY);";
        return Migration.between(schema(old, table), schema(wanted, table));
    }

    private static Schema schema(String replication, String tables) {
        String cql = "CREATE KEYSPACE k WITH replication = " + replication + ";" + tables;
        return Importer.ofText("schema.cql", cql, Schema.EMPTY, new Ids(0)).schema();
    }

    private static String simple(int factor) {
        return "{'class': 'SimpleStrategy', 'replication_factor': " + factor + "}";
    }

    private static String topology(String factors) {
        return "{'class': 'NetworkTopologyStrategy', " + factors + "}";
    }
}
