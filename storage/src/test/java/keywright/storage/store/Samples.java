package keywright.storage.store;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import keywright.storage.Bytes;

/** Small keys, rows and writes for the store's tests. */
final class Samples {
    static final long NOW = 1_000_000;
    static final GcGrace GRACE = new GcGrace(NOW, 100);
    static final Key PARTITION = key(1);

    private Samples() {}

    static Key key(int number) {
        return new Key(Bytes.wrap(new byte[] {(byte) (number >> 8), (byte) number}), List.of(Bytes.utf8("k" + number)));
    }

    static Slice between(int first, int last) {
        return new Slice(Bound.before(key(first).order()), Bound.after(key(last).order()));
    }

    static Deletion deletion(long timestamp) {
        return new Deletion(timestamp, NOW);
    }

    static Row row(int clustering, long timestamp, String value) {
        return Row.builder(key(clustering))
                .liveness(Liveness.of(timestamp))
                .add(Cell.of(1, Liveness.of(timestamp), Bytes.utf8(value)))
                .build();
    }

    static Mutation write(Row... rows) {
        return Mutation.of(PARTITION, Row.EMPTY, List.of(rows));
    }

    static Mutation deleteRange(Slice slice, long timestamp) {
        return Mutation.deleteRanges(PARTITION, List.of(new RangeTombstone(slice, deletion(timestamp))));
    }

    static StoreContents contents(List<Mutation> mutations) {
        StoreContents contents = StoreContents.EMPTY;
        for (Mutation mutation : mutations) {
            contents = contents.with("t", mutation);
        }
        return contents;
    }

    /** Any kind of write, among so few keys that they often meet. */
    static Mutation anyMutation(SplittableRandom random) {
        Key partition = key(random.nextInt(4));
        long timestamp = random.nextInt(50);
        Deletion deletion = new Deletion(timestamp, NOW - random.nextInt(2) * 200L);
        Liveness liveness = Liveness.of(timestamp, random.nextInt(3) * 100, NOW - 150);
        Bytes value = Bytes.utf8("v" + random.nextInt(3));
        int clustering = random.nextInt(20);
        Row.Builder row = Row.builder(key(clustering));
        switch (random.nextInt(30)) {
            case 0 -> {
                return Mutation.deletePartition(partition, new Deletion(timestamp / 3, deletion.deletedAt()));
            }
            case 1, 2, 3 -> {
                Slice slice = between(clustering, clustering + random.nextInt(5));
                return Mutation.deleteRanges(partition, List.of(new RangeTombstone(slice, deletion)));
            }
            case 4, 5 -> {
                return Mutation.of(
                        partition,
                        Row.builder(Key.EMPTY).add(Cell.of(9, liveness, value)).build(),
                        List.of());
            }
            case 6, 7 -> row.delete(deletion);
            case 8, 9 -> row.deleteCollection(2, deletion);
            case 10, 11 -> row.add(Cell.tombstone(1, Key.EMPTY, deletion));
            case 12, 13, 14 -> row.add(Cell.of(2, key(random.nextInt(3)), liveness, value));
            default -> row.liveness(liveness).add(Cell.of(1, liveness, value));
        }
        return Mutation.of(partition, Row.EMPTY, List.of(row.build()));
    }

    static <T> List<T> list(Iterator<T> iterator) {
        List<T> all = new ArrayList<>();
        iterator.forEachRemaining(all::add);
        return all;
    }

    /** Everything that is stored. */
    static List<Object> stored(PartitionSource source) {
        List<Object> all = new ArrayList<>();
        source.partitions(Slice.ALL).forEachRemaining(partition -> {
            all.addAll(List.of(partition.key().values(), partition.deletion(), partition.staticRow()));
            all.addAll(partition.rangeTombstones(Slice.ALL));
            partition
                    .rows(Slice.ALL, false)
                    .forEachRemaining(
                            row -> all.addAll(List.of(row, row.clustering().values())));
        });
        return all;
    }

    /** Every row that a read meets. */
    static List<Row> rowsRead(PartitionSource source) {
        List<Row> rows = new ArrayList<>();
        source.partitions(Slice.ALL).forEachRemaining(partition -> {
            rows.add(partition.readStatic(GRACE));
            partition.read(Slice.ALL, false, GRACE).forEachRemaining(entry -> {
                if (entry instanceof Row row) {
                    rows.add(row);
                }
            });
        });
        rows.removeIf(Row::isEmpty);
        return rows;
    }
}
