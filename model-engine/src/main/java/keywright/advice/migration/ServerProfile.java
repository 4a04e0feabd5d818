package keywright.advice.migration;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;

/**
 * What the cluster that a migration is for will accept.
 *
 * @param datacenters empty if they are not known
 */
public record ServerProfile(Set<ServerFeature> features, Set<String> datacenters) {
    static final ServerProfile PERMISSIVE = new ServerProfile(Set.of(ServerFeature.values()), Set.of());

    public ServerProfile {
        features = Set.copyOf(features);
        datacenters = Set.copyOf(datacenters);
    }

    /** Cassandra 5.0 with its default settings, and whatever this schema shows to be turned on. */
    public static ServerProfile holding(Schema deployed) {
        return new ServerProfile(
                Stream.of(ServerFeature.values())
                        .filter(feature -> feature.isOnByDefault() || feature.isUsedIn(deployed))
                        .collect(toSet()),
                Set.of());
    }

    /** Why it would refuse the statement, which turns the one schema into the other, as a sentence. */
    Optional<String> objection(SchemaChange statement, Schema before, Schema after) {
        return partNamedBy(statement, after).stream()
                .flatMap(keyspace -> unmetNeeds(partNamedBy(statement, before), keyspace))
                .reduce((first, second) -> first + ", and " + second)
                .map(needs -> "It needs " + needs + ".");
    }

    /** The statement's keyspace, with no table but the one that it names, so that its cost does not grow with theirs. */
    private static Optional<Keyspace> partNamedBy(SchemaChange statement, Schema schema) {
        if (statement instanceof SchemaChange.InKeyspace inside) {
            return new NameResolver(schema, null)
                    .findKeyspace(inside.name())
                    .map(keyspace -> keyspace.withTables(
                            keyspace.table(inside.name().identifier()).stream().toList()));
        }
        return schema.keyspace(((SchemaChange.OfKeyspace) statement).name().identifier())
                .map(keyspace -> keyspace.withTables(List.of()));
    }

    private Stream<String> unmetNeeds(Optional<Keyspace> before, Keyspace after) {
        Stream<String> unknownDatacenters = before.isEmpty()
                        && !datacenters.isEmpty()
                        && after.replication() instanceof Replication.NetworkTopology topology
                ? topology.datacenters().stream().filter(name -> !datacenters.contains(name))
                : Stream.empty();
        return Stream.concat(
                unknownDatacenters.map(name -> "a datacenter named " + name + ", which the cluster lacks"),
                Stream.of(ServerFeature.values())
                        .filter(feature -> !features.contains(feature) && feature.isAdded(before, after))
                        .map(ServerFeature::need));
    }
}
