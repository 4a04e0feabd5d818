package keywright.design.project.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import keywright.design.project.Project;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * A keyspace and what it holds.
 *
 * @param replication a factor for SimpleStrategy, or an object with a factor for each datacenter
 * @param durableWrites true when left out
 */
record KeyspaceEntry(
        @Required Identifier name,
        @Nullable JsonNode replication,
        @Nullable Boolean durableWrites,
        Map<String, String> vendorOptions,
        List<TypeEntry> types,
        List<RoutineEntry> routines,
        List<TableEntry> tables) {
    private static final Replication USUAL = new Replication.Simple(3);

    static KeyspaceEntry of(Keyspace keyspace, Project project) {
        return new KeyspaceEntry(
                keyspace.name(),
                spell(keyspace.replication()),
                keyspace.durableWrites() ? null : false,
                keyspace.vendorOptions().values(),
                SchemaCql.typesInOrder(keyspace.types()).stream()
                        .map(TypeEntry::of)
                        .toList(),
                keyspace.routines().stream().map(RoutineEntry::of).toList(),
                keyspace.tables().stream()
                        .map(table -> TableEntry.of(table, project))
                        .toList());
    }

    private static JsonNode spell(Replication replication) {
        if (replication instanceof Replication.Simple simple) {
            return IntNode.valueOf(simple.factor());
        }
        ObjectNode factors = JsonNodeFactory.instance.objectNode();
        ((Replication.NetworkTopology) replication).factors().forEach(factors::put);
        return factors;
    }

    Keyspace read(IdReader ids, DocumentPath place) {
        Keyspace empty = new Keyspace(name, readReplication(place.field("replication")), List.of())
                .withDurableWrites(durableWrites == null || durableWrites)
                .withVendorOptions(OptionEntries.readVendors(vendorOptions, place.field("vendorOptions")));
        Keyspace typed = withTypes(empty, place.field("types"));
        return typed.withRoutines(place.field("routines").readEach(routines, (routine, at) -> routine.read(typed)))
                .withTables(readTables(typed, ids, place.field("tables")));
    }

    private Replication readReplication(DocumentPath place) {
        if (replication == null || replication.isNull()) {
            return USUAL;
        }
        if (!replication.isObject()) {
            return new Replication.Simple(factor(replication, place));
        }
        SortedMap<String, Integer> factors = new TreeMap<>();
        replication
                .properties()
                .forEach(datacenter -> factors.put(datacenter.getKey(), factor(datacenter.getValue(), place)));
        return new Replication.NetworkTopology(factors);
    }

    private static int factor(JsonNode written, DocumentPath place) {
        if (!written.isInt() || written.intValue() < 0) {
            throw place.mistake(
                    "Write the replication as a factor, 3, or as one for each datacenter, {\"east\": 3, \"west\": 2}.");
        }
        return written.intValue();
    }

    private Keyspace withTypes(Keyspace keyspace, DocumentPath place) {
        place.requireDistinct(types, TypeEntry::name);
        Keyspace typed = keyspace;
        for (TypeEntry type : types) {
            Keyspace before = typed;
            typed = place.item(before.types().size()).read(() -> type.addTo(before));
        }
        return typed;
    }

    /** Views are read last, so that they may stand before their bases; the order of the file is kept. */
    private List<Table> readTables(Keyspace keyspace, IdReader ids, DocumentPath place) {
        place.requireDistinct(tables, TableEntry::name);
        List<Table> bases = new ArrayList<>();
        for (int i = 0; i < tables.size(); i++) {
            TableEntry table = tables.get(i);
            DocumentPath at = place.item(i);
            if (table.view() == null) {
                bases.add(at.read(() -> table.read(keyspace, ids, at)));
            }
        }
        Keyspace withBases = keyspace.withTables(bases);
        return place.readEach(
                tables, (table, at) -> withBases.table(table.name()).orElseGet(() -> table.read(withBases, ids, at)));
    }
}
