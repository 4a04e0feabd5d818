package keywright.language.cql;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.SpellingSuggestions;
import keywright.language.schema.Column;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.UserType;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a statement's names refer to, or refuses with the nearest name that exists.
 *
 * @param current the keyspace that USE chose, if any
 */
public record NameResolver(Schema schema, @Nullable Identifier current) {
    /** The keyspace that the name is in, whether or not it exists. */
    public Identifier keyspaceName(QualifiedName name) {
        if (name.keyspace() != null) {
            return name.keyspace().identifier();
        }
        if (current == null) {
            throw new Refusal(
                    ErrorCode.NO_KEYSPACE,
                    name.span(),
                    "No keyspace is chosen for " + name + ".",
                    "Write keyspace." + name + ", or run USE first.");
        }
        return current;
    }

    public Optional<Keyspace> findKeyspace(QualifiedName name) {
        return schema.keyspace(keyspaceName(name));
    }

    public Optional<Table> findTable(QualifiedName name) {
        return findKeyspace(name).flatMap(keyspace -> keyspace.table(name.identifier()));
    }

    /** The keyspace that the name is in. */
    public Keyspace keyspaceOf(QualifiedName name) {
        return keyspace(new Name(keyspaceName(name), name.span()));
    }

    public Keyspace keyspace(Name name) {
        return Refusal.at(name.span(), () -> KeyspaceEdits.existing(schema, name.identifier()));
    }

    /** A table or a view, which may be a draft. */
    public Table table(QualifiedName name) {
        Keyspace keyspace = keyspaceOf(name);
        return keyspace.table(name.identifier()).orElseThrow(() -> {
            List<Identifier> known = keyspace.tables().stream().map(Table::name).toList();
            String advice = SpellingSuggestions.advice(name.identifier().text(), known, elsewhere(name.identifier()));
            return new Refusal(
                    ErrorCode.UNKNOWN_TABLE,
                    name.span(),
                    "There is no table " + keyspace.name() + "." + name.name() + ".",
                    advice);
        });
    }

    public static Column column(Table table, Name name) {
        return table.column(name.identifier()).orElseThrow(() -> {
            List<Identifier> known = table.columns().stream().map(Column::name).toList();
            return new Refusal(
                    ErrorCode.UNKNOWN_COLUMN,
                    name.span(),
                    table.qualifiedName() + " has no column " + name + ".",
                    SpellingSuggestions.advice(name.identifier().text(), known, ""));
        });
    }

    /** The position of a user type's field. */
    public static int field(UserType type, Name name) {
        return type.indexOf(name.identifier()).orElseThrow(() -> {
            List<Identifier> known =
                    type.fields().stream().map(UserType.Field::name).toList();
            String all = known.stream().map(Identifier::toString).collect(joining(", ", "Its fields are ", "."));
            return new Refusal(
                    ErrorCode.UNKNOWN_FIELD,
                    name.span(),
                    "The type " + type.name() + " has no field " + name + ".",
                    SpellingSuggestions.advice(name.identifier().text(), known, all));
        });
    }

    private String elsewhere(Identifier tableName) {
        return schema.tables().stream()
                .filter(table -> table.name().equals(tableName))
                .findFirst()
                .map(table -> "Did you mean " + table.qualifiedName() + "?")
                .orElse("");
    }
}
