package keywright.language.schema;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;

/**
 * Changes to whole tables. Each gives the next schema, or throws a {@link Refusal}. They are design edits, freer than
 * ALTER: a table may be left unfinished, and {@link TableProblems} then says what it lacks.
 */
public final class TableEdits {
    private TableEdits() {}

    /** Adds a table or a view to the keyspace that it names. */
    public static Schema add(Schema schema, Table table) {
        Keyspace keyspace = KeyspaceEdits.existing(schema, table.keyspace());
        checkFree(keyspace, table.name());
        return schema.with(keyspace.withTable(table));
    }

    /** Drops a table with its views. */
    public static Schema drop(Schema schema, TableId id) {
        Keyspace keyspace = schema.keyspaceOf(existing(schema, id));
        List<Table> family = family(keyspace, id);
        return schema.with(keyspace.withTables(Catalog.without(keyspace.tables(), family::contains)));
    }

    public static Schema rename(Schema schema, TableId id, Identifier newName) {
        Table table = existing(schema, id);
        if (!table.name().equals(newName)) {
            checkFree(schema.keyspaceOf(table), newName);
        }
        return change(schema, id, old -> old.withName(old.keyspace(), newName));
    }

    /** Moves a table with its views, and copies the user types that they need. */
    public static Schema move(Schema schema, TableId id, Identifier destination) {
        Table table = existing(schema, id);
        if (table.keyspace().equals(destination)) {
            return schema;
        }
        if (table.isView()) {
            throw new Refusal(
                    ErrorCode.INVALID_VIEW,
                    "A materialized view stays in the keyspace of its base table.",
                    "Move that table.");
        }
        Schema moved = drop(schema, id);
        for (Column column : table.columns()) {
            if (column.mask() != null && !column.mask().builtIn()) {
                throw new Refusal(
                        ErrorCode.OBJECT_IN_USE,
                        column.name() + " is masked by a function of the keyspace " + table.keyspace() + ".",
                        "Drop the mask first.");
            }
            moved = TypeEdits.copyInto(moved, destination, column.type());
        }
        for (Index index : table.indexes()) {
            IndexEdits.checkFree(KeyspaceEdits.existing(moved, destination), index.name());
        }
        for (Table member : family(schema.keyspaceOf(table), id)) {
            moved = add(moved, member.withName(destination, member.name()));
        }
        return moved;
    }

    /**
     * Replaces a table by what the change makes of it, and keeps views in step with their base. The change is one of
     * {@link ColumnEdits}, or a wither that leaves the table's name alone.
     */
    public static Schema change(Schema schema, TableId id, UnaryOperator<Table> change) {
        Table changed = change.apply(existing(schema, id));
        Keyspace keyspace = schema.keyspaceOf(changed).withTable(changed);
        Table base = changed.view() == null
                ? changed
                : existing(schema, changed.view().base());
        for (Table view : keyspace.viewsOf(base.id())) {
            keyspace = keyspace.withTable(Views.following(view, base));
        }
        return schema.with(keyspace);
    }

    public static Table existing(Schema schema, TableId id) {
        return schema.table(id)
                .orElseThrow(() -> new Refusal(ErrorCode.UNKNOWN_TABLE, "The table is no longer in the schema.", ""));
    }

    private static List<Table> family(Keyspace keyspace, TableId id) {
        return Stream.concat(keyspace.table(id).stream(), keyspace.viewsOf(id).stream())
                .toList();
    }

    private static void checkFree(Keyspace keyspace, Identifier name) {
        Names.checkTable(name);
        keyspace.table(name).ifPresent(other -> {
            String kind = other.isView() ? "materialized view" : "table";
            throw new Refusal(
                    ErrorCode.ALREADY_EXISTS,
                    "There is already a " + kind + " " + other.qualifiedName() + ".",
                    "Choose another name.");
        });
    }

    /** What to know of the stored rows, if a change gives a table a TTL or a shorter one. */
    public static Optional<String> rowsSparedByTtl(Table before, Table after) {
        int old = before.options().defaultTimeToLive();
        int now = after.options().defaultTimeToLive();
        return Optional.of("The new default_time_to_live reaches only later writes. The rows that " + after.name()
                        + " holds already " + (old == 0 ? "never expire." : "keep their longer TTL."))
                .filter(explanation -> now > 0 && (old == 0 || now < old));
    }
}
