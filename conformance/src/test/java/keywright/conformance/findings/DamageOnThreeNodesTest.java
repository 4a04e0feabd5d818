package keywright.conformance.findings;

import static com.datastax.oss.driver.api.core.DefaultConsistencyLevel.ALL;
import static com.datastax.oss.driver.api.core.DefaultConsistencyLevel.LOCAL_ONE;
import static com.datastax.oss.driver.api.core.DefaultConsistencyLevel.LOCAL_QUORUM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.datastax.oss.driver.api.core.ConsistencyLevel;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DriverException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.node.OnCassandra;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** One of three nodes is away for a while. The tests look at what clients saw meanwhile, and after its return. */
@OnCassandra
@EnabledIfSystemProperty(
        named = "threeNodes",
        matches = "true",
        disabledReason = "It takes a minute. Give -DthreeNodes.")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DamageOnThreeNodesTest {
    /** Without the dynamic snitch, replicas are asked in the order of the ring, so each node answers for some keys. */
    private static final String SETTINGS = "dynamic_snitch: false\nhints_flush_period: 200ms\n";

    private static final int KEYS = 50;

    private final List<CassandraNode> nodes = new ArrayList<>();
    private CqlSession session;
    private FindingCase three;

    private Throwable atAllWhileAway;
    private long foundAfterOneMoreReplica;
    private long foundAfterTwoMoreReplicas;
    private long foundAtOneBeforeHints;
    private long foundAtQuorumBeforeHints;

    /** The operations of Cassandra's MBean of this name that the test needs. */
    public interface HintsService {
        void pauseDispatch();

        void resumeDispatch();
    }

    @BeforeAll
    @Timeout(600)
    void loseANodeAndGetItBack() throws IOException, InterruptedException {
        assumeTrue(CassandraNode.canStartOwn());
        nodes.add(CassandraNode.startOwn(SETTINGS));
        session = nodes.get(0).connect();
        // Peers get the schema as they join, which spares the wait for each change of it.
        three = withTables("three", 3, "levels", "quorum", "graced", "no_grace", "short_grace", "deleted");
        List.of("no_grace", "deleted")
                .forEach(table -> three.run("ALTER TABLE " + table + " WITH gc_grace_seconds = 0"));
        three.run("ALTER TABLE short_grace WITH gc_grace_seconds = 1");
        FindingCase two = withTables("two", 1, "moved");
        FindingCase tripled = withTables("tripled", 1, "moved");
        nodes.add(nodes.get(0).startPeer());
        nodes.add(nodes.get(0).startPeer());
        await(() -> session.execute("SELECT * FROM system.peers_v2").all().size() == 2 && answers(ALL));
        write(three, "deleted", ALL);
        write(two, "moved", ALL);
        write(tripled, "moved", ALL);
        two.replicate(2);
        tripled.replicate(3);

        nodes.get(0)
                .manage(
                        "org.apache.cassandra.hints:type=HintsService",
                        HintsService.class,
                        HintsService::pauseDispatch);
        StorageService.of(nodes.get(2), StorageService::stopGossiping);
        await(() -> !answers(ALL));
        atAllWhileAway = catchThrowable(() -> found(three, "levels", ALL));
        foundAfterOneMoreReplica = found(two, "moved", LOCAL_ONE);
        foundAfterTwoMoreReplicas = found(tripled, "moved", LOCAL_QUORUM);
        forEachKey(three, "DELETE FROM deleted WHERE id = %d", LOCAL_QUORUM);
        List.of("no_grace", "short_grace", "levels", "quorum", "graced")
                .forEach(table -> write(three, table, LOCAL_QUORUM));
        purgeTombstones();

        StorageService.of(nodes.get(2), StorageService::startGossiping);
        await(() -> answers(ALL));
        foundAtOneBeforeHints = found(three, "levels", LOCAL_ONE);
        foundAtQuorumBeforeHints = found(three, "quorum", LOCAL_QUORUM);
        nodes.get(0)
                .manage(
                        "org.apache.cassandra.hints:type=HintsService",
                        HintsService.class,
                        HintsService::resumeDispatch);
        // Hints are sent in order, and these came last.
        await(() -> found(three, "graced", LOCAL_ONE) == KEYS);
    }

    @AfterAll
    void stopNodes() {
        if (session != null) {
            session.close();
        }
        nodes.forEach(CassandraNode::close);
    }

    @Test
    void oneLostNodeBreaksAll() {
        assertThat(atAllWhileAway).hasMessageContaining("3 required but only 2 alive");
    }

    @Test
    void aReadAtOneMayMissAWriteAtAQuorumAndAReadAtAQuorumMayNot() {
        assertThat(foundAtOneBeforeHints).isLessThan(KEYS);
        assertThat(foundAtQuorumBeforeHints).isEqualTo(KEYS);
    }

    @Test
    void newReplicasAnswerWithNothing() {
        assertThat(foundAfterOneMoreReplica).isLessThan(KEYS);
        assertThat(foundAfterTwoMoreReplicas).isLessThan(KEYS);
    }

    @Test
    void hintsMendATableOnlyWithinItsGrace() {
        assertThat(found(three, "levels", LOCAL_ONE)).isEqualTo(KEYS);
        assertThat(found(three, "no_grace", LOCAL_ONE)).isEqualTo(foundAtOneBeforeHints);
        assertThat(found(three, "short_grace", LOCAL_ONE)).isEqualTo(foundAtOneBeforeHints);
    }

    @Test
    void rowsComeBackFromANodeThatMissedTheirDeleteForLongerThanTheGrace() {
        assertThat(found(three, "deleted", ALL)).isEqualTo(KEYS);
    }

    private FindingCase withTables(String keyspace, int replicas, String... tables) {
        FindingCase created = new FindingCase(session, keyspace, replicas);
        for (String table : tables) {
            created.run("CREATE TABLE " + table + " (id int PRIMARY KEY) WITH speculative_retry = 'NONE'");
        }
        return created;
    }

    /** A grace counts whole seconds, and must have passed. */
    private void purgeTombstones() throws IOException, InterruptedException {
        Thread.sleep(2_000);
        for (CassandraNode node : nodes.subList(0, 2)) {
            StorageService.of(node, storage -> {
                storage.forceKeyspaceFlush(three.keyspace(), "deleted");
                storage.forceKeyspaceCompaction(false, three.keyspace(), "deleted");
            });
        }
    }

    private void write(FindingCase in, String table, ConsistencyLevel level) {
        forEachKey(in, "INSERT INTO " + table + " (id) VALUES (%d)", level);
    }

    private long found(FindingCase in, String table, ConsistencyLevel level) {
        return forEachKey(in, "SELECT id FROM " + table + " WHERE id = %d", level);
    }

    /** Sends a statement for each key through the first node, and counts the rows. */
    private long forEachKey(FindingCase in, String template, ConsistencyLevel level) {
        return IntStream.range(0, KEYS)
                .mapToLong(key -> send(in, template.formatted(key), level))
                .sum();
    }

    private int send(FindingCase in, String cql, ConsistencyLevel level) {
        return session.execute(in.statement(cql)
                        .setConsistencyLevel(level)
                        .setNode(session.getMetadata()
                                .findNode(nodes.get(0).address())
                                .orElseThrow()))
                .getAvailableWithoutFetching();
    }

    /** With a key that is never written, so that it repairs nothing. */
    private boolean answers(ConsistencyLevel level) {
        try {
            return send(three, "SELECT id FROM levels WHERE id = -1", level) == 0;
        } catch (DriverException notYet) {
            return false;
        }
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(100);
        }
    }
}
