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
                .filter(rows -> !rows.of(contents.table()).equals(PartitionSource.EMPTY))
                .map(rows -> rows.over(
                        contents.table(), data().map(TableData::baseRows).orElse(PartitionSource.EMPTY)));
    }

    /** The engine's time, in seconds since 1970. */
    public long now() {
        return contents.now();
    }
}
