package keywright.advice.migration;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.language.diagnostics.WordLists;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Replication.NetworkTopology;
import keywright.language.schema.Replication.Simple;
import keywright.language.schema.SchemaCql;
import keywright.language.types.Identifier;

/**
 * The way from one replication to another. ALTER KEYSPACE moves no rows: it only changes which nodes are asked for them.
 * So each ALTER here keeps, on any topology, a replica that has every row, and new replicas are filled before old ones
 * are given up.
 *
 * <p>Between the two strategies, that replica is the first node on the ring after a token. SimpleStrategy always picks
 * it, and so does NetworkTopologyStrategy as long as every datacenter has a replica.
 */
final class ReplicationSteps {
    private static final String READ_AT_ALL =
            " From here until the next repair has ended, a new replica answers without"
                    + " its rows, so read at ALL or pause the clients.";

    private final Identifier keyspace;
    private final List<MigrationStep> steps = new ArrayList<>();
    private boolean justRepaired;

    private ReplicationSteps(Identifier keyspace) {
        this.keyspace = keyspace;
    }

    /** They are manual, unless the keyspace has no table and so no rows to move. */
    static List<MigrationStep> of(Keyspace live, Replication designed) {
        Replication old = withoutZeros(live.replication());
        Replication wanted = withoutZeros(
                old instanceof NetworkTopology was && designed instanceof NetworkTopology topology
                        ? spelledOut(topology, was)
                        : designed);
        ReplicationSteps path = new ReplicationSteps(live.name());
        if (wanted.equals(old)) {
            return List.of();
        }
        if (changesUnnamedDatacenters(old, wanted)) {
            return List.of(MigrationStep.manual("To go from " + SchemaCql.replication(old) + " to "
                    + SchemaCql.replication(wanted) + " in " + live.name()
                    + ", name each datacenter in both designs and compare again. DESCRIBE KEYSPACE lists them."
                    + " ALTER KEYSPACE with replication_factor leaves an existing factor as it is."));
        }
        if (live.tables().isEmpty()) {
            return List.of(MigrationStep.statement(
                    Stage.SAFE,
                    "Change the replication of " + live.name() + ", which has no table yet.",
                    path.statement(wanted)));
        }
        path.plan(old, wanted);
        return path.steps;
    }

    private void plan(Replication old, Replication wanted) {
        if (old instanceof NetworkTopology was && wanted instanceof NetworkTopology topology) {
            giveUp(raise(addDatacenters(was, topology), topology), topology);
        } else if (old instanceof Simple was && wanted instanceof Simple simple) {
            resize(was, simple);
        } else if (wanted instanceof NetworkTopology topology) {
            leaveSimpleStrategy(topology);
        } else {
            takeSimpleStrategy((NetworkTopology) old, wanted);
        }
    }

    private void resize(Simple old, Simple wanted) {
        for (int factor = old.factor() + 1; factor <= wanted.factor(); factor++) {
            addOneReplica(new Simple(factor));
        }
        if (wanted.factor() < old.factor()) {
            lower(wanted, "Lower the replication of " + keyspace + ".");
        }
    }

    private void leaveSimpleStrategy(NetworkTopology wanted) {
        NetworkTopology everywhere = inEveryDatacenter(wanted);
        repair();
        alter(
                "Change " + keyspace + " to NetworkTopologyStrategy, with a replica in every datacenter for now:"
                        + " SimpleStrategy ignores datacenters, so any of them may hold the only copy of a row."
                        + " Before Cassandra 4.0, name each datacenter in place of replication_factor." + READ_AT_ALL,
                everywhere);
        repair();
        if (everywhere.equals(wanted)) {
            cleanUp();
        } else {
            giveUp(everywhere, wanted);
        }
    }

    private void takeSimpleStrategy(NetworkTopology old, Replication wanted) {
        alter(
                "Give " + keyspace + " a replica in every datacenter, since SimpleStrategy may look for a row in any."
                        + " Before Cassandra 4.0, name each datacenter in place of replication_factor." + READ_AT_ALL,
                inEveryDatacenter(old));
        repair();
        alter("Change " + keyspace + " to SimpleStrategy." + READ_AT_ALL, wanted);
        repair();
        cleanUp();
    }

    /** A datacenter that only {@code replication_factor} covers counts as new: it may be younger than the keyspace. */
    private NetworkTopology addDatacenters(NetworkTopology old, NetworkTopology wanted) {
        List<String> added = wanted.datacenters().stream()
                .filter(name -> wanted.factorIn(name) > 0 && old.factors().getOrDefault(name, 0) == 0)
                .toList();
        if (added.isEmpty()) {
            return old;
        }
        SortedMap<String, Integer> factors = new TreeMap<>(old.factors());
        added.forEach(name -> factors.put(name, old.factorIn(name) > 0 ? old.factorIn(name) : wanted.factorIn(name)));
        NetworkTopology wider = new NetworkTopology(factors);
        String names = WordLists.all(added);
        alter(
                "Add " + names + " to " + keyspace + ", beside the replicas that it has. First see in nodetool status"
                        + " that all nodes there are up. New replicas are empty, so keep the clients out of " + names
                        + ", and at LOCAL_ONE or LOCAL_QUORUM, until they are filled.",
                wider);
        fullestOf(old).ifPresent(source -> added.forEach(name -> rebuild(name, source)));
        repair();
        return wider;
    }

    private static Optional<String> fullestOf(NetworkTopology replication) {
        return replication.factors().containsKey(Replication.FACTOR)
                ? Optional.empty()
                : replication.datacenters().stream().max(Comparator.comparing(replication::factorIn));
    }

    private NetworkTopology raise(NetworkTopology start, NetworkTopology wanted) {
        SortedMap<String, Integer> factors = new TreeMap<>(start.factors());
        factors.replaceAll((name, factor) -> factor < wanted.factorIn(name) ? factor + 1 : factor);
        NetworkTopology next = new NetworkTopology(factors);
        if (next.equals(start)) {
            return start;
        }
        addOneReplica(next);
        return raise(next, wanted);
    }

    /** A quorum of one more replica still meets every quorum of the old ones. A quorum of two more may not. */
    private void addOneReplica(Replication next) {
        alter(
                "Raise the replication of " + keyspace + " by one. Until the next repair has ended, the new replica"
                        + " answers without its rows, so read and write at LOCAL_QUORUM or QUORUM.",
                next);
        repair();
    }

    private void giveUp(NetworkTopology current, NetworkTopology wanted) {
        if (current.equals(wanted)) {
            return;
        }
        List<String> leaving = current.factors().keySet().stream()
                .filter(name -> current.factorIn(name) > 0 && wanted.factorIn(name) == 0)
                .map(name -> name.equals(Replication.FACTOR) ? "any other datacenter" : name)
                .toList();
        if (leaving.isEmpty()) {
            lower(wanted, "Lower the replication of " + keyspace + ".");
            return;
        }
        String names = WordLists.all(leaving);
        steps.add(MigrationStep.manual("Move the clients of " + keyspace + " to "
                + String.join(" or ", wanted.datacenters()) + " from " + names
                + ": change their local datacenter and their contact points."));
        justRepaired = false;
        lower(wanted, "Remove " + names + " from " + keyspace + ".");
    }

    private void lower(Replication wanted, String description) {
        repair();
        steps.add(MigrationStep.statement(Stage.MANUAL, description, statement(wanted))
                .destroying());
        cleanUp();
    }

    private void alter(String description, Replication next) {
        steps.add(MigrationStep.statement(Stage.MANUAL, description, statement(next)));
        justRepaired = false;
    }

    private void rebuild(String datacenter, String source) {
        steps.add(MigrationStep.command(
                "On every node of " + datacenter + ", rebuild " + keyspace + " from " + source
                        + ". A node that has streamed this keyspace before may refuse, and is then filled by the repair.",
                ShellWords.join("nodetool", "rebuild", "--keyspace", keyspace.text(), "--", source)));
    }

    private void repair() {
        if (!justRepaired) {
            steps.add(MigrationStep.command(
                    "On every node, one after another, repair " + keyspace + ", so that each replica has all its rows.",
                    ShellWords.join("nodetool", "repair", "--full", keyspace.text())));
        }
        justRepaired = true;
    }

    private void cleanUp() {
        steps.add(MigrationStep.command(
                        "On every node, erase the rows of " + keyspace + " that it is no longer a replica of."
                                + " Check first that the application finds its rows.",
                        ShellWords.join("nodetool", "cleanup", keyspace.text()))
                .destroying());
    }

    private String statement(Replication replication) {
        return "ALTER KEYSPACE " + keyspace + " WITH replication = " + SchemaCql.replication(replication) + ";";
    }

    private static NetworkTopology inEveryDatacenter(NetworkTopology replication) {
        SortedMap<String, Integer> factors = new TreeMap<>(replication.factors());
        factors.putIfAbsent(Replication.FACTOR, 1);
        factors.replaceAll((name, factor) -> Math.max(1, factor));
        return new NetworkTopology(factors);
    }

    /** A factor of 0 says something only as an exception to a {@code replication_factor} above 0. */
    private static Replication withoutZeros(Replication replication) {
        if (replication instanceof Simple || replication.factors().getOrDefault(Replication.FACTOR, 0) > 0) {
            return replication;
        }
        SortedMap<String, Integer> factors = new TreeMap<>(replication.factors());
        factors.values().removeIf(factor -> factor == 0);
        return new NetworkTopology(factors);
    }

    /** A factor for every datacenter reaches those that the keyspace already names only if they are named again. */
    private static NetworkTopology spelledOut(NetworkTopology wanted, NetworkTopology old) {
        if (!wanted.factors().containsKey(Replication.FACTOR)) {
            return wanted;
        }
        SortedMap<String, Integer> factors = new TreeMap<>(wanted.factors());
        old.datacenters().forEach(name -> factors.put(name, wanted.factorIn(name)));
        boolean keepsADatacenter = old.datacenters().stream().anyMatch(name -> wanted.factorIn(name) > 0);
        if (keepsADatacenter && !old.factors().containsKey(Replication.FACTOR)) {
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
}
