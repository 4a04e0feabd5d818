package keywright.design.project.file;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Ids;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;

/**
 * The ids of a file's tables and columns. What was added by hand has none. Such a table's ids are derived from its
 * definition, so that all branches and copies that start from one file agree on them. A column that is added to a table
 * with an id gets a new one, so that it never shows the values of a column that was dropped.
 */
final class IdReader {
    private final Set<Long> tablesInFile;
    private final Map<Long, String> tablesRead = new HashMap<>();
    private final Ids fresh = Ids.unique();

    IdReader(Stream<TableEntry> tables) {
        tablesInFile = tables.map(TableEntry::id).filter(Objects::nonNull).collect(toSet());
    }

    OfTable table(Identifier keyspace, TableEntry entry, DocumentPath place) {
        String name = keyspace + "." + entry.name();
        Long written = entry.id();
        if (written != null) {
            return new OfTable(new TableId(claim(written, name, tablesRead, place)), fresh);
        }
        String definition = entry.columns().stream()
                .map(column -> column.id() + " " + column.name() + " " + column.type())
                .collect(joining(",", name + entry.partitionKey() + entry.clustering(), ""));
        Ids derived = Ids.derivedFrom(definition);
        TableId id = derived.nextTable();
        // A table with this very definition may have been saved and then renamed.
        return tablesInFile.contains(id.value()) ? new OfTable(fresh.nextTable(), fresh) : new OfTable(id, derived);
    }

    private static long claim(long id, String name, Map<Long, String> owners, DocumentPath place) {
        if (id < 0 || id > Ids.HIGHEST) {
            throw place.field("id").mistake("The id " + id + " is out of range. Leave it out to get a new one.");
        }
        String owner = owners.putIfAbsent(id, name);
        if (owner != null) {
            throw place.field("id")
                    .mistake("The id " + id + " is in use by both " + owner + " and " + name
                            + ". Leave it out of the one that is new; the other keeps the written rows.");
        }
        return id;
    }

    /** The ids of one table and its columns. */
    static final class OfTable {
        private final TableId id;
        private final Ids unwritten;
        private final Map<Long, String> columnsRead = new HashMap<>();

        private OfTable(TableId id, Ids unwritten) {
            this.id = id;
            this.unwritten = unwritten;
        }

        TableId id() {
            return id;
        }

        ColumnId column(ColumnEntry entry, DocumentPath place) {
            Long written = entry.id();
            return written == null
                    ? unwritten.nextColumn()
                    : new ColumnId(claim(written, entry.name().toString(), columnsRead, place));
        }
    }
}
