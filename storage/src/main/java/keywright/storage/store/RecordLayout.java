package keywright.storage.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.function.BiConsumer;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Lays out {@link StoreContents} as records of bytes, so that writing a row changes one record.
 *
 * <pre>
 * key                                       value
 * PROPERTY name                             its bytes
 * TABLE name partition HEAD                 partition key, deletion, static row
 * TABLE name partition ROW clustering       row
 * TABLE name partition RANGE start          range tombstone
 * </pre>
 */
final class RecordLayout {
    private static final int PROPERTY = 1;
    private static final int TABLE = 2;
    private static final int HEAD = 0;
    private static final int ROW = 1;
    private static final int RANGE = 2;

    private RecordLayout() {}

    /** Gives each record that differs between two moments: its key, and its new value or null. */
    static void changes(StoreContents before, StoreContents after, BiConsumer<byte[], byte @Nullable []> records) {
        after.properties().compareWith(before.properties(), (name, old, value) -> {
            byte[] key = new Encoder().number(PROPERTY).bytes(Bytes.utf8(name)).toArray();
            records.accept(key, value == null ? null : value.array());
        });
        after.tables()
                .compareWith(
                        before.tables(),
                        (name, old, table) ->
                                tableChanges(name, before.storedTable(name), after.storedTable(name), records));
    }

    private static void tableChanges(
            String name, StoredTable before, StoredTable after, BiConsumer<byte[], byte @Nullable []> records) {
        Bytes table = Bytes.utf8(name);
        after.partitionsByKey().compareWith(before.partitionsByKey(), (key, old, partition) -> {
            byte[] prefix =
                    new Encoder().number(TABLE).bytes(table).bytes(key.order()).toArray();
            records.accept(part(prefix, HEAD).toArray(), partition == null ? null : head(partition));
            StoredPartition empty = StoredPartition.empty(key);
            partitionChanges(prefix, requireNonNullElse(old, empty), requireNonNullElse(partition, empty), records);
        });
    }

    private static void partitionChanges(
            byte[] prefix,
            StoredPartition before,
            StoredPartition after,
            BiConsumer<byte[], byte @Nullable []> records) {
        after.rowsByClustering().compareWith(before.rowsByClustering(), (clustering, old, row) -> {
            byte[] key = part(prefix, ROW).raw(clustering.order().array()).toArray();
            records.accept(key, row == null ? null : new Encoder().row(row).toArray());
        });
        after.rangesByStart().compareWith(before.rangesByStart(), (start, old, range) -> {
            byte[] key = part(prefix, RANGE).bound(start).toArray();
            records.accept(
                    key, range == null ? null : new Encoder().range(range).toArray());
        });
    }

    private static Encoder part(byte[] prefix, int part) {
        return new Encoder().raw(prefix).number(part);
    }

    private static byte[] head(StoredPartition partition) {
        return new Encoder()
                .key(partition.key())
                .deletion(partition.deletion())
                .row(partition.staticRow())
                .toArray();
    }

    /** Puts contents together again from their records, which must come in the order of their keys. */
    static final class Reader {
        private StoreContents contents = StoreContents.EMPTY;
        private String table = "";
        private @Nullable StoredPartition partition;

        void add(byte[] recordKey, byte[] recordValue) {
            Decoder key = new Decoder(recordKey);
            boolean isProperty = key.number() == PROPERTY;
            String name = key.bytes().toUtf8();
            if (isProperty) {
                contents = contents.withProperty(name, Bytes.wrap(recordValue));
                return;
            }
            key.bytes();
            Decoder value = new Decoder(recordValue);
            int part = key.smallNumber();
            if (part == HEAD) {
                contents = contents();
                table = name;
                partition = new StoredPartition(value.key(), value.deletion(), value.row());
            } else {
                StoredPartition open = requireNonNull(partition);
                partition = part == ROW ? open.with(value.row()) : open.with(value.range());
            }
        }

        StoreContents contents() {
            return partition == null
                    ? contents
                    : contents.withTable(table, contents.storedTable(table).with(partition));
        }
    }
}
