package keywright.analysis.partition;

import java.util.BitSet;
import java.util.Optional;
import keywright.data.dataset.TableData;
import keywright.storage.store.PartitionSource;

/** The rows behind a {@link TableAnalysis}. */
public final class AnalysedRows {
    private final TableContents contents;
    private final BitSet overwritten;

    AnalysedRows(TableContents contents, BitSet overwritten) {
        this.contents = contents;
        this.overwritten = overwritten;
    }

    /** The dataset, unless it has no rows or the table was truncated. */
    public Optional<TableData> data() {
        return contents.base();
    }

    /** The dataset's records, less those that lost their primary key to another. The caller may change the set. */
    public BitSet survivors() {
        BitSet survivors = (BitSet) overwritten.clone();
        survivors.flip(0, data().map(TableData::size).orElse(0));
        return survivors;
    }

    /** All that a query would see, if CQL has written to the table. */
    public Optional<PartitionSource> withWrites() {
        return contents.written()
                .map(rows -> rows.of(contents.table()))
                .filter(written -> !written.equals(PartitionSource.EMPTY))
                .map(written ->
                        PartitionSource.merge(data().map(TableData::baseRows).orElse(PartitionSource.EMPTY), written));
    }

    /** The engine's time, in seconds since 1970. */
    public long now() {
        return contents.now();
    }
}
