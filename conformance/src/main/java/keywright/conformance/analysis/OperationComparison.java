package keywright.conformance.analysis;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DefaultConsistencyLevel;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.cost.ReplicaOperations;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.ring.Cluster;
import keywright.conformance.node.CassandraNode;
import keywright.data.model.Consistency;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;

/** The replica operations of one statement, as predicted and as three real nodes count them, at replication factor 3. */
record OperationComparison(String kind, Consistency level, ReplicaOperations predicted, ReplicaOperations counted) {
    private static final int RUNS = 20;
    private static final String KEYSPACE = "operations";
    private static final String OPTIONS = " WITH speculative_retry = 'NONE'";

    private static final List<String> SCHEMA = List.of(
            "CREATE KEYSPACE " + KEYSPACE
                    + " WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 3}",
            "USE " + KEYSPACE,
            "CREATE TABLE plain (k int, c int, v int, PRIMARY KEY (k, c))" + OPTIONS,
            "CREATE TABLE counts (k int PRIMARY KEY, n counter)" + OPTIONS,
            "CREATE TABLE viewed (k int PRIMARY KEY, v int)" + OPTIONS,
            "CREATE MATERIALIZED VIEW by_v AS SELECT * FROM viewed WHERE k IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k)",
            "CREATE TABLE attached (k int PRIMARY KEY, v int)" + OPTIONS,
            "CREATE INDEX ON attached (v) USING 'sai'");

    /** In its CQL, # stands for a number that no other run has. */
    private record Trial(String kind, String cql, List<Consistency> levels) {
        Trial(String kind, String cql) {
            this(kind, cql, List.of(Consistency.ONE, Consistency.QUORUM, Consistency.ALL));
        }
    }

    private static final String INSERT = "INSERT INTO plain (k, c, v) VALUES (#0, 1, 1)";
    private static final String TWO_PARTITIONS =
            " BATCH " + INSERT + "; INSERT INTO plain (k, c) VALUES (#1, 1); APPLY BATCH";

    private static final List<Trial> TRIALS = List.of(
            new Trial(
                    "Read",
                    "SELECT * FROM plain WHERE k = #0",
                    Stream.of(Consistency.values())
                            .filter(level -> level != Consistency.ANY)
                            .toList()),
            new Trial("Read of three partitions", "SELECT * FROM plain WHERE k IN (#0, #1, #2)"),
            new Trial("Insert", INSERT),
            new Trial("Update", "UPDATE plain SET v = 2 WHERE k = #0 AND c = 1"),
            new Trial("Delete", "DELETE FROM plain WHERE k = #0"),
            new Trial("Counter", "UPDATE counts SET n = n + 1 WHERE k = #0"),
            new Trial("Transaction", INSERT + " IF NOT EXISTS"),
            new Trial("Logged batch, two partitions", "BEGIN" + TWO_PARTITIONS),
            new Trial("Unlogged batch, two partitions", "BEGIN UNLOGGED" + TWO_PARTITIONS),
            new Trial(
                    "Logged batch, one partition",
                    "BEGIN BATCH " + INSERT + "; INSERT INTO plain (k, c) VALUES (#0, 2); APPLY BATCH"),
            new Trial("Insert with a view", "INSERT INTO viewed (k, v) VALUES (#0, 1)"),
            new Trial("Insert with SAI", "INSERT INTO attached (k, v) VALUES (#0, 1)"));

    /** The means are rounded, since a replica that hears a Paxos round late now and then skips a step. */
    boolean holds() {
        return predicted.equals(new ReplicaOperations(Math.rint(counted.reads()), Math.rint(counted.writes())));
    }

    static List<OperationComparison> run() throws IOException, InterruptedException {
        try (CassandraNode first = CassandraNode.startOwn("");
                CassandraNode second = first.startPeer();
                CassandraNode third = first.startPeer();
                CqlSession session = first.connect();
                CqlSession atSecond = second.connect();
                CqlSession atThird = third.connect()) {
            NodeCounters counters =
                    new NodeCounters(KEYSPACE, Map.of(first, session, second, atSecond, third, atThird));
            AnalysisFixture fixture = new AnalysisFixture();
            for (String statement : SCHEMA) {
                session.execute(statement);
                counters.awaitOneSchema();
                fixture.run(statement);
            }
            List<OperationComparison> comparisons = new ArrayList<>();
            for (Trial trial : TRIALS) {
                for (Consistency level : trial.levels()) {
                    ReplicaOperations before = counters.settled();
                    for (int run = 1; run <= RUNS; run++) {
                        String cql = trial.cql().replace("#", String.valueOf(comparisons.size() * RUNS + run));
                        session.execute(SimpleStatement.newInstance(cql)
                                .setConsistencyLevel(DefaultConsistencyLevel.valueOf(level.name())));
                    }
                    ReplicaOperations all = counters.settled().plus(before.times(-1));
                    comparisons.add(new OperationComparison(
                            trial.kind(),
                            level,
                            predict(trial, level, fixture.schema()),
                            new ReplicaOperations(all.reads() / RUNS, all.writes() / RUNS)));
                }
            }
            return comparisons;
        }
    }

    private static ReplicaOperations predict(Trial trial, Consistency level, Schema schema) {
        SavedQuery query = new SavedQuery(trial.kind(), trial.cql().replace("#", "1"), new Identifier(KEYSPACE))
                .withConsistency(level);
        Plan plan = new Planner(schema, query.keyspace())
                .planUnpaged(((ParsedStatement.Valid) Cql.parseOne(query.cql())).statement());
        Cluster cluster = new Cluster(List.of(new Cluster.Datacenter("datacenter1", 3, 1)), 0);
        return ReplicaOperations.of(new PlannedQuery(query, plan), Optional.empty(), schema, cluster);
    }
}
