package keywright.rows;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import keywright.schema.Table;
import keywright.schema.TableId;
import keywright.storage.store.Contents;
import keywright.storage.store.PartitionSource;

/** Remembers what is costly to work out about a table's rows and seldom changes. Thread-safe. */
final class FilingCache {
    /** Enough for the tables in use, and for the designs being tried on one of them. */
    private static final int CARRIED_LIMIT = 32;

    private record Subject(TableId table, Shape shape) {}

    private record Carried(List<Generation> from, PartitionSource rows) {}

    private final Map<TableId, Filing> filings = new ConcurrentHashMap<>();
    private final Map<Subject, Carried> carried = Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Subject, Carried> eldest) {
            return size() > CARRIED_LIMIT;
        }
    });

    Filing filing(Table table, Contents contents) {
        Filing filing = filings.get(table.id());
        if (filing == null || !filing.isFor(table, contents)) {
            filing = new Filing(table, contents);
            filings.put(table.id(), filing);
        }
        return filing;
    }

    /** The table's written rows, of all generations, in its present shape. */
    PartitionSource rows(Table table, Contents contents) {
        Filing filing = filing(table, contents);
        List<Generation> others = filing.otherGenerations(contents);
        if (others.isEmpty()) {
            return filing.currentRows(contents);
        }
        // New writes go to the current generation and are newer than all that is carried, so they leave it valid.
        Subject subject = new Subject(table.id(), filing.shape());
        Carried beneath = carried.get(subject);
        if (beneath == null || !beneath.from().equals(others)) {
            Rekeying rekeying = new Rekeying(filing.shape(), filing.currentGeneration(contents), others);
            beneath = new Carried(others, rekeying.carriedRows());
            carried.put(subject, beneath);
        }
        return PartitionSource.merge(beneath.rows(), filing.currentRows(contents));
    }
}
