package keywright.storage.store;

import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;

/** A partition whose rows, the static one included, are changed as they are read. Each keeps its clustering. */
record MappedPartition(Partition stored, UnaryOperator<Row> change) implements Partition {
    @Override
    public Key key() {
        return stored.key();
    }

    @Override
    public Iterator<Row> rows(Slice slice, boolean reversed) {
        return Lookahead.mapping(stored.rows(slice, reversed), change);
    }

    @Override
    public Row staticRow() {
        return change.apply(stored.staticRow());
    }

    @Override
    public Deletion deletion() {
        return stored.deletion();
    }

    @Override
    public List<RangeTombstone> rangeTombstones(Slice slice) {
        return stored.rangeTombstones(slice);
    }
}
