package keywright.language.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;

/**
 * Tables that are replicated alike, and the types and routines that they share. The withers check nothing.
 *
 * @param tables materialized views too
 * @param types none of them frozen
 */
public record Keyspace(
        Identifier name,
        Replication replication,
        boolean durableWrites,
        VendorOptions vendorOptions,
        List<Table> tables,
        List<UserType> types,
        List<Routine> routines) {
    private record ViewOf(TableId base) {}

    private record Indexed(Identifier index) {}

    public Keyspace {
        tables = Catalog.of(tables, Keyspace::keysOf);
        types = List.copyOf(types);
        routines = List.copyOf(routines);
    }

    public Keyspace(Identifier name, Replication replication, List<Table> tables) {
        this(name, replication, true, VendorOptions.NONE, tables, List.of(), List.of());
    }

    /** The keys under which the catalog finds a table. */
    private static List<?> keysOf(Table table) {
        if (table.view() == null && table.indexes().isEmpty()) {
            return List.of(table.id(), table.name());
        }
        List<Object> keys = new ArrayList<>(List.of(table.id(), table.name()));
        table.indexes().forEach(index -> keys.add(new Indexed(index.name())));
        if (table.view() != null) {
            keys.add(new ViewOf(table.view().base()));
        }
        return keys;
    }

    public Optional<Table> table(Identifier tableName) {
        return Catalog.find(tables, tableName);
    }

    public Optional<Table> table(TableId id) {
        return Catalog.find(tables, id);
    }

    public List<Table> viewsOf(TableId base) {
        if (Catalog.find(tables, new ViewOf(base)).isEmpty()) {
            return List.of();
        }
        List<Table> views = new ArrayList<>();
        for (Table table : tables) {
            if (table.view() != null && table.view().base().equals(base)) {
                views.add(table);
            }
        }
        return List.copyOf(views);
    }

    /** The table that has the index of this name. */
    public Optional<Table> indexedTable(Identifier indexName) {
        return Catalog.find(tables, new Indexed(indexName));
    }

    public Optional<UserType> type(Identifier typeName) {
        return types.stream().filter(type -> type.name().equals(typeName)).findFirst();
    }

    /** The overloads of one name. */
    public List<Routine> routines(Identifier routineName) {
        return Catalog.without(routines, routine -> !routine.name().equals(routineName));
    }

    public Keyspace withName(Identifier newName) {
        List<Table> moved = tables.stream()
                .map(table -> table.withName(newName, table.name()))
                .toList();
        return new Keyspace(newName, replication, durableWrites, vendorOptions, moved, types, routines);
    }

    public Keyspace withReplication(Replication newReplication) {
        return new Keyspace(
                name,
                newReplication,
                durableWrites,
                vendorOptions.without(Replication.OPTION),
                tables,
                types,
                routines);
    }

    public Keyspace withDurableWrites(boolean durable) {
        return new Keyspace(name, replication, durable, vendorOptions, tables, types, routines);
    }

    public Keyspace withVendorOptions(VendorOptions options) {
        return new Keyspace(name, replication, durableWrites, options, tables, types, routines);
    }

    public Keyspace withTables(List<Table> newTables) {
        return new Keyspace(name, replication, durableWrites, vendorOptions, newTables, types, routines);
    }

    /** With this table in place of the one that has its id, or else at the end. */
    public Keyspace withTable(Table table) {
        return withTables(Catalog.with(tables, table.id(), table));
    }

    public Keyspace withTypes(List<UserType> newTypes) {
        return new Keyspace(name, replication, durableWrites, vendorOptions, tables, newTypes, routines);
    }

    public Keyspace withRoutines(List<Routine> newRoutines) {
        return new Keyspace(name, replication, durableWrites, vendorOptions, tables, types, newRoutines);
    }

    /** With this routine in place of the one that has its name and parameter types, or else at the end. */
    public Keyspace withRoutine(Routine routine) {
        return withRoutines(Catalog.put(
                routines, routine, old -> old.name().equals(routine.name()) && old.takes(routine.parameterTypes())));
    }
}
