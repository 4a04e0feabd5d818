package keywright.design.project.file;

import java.util.HashSet;
import java.util.Set;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Ids;
import keywright.language.schema.TableId;
import org.jspecify.annotations.Nullable;

/** The ids of a file's tables and columns. What was added by hand has none, and gets one that nothing has had. */
final class IdReader {
    private static final int HIGHEST = 1_000_000_000;

    private final Ids fresh;
    private final Set<Integer> tables = new HashSet<>();

    IdReader(int lastUsed) {
        fresh = new Ids(Math.min(lastUsed, HIGHEST));
    }

    TableId table(@Nullable Integer written, DocumentPath place) {
        return written == null ? fresh.nextTable() : new TableId(claim(written, tables, place));
    }

    ColumnId column(@Nullable Integer written, Set<Integer> ofItsTable, DocumentPath place) {
        return written == null ? fresh.nextColumn() : new ColumnId(claim(written, ofItsTable, place));
    }

    private static int claim(int id, Set<Integer> taken, DocumentPath place) {
        if (id < 0 || id > HIGHEST || !taken.add(id)) {
            throw place.field("id")
                    .mistake("The id " + id + " is in use or out of range. Leave it out to get a new one.");
        }
        return id;
    }
}
