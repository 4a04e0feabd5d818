package keywright.language.schema;

import java.util.List;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.types.Identifier;

/** Changes to keyspaces. Each gives the next schema, or throws a {@link Refusal}. */
public final class KeyspaceEdits {
    private KeyspaceEdits() {}

    public static Schema add(Schema schema, Keyspace keyspace) {
        checkFree(schema, keyspace.name());
        return schema.with(keyspace);
    }

    /** Drops the keyspace and all that it holds. */
    public static Schema drop(Schema schema, Identifier name) {
        return new Schema(
                Catalog.without(schema.keyspaces(), keyspace -> keyspace.name().equals(name)));
    }

    public static Schema rename(Schema schema, Identifier name, Identifier newName) {
        if (name.equals(newName)) {
            return schema;
        }
        checkFree(schema, newName);
        Keyspace renamed = existing(schema, name).withName(newName);
        return new Schema(
                Catalog.put(schema.keyspaces(), renamed, old -> old.name().equals(name)));
    }

    public static Schema setReplication(Schema schema, Identifier name, Replication replication) {
        if (replication.factors().values().stream().anyMatch(factor -> factor < 0)) {
            throw new Refusal(ErrorCode.INVALID_REPLICATION, "A replication factor cannot be negative.", "");
        }
        return schema.with(existing(schema, name).withReplication(replication));
    }

    /** The keyspace of this name, or a refusal that suggests another. */
    public static Keyspace existing(Schema schema, Identifier name) {
        return schema.keyspace(name).orElseThrow(() -> {
            List<Identifier> known =
                    schema.keyspaces().stream().map(Keyspace::name).toList();
            return new Refusal(
                    ErrorCode.UNKNOWN_KEYSPACE,
                    "There is no keyspace " + name + ".",
                    SpellingSuggestions.advice(name.text(), known, "Create it with CREATE KEYSPACE."));
        });
    }

    private static void checkFree(Schema schema, Identifier name) {
        Names.checkKeyspace(name);
        if (schema.keyspace(name).isPresent()) {
            throw new Refusal(
                    ErrorCode.ALREADY_EXISTS, "There is already a keyspace " + name + ".", "Choose another name.");
        }
    }
}
