package keywright.storage.store;

import java.util.List;

/** A partition that is a stored one, but for its rows. */
public interface ForwardingPartition extends Partition {
    Partition stored();

    @Override
    default Key key() {
        return stored().key();
    }

    @Override
    default Row staticRow() {
        return stored().staticRow();
    }

    @Override
    default Deletion deletion() {
        return stored().deletion();
    }

    @Override
    default List<RangeTombstone> rangeTombstones(Slice slice) {
        return stored().rangeTombstones(slice);
    }
}
