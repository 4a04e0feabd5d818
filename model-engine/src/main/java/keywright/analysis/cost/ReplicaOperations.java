package keywright.analysis.cost;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import keywright.analysis.ring.Cluster;
import keywright.data.model.Consistency;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.PartitionKeyRestrictions;
import keywright.engine.plan.Plan;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.cql.tree.Batch;
import keywright.language.schema.Index;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/**
 * The local reads and writes that one run of a statement causes, over all nodes of the cluster. They include those of
 * views, legacy indexes, the batch log and Paxos. No replica is taken to be slow or stale, no counter to be cached,
 * and no transaction to meet another.
 */
public record ReplicaOperations(double reads, double writes) {
    public static final ReplicaOperations NONE = new ReplicaOperations(0, 0);

    /** The level of a query that states none, which is the Java driver's default. */
    private static final Consistency USUAL_LEVEL = Consistency.LOCAL_ONE;

    private static final int USUAL_PAGE = 5_000;

    /** Two nodes each store a logged batch, and delete it afterwards. */
    private static final ReplicaOperations BATCH_LOG = new ReplicaOperations(0, 4);

    /** A replica loads a partition's Paxos state once, and stores its promise and then the proposal. */
    private static final ReplicaOperations PAXOS_ROUND = new ReplicaOperations(1, 2);

    /** The estimate says what it touches, if it is a read and that is known. */
    public static ReplicaOperations of(
            PlannedQuery planned, Optional<ReadEstimate> estimate, Schema schema, Cluster cluster) {
        Plan plan = planned.plan();
        if (plan.tables().isEmpty()) {
            return NONE;
        }
        Keyspace keyspace = schema.keyspaceOf(plan.tables().get(0));
        ReplicaCounts replicas = ReplicaCounts.in(keyspace.replication(), cluster);
        if (plan instanceof ReadPlan read) {
            return ofRead(
                    read,
                    planned.query(),
                    estimate.flatMap(ReadEstimate::atFullSize).map(ReadEstimate.Cases::typical),
                    replicas,
                    cluster.serving(keyspace.replication()).datacenters().get(0).nodes());
        }
        ReplicaOperations sum = NONE;
        Set<TableId> written = new HashSet<>();
        boolean onePartition = plan instanceof BatchPlan batch
                && (batch.isConditional() || BatchExtent.of(batch).mostPartitions() == 1);
        for (WritePlan write : plan.writes()) {
            if (written.add(write.table().id()) || !onePartition) {
                Keyspace own = schema.keyspaceOf(write.table());
                sum = sum.plus(
                        ofRow(write.table(), own, cluster).times(partitionsOf(write.partitions(), planned.query())));
            }
        }
        if (plan.writes().stream().anyMatch(write -> write.ifClause() != null)) {
            Consistency level = planned.query().consistency() == Consistency.LOCAL_SERIAL
                    ? Consistency.LOCAL_SERIAL
                    : Consistency.SERIAL;
            return sum.plus(serialRead(level, replicas)).plus(new ReplicaOperations(0, replicas.total()));
        }
        boolean logged = plan instanceof BatchPlan batch && batch.kind() == Batch.Kind.LOGGED && !onePartition;
        return logged ? sum.plus(BATCH_LOG) : sum;
    }

    /**
     * Of a plain write to one partition, which goes to every replica whatever its level. A counter's leader reads it
     * first. With views, each replica reads the old row and writes to its partner in each view.
     */
    public static ReplicaOperations ofRow(Table table, Keyspace keyspace, Cluster cluster) {
        int replicas = ReplicaCounts.in(keyspace.replication(), cluster).total();
        int views = keyspace.viewsOf(table.id()).size();
        long indexes = table.indexes().stream()
                .filter(index -> index.kind() == Index.Kind.LEGACY)
                .count();
        double reads = (table.hasCounters() ? Math.min(1, replicas) : 0) + (views > 0 ? replicas : 0);
        return new ReplicaOperations(reads, (double) (replicas * (1 + views + indexes)));
    }

    /** The partitions that one run names. */
    public static double partitionsOf(PartitionKeyRestrictions partitions, SavedQuery query) {
        return (double) partitions.count().orElse(requireNonNullElse(query.listLength(), 1));
    }

    private static ReplicaOperations ofRead(
            ReadPlan read, SavedQuery query, Optional<ReadWork> work, ReplicaCounts replicas, int nodes) {
        Consistency level = requireNonNullElse(query.consistency(), USUAL_LEVEL);
        int page = requireNonNullElse(query.pageSize(), USUAL_PAGE);
        double laterPages = page == 0
                ? 0
                : work.map(known -> Math.max(0, Math.ceil((double) known.rowsReturned() / page) - 1))
                        .orElse(0.0);
        double requests = read.partitions().isNamed()
                ? work.map(known -> (double) known.partitions()).orElse(partitionsOf(read.partitions(), query))
                : requestsOfScan(work, replicas, nodes);
        ReplicaOperations each =
                level.isSerial() ? serialRead(level, replicas) : new ReplicaOperations(replicas.needed(level), 0);
        return each.times(Math.max(1, requests) + laterPages);
    }

    /** Where every node holds everything, one request covers the ring. Otherwise each node is asked at least once. */
    private static int requestsOfScan(Optional<ReadWork> work, ReplicaCounts replicas, int nodes) {
        return replicas.local() >= nodes ? 1 : work.map(ReadWork::nodes).orElse(nodes);
    }

    private static ReplicaOperations serialRead(Consistency level, ReplicaCounts replicas) {
        return PAXOS_ROUND
                .times(level == Consistency.SERIAL ? replicas.total() : replicas.local())
                .plus(new ReplicaOperations(replicas.needed(level), 0));
    }

    public double total() {
        return reads + writes;
    }

    public ReplicaOperations plus(ReplicaOperations other) {
        return new ReplicaOperations(reads + other.reads, writes + other.writes);
    }

    public ReplicaOperations times(double runs) {
        return new ReplicaOperations(reads * runs, writes * runs);
    }
}
