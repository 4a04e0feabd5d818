package keywright.language.schema;

import java.util.List;
import java.util.Optional;
import keywright.language.types.Identifier;

/** Every keyspace of a design. */
public record Schema(List<Keyspace> keyspaces) {
    public static final Schema EMPTY = new Schema(List.of());

    public Schema {
        keyspaces = Catalog.of(keyspaces, keyspace -> List.of(keyspace.name()));
    }

    public Optional<Keyspace> keyspace(Identifier name) {
        return Catalog.find(keyspaces, name);
    }

    public Keyspace keyspaceOf(Table table) {
        return keyspace(table.keyspace()).orElseThrow();
    }

    /** The tables and materialized views of all keyspaces. */
    public List<Table> tables() {
        return keyspaces.stream()
                .flatMap(keyspace -> keyspace.tables().stream())
                .toList();
    }

    public Optional<Table> table(TableId id) {
        for (Keyspace keyspace : keyspaces) {
            Optional<Table> table = keyspace.table(id);
            if (table.isPresent()) {
                return table;
            }
        }
        return Optional.empty();
    }

    /** With this keyspace in place of the one that has its name, or else at the end. It checks nothing. */
    public Schema with(Keyspace keyspace) {
        return new Schema(Catalog.with(keyspaces, keyspace.name(), keyspace));
    }
}
