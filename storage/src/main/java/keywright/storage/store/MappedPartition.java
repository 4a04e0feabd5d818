package keywright.storage.store;

import java.util.Iterator;
import java.util.function.UnaryOperator;

/** A partition whose rows, the static one included, are changed as they are read. Each keeps its clustering. */
record MappedPartition(Partition stored, UnaryOperator<Row> change) implements ForwardingPartition {
    @Override
    public Iterator<Row> rows(Slice slice, boolean reversed) {
        return Lookahead.mapping(stored.rows(slice, reversed), change);
    }

    @Override
    public Row staticRow() {
        return change.apply(stored.staticRow());
    }
}
