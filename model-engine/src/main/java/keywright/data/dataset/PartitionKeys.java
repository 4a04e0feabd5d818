package keywright.data.dataset;

import java.util.List;
import keywright.language.types.Token;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;

/**
 * The keys of a run of partitions, end to end, as {@link Token#serializedKey} would give them. They are gathered a
 * column at a time, so that the values, which lie anywhere in memory, are fetched side by side.
 */
public final class PartitionKeys {
    /** Around each value of a composite key: its length before it, and a zero after it. */
    private static final int COMPONENT_FRAME = 3;

    private final int[] starts;
    private final byte[] bytes;

    /** The keys of some records. */
    public PartitionKeys(List<CodedColumn> columns, int[] records) {
        int frame = columns.size() == 1 ? 0 : COMPONENT_FRAME;
        starts = new int[records.length + 1];
        List<int[]> codes =
                columns.stream().map(column -> column.codesOf(records)).toList();
        for (int part = 0; part < columns.size(); part++) {
            addLengths(columns.get(part).dictionary(), codes.get(part), frame);
        }
        for (int key = 1; key < starts.length; key++) {
            starts[key] += starts[key - 1];
        }
        bytes = new byte[starts[records.length]];
        int[] next = starts.clone();
        for (int part = 0; part < columns.size(); part++) {
            write(columns.get(part).dictionary(), codes.get(part), frame, next);
        }
    }

    private void addLengths(Dictionary values, int[] codes, int frame) {
        for (int key = 0; key < codes.length; key++) {
            starts[key + 1] += frame + values.length(codes[key]);
        }
    }

    private void write(Dictionary values, int[] codes, int frame, int[] next) {
        values.prefetch(codes);
        for (int key = 0; key < codes.length; key++) {
            int length = values.length(codes[key]);
            int at = next[key];
            if (frame > 0) {
                bytes[at++] = (byte) (length >> Byte.SIZE);
                bytes[at++] = (byte) length;
            }
            System.arraycopy(values.array(codes[key]), values.offset(codes[key]), bytes, at, length);
            next[key] += frame + length;
        }
    }

    public int length(int key) {
        return starts[key + 1] - starts[key];
    }

    public long token(int key) {
        return Token.of(bytes, starts[key], starts[key + 1]);
    }
}
