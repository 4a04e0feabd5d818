package keywright.engine.rows;

import java.util.List;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.StoreContents;

/** The written rows of all tables at one moment. Any thread may read it, with any design of a table, saved or tried. */
public final class RowSnapshot {
    private final StoreContents contents;
    private final TableDirectoryCache cache;
    private final RowIndexCache indexes;

    RowSnapshot(StoreContents contents, TableDirectoryCache cache, RowIndexCache indexes) {
        this.indexes = indexes;
        this.contents = contents;
        this.cache = cache;
    }

    StoreContents contents() {
        return contents;
    }

    /**
     * A table's written rows and tombstones; {@link PartitionSource#EMPTY} if it has none. Two snapshots give equal
     * sources if nothing was written to the table between them. The first call after a change of key or type goes
     * through all the table's written rows.
     */
    public PartitionSource of(Table table) {
        return table.isDraft() ? PartitionSource.EMPTY : cache.rows(table, contents);
    }

    /** All that a query sees: the written rows over the base rows, unless the table was truncated. */
    public PartitionSource over(Table table, PartitionSource base) {
        return searchable(table, base).all();
    }

    /** The same rows, which can also be searched by value. */
    public TableRows searchable(Table table, PartitionSource base) {
        boolean hasBase = !base.equals(PartitionSource.EMPTY) && !isTruncated(table.id());
        PartitionSource written = of(table);
        if (!hasBase) {
            return new TableRows(table, PartitionSource.EMPTY, written, written, indexes);
        }
        long baseWrittenBy = TableDirectory.baseWrittenBy(table.id(), contents);
        return new TableRows(table, base, written, PartitionSource.merge(base, written, baseWrittenBy), indexes);
    }

    /** Whether {@code TRUNCATE} has removed the table's base rows. */
    public boolean isTruncated(TableId table) {
        return TableDirectory.isTruncated(table, contents);
    }

    /**
     * What a design of a table would hide of its written rows. It goes through them all.
     *
     * @param now the engine's time in seconds, since rows that have expired do not count
     */
    public HiddenRows impact(Table design, long now) {
        TableDirectory directory = new TableDirectory(design, contents);
        List<RowGeneration> others = directory.otherGenerations(contents);
        return new RekeyedRows(directory.shape(), directory.currentGeneration(contents), others).impact(now);
    }
}
