package keywright.engine.rows;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.StoreContents;

/** Caches each table's directory and its converted rows. Thread-safe. */
final class TableDirectoryCache {
    /** Enough for the tables in use, and for the designs being tried on one of them. */
    private static final int CARRIED_LIMIT = 32;

    private record Subject(TableId table, StorageShape shape) {}

    private record Carried(List<RowGeneration> from, PartitionSource rows) {}

    private final Map<TableId, TableDirectory> filings = new ConcurrentHashMap<>();
    private final Map<Subject, Carried> carried = Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Subject, Carried> eldest) {
            return size() > CARRIED_LIMIT;
        }
    });

    TableDirectory directory(Table table, StoreContents contents) {
        TableDirectory directory = filings.get(table.id());
        if (directory == null || !directory.isFor(table, contents)) {
            directory = new TableDirectory(table, contents);
            filings.put(table.id(), directory);
        }
        return directory;
    }

    /** The table's written rows, of all generations, in its present shape. */
    PartitionSource rows(Table table, StoreContents contents) {
        TableDirectory directory = directory(table, contents);
        List<RowGeneration> others = directory.otherGenerations(contents);
        if (others.isEmpty()) {
            return directory.currentRows(contents);
        }
        // New writes go to the current generation and are newer than all converted rows, so the cached conversion stays
        // valid.
        Subject subject = new Subject(table.id(), directory.shape());
        Carried beneath = carried.get(subject);
        if (beneath == null || !beneath.from().equals(others)) {
            RekeyedRows rekeying = new RekeyedRows(directory.shape(), directory.currentGeneration(contents), others);
            beneath = new Carried(others, rekeying.carriedRows());
            carried.put(subject, beneath);
        }
        return PartitionSource.merge(beneath.rows(), directory.currentRows(contents));
    }
}
