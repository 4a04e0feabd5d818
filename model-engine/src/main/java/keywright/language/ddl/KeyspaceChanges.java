package keywright.language.ddl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Property;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.schema.ClassOption;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.OptionText;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;

/**
 * CREATE, ALTER and DROP KEYSPACE. Unlike a server, it takes any datacenter's name, since a design is made for a cluster
 * that is not here.
 */
final class KeyspaceChanges {
    static final String STRATEGY_PACKAGE = "org.apache.cassandra.locator.";

    private static final String REPLICATION = Replication.OPTION;
    private static final String DURABLE_WRITES = "durable_writes";
    private static final Replication ONE_COPY = new Replication.Simple(1);

    private final NameResolver scope;
    private final Consumer<String> warnings;

    KeyspaceChanges(NameResolver scope, Consumer<String> warnings) {
        this.scope = scope;
        this.warnings = warnings;
    }

    Schema apply(SchemaChange.OfKeyspace statement) {
        Schema schema = scope.schema();
        Name name = statement.name();
        boolean exists = schema.keyspace(name.identifier()).isPresent();
        if (statement instanceof SchemaChange.CreateKeyspace create) {
            return create(create, exists);
        }
        if (statement instanceof SchemaChange.AlterKeyspace alter) {
            checkNames(alter.options());
            return !exists && alter.ifExists() ? schema : schema.with(with(scope.keyspace(name), alter.options()));
        }
        boolean skipped = !exists && ((SchemaChange.DropKeyspace) statement).ifExists();
        return skipped
                ? schema
                : KeyspaceEdits.drop(schema, scope.keyspace(name).name());
    }

    private Schema create(SchemaChange.CreateKeyspace create, boolean exists) {
        checkNames(create.options());
        if (create.options().stream()
                .noneMatch(option -> WithClauses.is(option, REPLICATION)
                        && !WithClauses.entries(option).isEmpty())) {
            throw new Refusal(
                    ErrorCode.MISSING_INPUT,
                    "A keyspace must say how it is replicated.",
                    "Add WITH replication = " + SchemaCql.replication(Replication.NetworkTopology.everywhere(3)) + ".");
        }
        if (exists) {
            if (create.ifNotExists()) {
                return scope.schema();
            }
            throw NameRefusals.alreadyThere(
                    ErrorCode.ALREADY_EXISTS,
                    "a keyspace",
                    create.name(),
                    create.name().span());
        }
        Keyspace keyspace = with(new Keyspace(create.name().identifier(), ONE_COPY, List.of()), create.options());
        return Refusal.at(create.name().span(), () -> KeyspaceEdits.add(scope.schema(), keyspace));
    }

    private static void checkNames(List<Property> options) {
        for (Property option : options) {
            if (!WithClauses.is(option, REPLICATION) && !WithClauses.is(option, DURABLE_WRITES)) {
                throw WithClauses.unknown(option, "A keyspace", List.of(REPLICATION, DURABLE_WRITES));
            }
        }
    }

    private Keyspace with(Keyspace old, List<Property> options) {
        Keyspace keyspace = old;
        for (Property option : options) {
            if (WithClauses.is(option, DURABLE_WRITES)) {
                keyspace = keyspace.withDurableWrites(
                        Refusal.at(option.span(), OptionText.ofOption(DURABLE_WRITES, WithClauses.text(option))::flag));
            } else if (!WithClauses.entries(option).isEmpty()) {
                keyspace = keyspace.withReplication(
                        Refusal.at(option.span(), () -> replication(WithClauses.entries(option), old.replication())));
            }
        }
        return keyspace;
    }

    private Replication replication(Map<String, String> written, Replication previous) {
        if (written.getOrDefault("class", "").replace(STRATEGY_PACKAGE, "").equals("LocalStrategy")) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    "Only Cassandra's own keyspaces may use LocalStrategy.",
                    "Use NetworkTopologyStrategy.");
        }
        Map<String, String> entries = new HashMap<>(written);
        String strategy = ClassOption.take(
                entries, REPLICATION, STRATEGY_PACKAGE, List.of("SimpleStrategy", "NetworkTopologyStrategy"));
        SortedMap<String, Integer> factors = new TreeMap<>();
        entries.forEach((name, text) -> factors.put(name, factor(name, text)));
        int usual = previous instanceof Replication.Simple simple ? simple.factor() : 1;
        if (!strategy.equals(ONE_COPY.strategy())) {
            return factors.isEmpty()
                    ? Replication.NetworkTopology.everywhere(usual)
                    : networkTopology(factors, previous);
        }
        Integer factor = factors.remove(Replication.FACTOR);
        if (!factors.isEmpty()) {
            throw new Refusal(
                    ErrorCode.INVALID_REPLICATION,
                    "SimpleStrategy has no option '" + factors.firstKey() + "'.",
                    SpellingSuggestions.advice(
                            factors.firstKey(),
                            List.of(Replication.FACTOR),
                            "To name datacenters, use NetworkTopologyStrategy."));
        }
        return new Replication.Simple(factor == null ? usual : factor);
    }

    /** As a safeguard, Cassandra never lets {@code replication_factor} change a datacenter that already has a factor. */
    private Replication networkTopology(Map<String, Integer> factors, Replication previous) {
        for (String name : factors.keySet()) {
            if (name.equalsIgnoreCase(Replication.FACTOR) && !name.equals(Replication.FACTOR)) {
                throw new Refusal(
                        ErrorCode.INVALID_OPTION,
                        "'" + name + "' is neither an option nor the name of a datacenter.",
                        "Write '" + Replication.FACTOR + "' in lower case.");
            }
        }
        if (factors.containsKey(Replication.FACTOR) && previous instanceof Replication.NetworkTopology old) {
            Map<String, Integer> existing = old.factors();
            existing.forEach(factors::putIfAbsent);
            factors.compute(Replication.FACTOR, existing::getOrDefault);
            warnings.accept(
                    "replication_factor leaves a datacenter's existing factor as it is. Name the datacenter to change it.");
        }
        if (factors.values().stream().allMatch(factor -> factor == 0)) {
            throw new Refusal(
                    ErrorCode.INVALID_REPLICATION,
                    "NetworkTopologyStrategy needs a replica in at least one datacenter.",
                    "");
        }
        return new Replication.NetworkTopology(new TreeMap<>(factors));
    }

    private static int factor(String name, String text) {
        if (text.contains("/")) {
            throw new Refusal(
                    ErrorCode.INVALID_REPLICATION,
                    "Transient replication is experimental, and off by default.",
                    "Give '" + name + "' a whole number.");
        }
        return OptionText.ofEntry(name, text).atLeast(0);
    }
}
