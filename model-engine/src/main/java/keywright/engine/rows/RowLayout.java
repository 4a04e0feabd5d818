package keywright.engine.rows;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import keywright.language.schema.Direction;
import keywright.language.schema.PrimaryKey.Clustering;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Token;
import keywright.storage.Bytes;
import keywright.storage.store.Key;

/** Makes a table's key values into store keys that sort as Cassandra's do. {@link Key#values} gives them back. */
public record RowLayout(List<Clustering> clustering, List<CqlType> types) {
    public static RowLayout of(Table table) {
        List<Clustering> clustering = table.key().clustering();
        return new RowLayout(
                clustering,
                clustering.stream()
                        .map(part -> table.column(part.column()).type())
                        .toList());
    }

    /** Partitions sort by token, and then by their serialized key. */
    public Key partitionKey(List<Bytes> values) {
        byte[] serialized = Token.serializedKey(values).array();
        ByteBuffer order = ByteBuffer.allocate(Long.BYTES + serialized.length)
                .putLong(Token.of(serialized, 0, serialized.length) ^ Long.MIN_VALUE)
                .put(serialized);
        return new Key(Bytes.wrap(order.array()), values);
    }

    public static long token(Key partitionKey) {
        return partitionKey.order().buffer().getLong() ^ Long.MIN_VALUE;
    }

    /** What the keys of all partitions with this token begin with. */
    public static Bytes tokenPrefix(long token) {
        return Bytes.wrap(
                ByteBuffer.allocate(Long.BYTES).putLong(token ^ Long.MIN_VALUE).array());
    }

    /** The key of a row, from a value for each clustering column. */
    public Key clustering(List<Bytes> values) {
        return values.isEmpty() ? Key.EMPTY : new Key(prefix(values), values);
    }

    /**
     * The common prefix of the keys of all rows whose first clustering columns have these values. In a descending
     * column, rows with greater values sort before the prefix.
     */
    public Bytes prefix(List<Bytes> values) {
        if (values.size() == 1) {
            return ordered(0, values.get(0));
        }
        ByteArrayOutputStream order = new ByteArrayOutputStream();
        for (int position = 0; position < values.size(); position++) {
            order.writeBytes(ordered(position, values.get(position)).array());
        }
        return Bytes.wrap(order.toByteArray());
    }

    /** Where null would lie in the column that follows these values: before every row, whatever the direction. */
    public Bytes nullAfter(List<Bytes> values) {
        Bytes prefix = prefix(values);
        return Bytes.wrap(Arrays.copyOf(prefix.array(), prefix.length() + 1));
    }

    private Bytes ordered(int position, Bytes value) {
        Bytes ascending = types.get(position).orderedBytes(value);
        if (clustering.get(position).direction() == Direction.ASC) {
            return ascending;
        }
        byte[] inverted = new byte[ascending.length()];
        for (int i = 0; i < inverted.length; i++) {
            inverted[i] = (byte) ~ascending.get(i);
        }
        return Bytes.wrap(inverted);
    }
}
