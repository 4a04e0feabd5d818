package keywright.advice.migration;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Replication.NetworkTopology;
import keywright.language.schema.SchemaCql;

/** One pass over every keyspace: it clears away what is unwanted, outermost first, and then builds, innermost first. */
final class KeyspaceSteps {
    private static final String AFTER_REPLICATION =
            " Until nodetool repair --full has run on every node, a new replica answers without its data."
                    + " Run nodetool cleanup after that.";

    private final TargetSchema goal;
    private final MigrationBuilder rehearsal;

    KeyspaceSteps(TargetSchema goal, MigrationBuilder rehearsal) {
        this.goal = goal;
        this.rehearsal = rehearsal;
    }

    void take() {
        for (Keyspace wanted : goal.schema().keyspaces()) {
            if (rehearsal.schema().keyspace(wanted.name()).isEmpty()) {
                rehearsal.attempt("Create the keyspace " + wanted.name() + ".", SchemaCql.keyspace(wanted));
            }
            rehearsal.schema().keyspace(wanted.name()).ifPresent(live -> alter(live, wanted));
        }
        for (Keyspace live : rehearsal.schema().keyspaces()) {
            boolean spared = live.tables().stream().anyMatch(table -> goal.spares(table, rehearsal.stage()));
            if (!spared && goal.schema().keyspace(live.name()).isEmpty()) {
                rehearsal.destroy(
                        "Drop the keyspace " + live.name() + ", with all that it holds.",
                        "DROP KEYSPACE " + live.name() + ";");
            }
        }
    }

    private void alter(Keyspace live, Keyspace wanted) {
        replicate(live, wanted.replication());
        if (live.durableWrites() != wanted.durableWrites()) {
            rehearsal.attempt(
                    wanted.durableWrites()
                            ? "Send the writes of " + live.name() + " through the commit log."
                            : "Let the writes of " + live.name()
                                    + " bypass the commit log. A crash will lose the latest.",
                    "ALTER KEYSPACE " + live.name() + " WITH durable_writes = " + wanted.durableWrites() + ";");
        }
        TypeSteps types = new TypeSteps(wanted, rehearsal);
        RoutineSteps routines = new RoutineSteps(wanted, rehearsal);
        TableSteps tables = new TableSteps(goal, wanted, rehearsal);
        ViewSteps views = new ViewSteps(goal, wanted, rehearsal);
        views.clear();
        tables.clear();
        routines.clear();
        types.clear();
        types.build();
        routines.build();
        tables.build();
        views.build();
    }

    private void replicate(Keyspace live, Replication designed) {
        Replication old = live.replication();
        Replication wanted = old instanceof NetworkTopology was && designed instanceof NetworkTopology topology
                ? spelledOut(topology, was)
                : designed;
        if (wanted.equals(old)) {
            return;
        }
        String description = "Change the replication of " + live.name() + " from " + SchemaCql.replication(old) + ".";
        String cql = "ALTER KEYSPACE " + live.name() + " WITH replication = " + SchemaCql.replication(wanted) + ";";
        if (changesUnnamedDatacenters(old, wanted)) {
            rehearsal.leave(description + " Make it " + SchemaCql.replication(wanted)
                    + ", but name each datacenter in ALTER KEYSPACE,"
                    + " since replication_factor leaves an existing factor as it is." + AFTER_REPLICATION);
        } else if (losesCopies(old, wanted)) {
            rehearsal.destroy(
                    description + " Some replicas are given up, so repair the keyspace first." + AFTER_REPLICATION,
                    cql);
        } else {
            rehearsal.attempt(description + AFTER_REPLICATION, cql);
        }
    }

    /** A factor for every datacenter reaches those that the keyspace already names only if they are named again. */
    private static NetworkTopology spelledOut(NetworkTopology wanted, NetworkTopology old) {
        if (!wanted.factors().containsKey(Replication.FACTOR)) {
            return wanted;
        }
        SortedMap<String, Integer> factors = new TreeMap<>(wanted.factors());
        old.datacenters().forEach(name -> factors.put(name, wanted.factorIn(name)));
        if (!old.factors().containsKey(Replication.FACTOR)) {
            factors.remove(Replication.FACTOR);
        }
        return new NetworkTopology(factors);
    }

    private static boolean changesUnnamedDatacenters(Replication old, Replication wanted) {
        Integer factor = wanted.factors().get(Replication.FACTOR);
        return old instanceof NetworkTopology
                && wanted instanceof NetworkTopology
                && factor != null
                && !factor.equals(old.factors().get(Replication.FACTOR));
    }

    private static boolean losesCopies(Replication old, Replication wanted) {
        if (old instanceof NetworkTopology was && wanted instanceof NetworkTopology topology) {
            Stream<String> names = Stream.concat(was.datacenters().stream(), topology.datacenters().stream());
            return names.anyMatch(name -> topology.factorIn(name) < was.factorIn(name));
        }
        return copies(wanted) < copies(old);
    }

    private static int copies(Replication replication) {
        return replication.factors().values().stream()
                .mapToInt(Integer::intValue)
                .sum();
    }
}
