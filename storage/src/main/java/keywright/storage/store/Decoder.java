package keywright.storage.store;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keywright.storage.Bytes;
import org.h2.mvstore.DataUtils;

/** Reads what an {@link Encoder} wrote. */
final class Decoder {
    /** A kind is stored as its place in this list. */
    static final List<Cell.Kind> CELL_KINDS = List.of(Cell.Kind.VALUE, Cell.Kind.COUNTER, Cell.Kind.TOMBSTONE);

    private final ByteBuffer buffer;

    Decoder(byte[] bytes) {
        buffer = ByteBuffer.wrap(bytes);
    }

    long number() {
        return DataUtils.readVarLong(buffer);
    }

    int smallNumber() {
        return Math.toIntExact(number());
    }

    boolean flag() {
        return number() != 0;
    }

    Bytes bytes() {
        int length = smallNumber();
        if (length == 0) {
            return Bytes.EMPTY;
        }
        byte[] bytes = new byte[length];
        buffer.get(bytes);
        return Bytes.wrap(bytes);
    }

    Key key() {
        Bytes order = bytes();
        List<Bytes> values = new ArrayList<>();
        for (int left = smallNumber(); left > 0; left--) {
            values.add(bytes());
        }
        return order.isEmpty() && values.isEmpty() ? Key.EMPTY : new Key(order, values);
    }

    Deletion deletion() {
        return flag() ? Deletion.NONE : new Deletion(number(), number());
    }

    RangeTombstone range() {
        return new RangeTombstone(new Slice(bound(), bound()), deletion());
    }

    private Bound bound() {
        return new Bound(bytes(), flag());
    }

    Row row() {
        Key clustering = key();
        Liveness ofRow = liveness();
        Deletion deletion = deletion();
        Map<Long, Deletion> collectionDeletions = new HashMap<>();
        for (int left = smallNumber(); left > 0; left--) {
            collectionDeletions.put(number(), deletion());
        }
        List<Cell> cells = new ArrayList<>();
        Liveness ofCell = ofRow;
        for (int left = smallNumber(); left > 0; left--) {
            ofCell = flag() ? ofCell : liveness();
            cells.add(new Cell(number(), key(), CELL_KINDS.get(smallNumber()), ofCell, bytes()));
        }
        return new Row(clustering, ofRow, deletion, cells, collectionDeletions);
    }

    private Liveness liveness() {
        return new Liveness(number(), smallNumber(), number());
    }
}
