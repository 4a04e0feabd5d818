package keywright.storage.store;

import static keywright.storage.store.Samples.GRACE;
import static keywright.storage.store.Samples.NOW;
import static keywright.storage.store.Samples.PARTITION;
import static keywright.storage.store.Samples.anyMutation;
import static keywright.storage.store.Samples.between;
import static keywright.storage.store.Samples.contents;
import static keywright.storage.store.Samples.deleteRange;
import static keywright.storage.store.Samples.deletion;
import static keywright.storage.store.Samples.key;
import static keywright.storage.store.Samples.list;
import static keywright.storage.store.Samples.row;
import static keywright.storage.store.Samples.rowsRead;
import static keywright.storage.store.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;

class ReconciliationTest {
    @Test
    void onATieATombstoneBeatsAnExpiringCellWhichBeatsTheGreaterValue() {
        List<Cell> weakestFirst = List.of(
                Cell.of(1, Liveness.of(4), Bytes.utf8("z")),
                Cell.of(1, Liveness.of(5), Bytes.utf8("a")),
                Cell.of(1, Liveness.of(5), Bytes.utf8("é")),
                Cell.of(1, Liveness.of(5, 10, NOW), Bytes.utf8("b")),
                Cell.of(1, Liveness.of(5, 20, NOW), Bytes.utf8("a")),
                Cell.tombstone(1, Key.EMPTY, deletion(5)),
                Cell.of(1, Liveness.of(6), Bytes.EMPTY));

        for (int strong = 1; strong < weakestFirst.size(); strong++) {
            Cell winner = weakestFirst.get(strong);
            for (Cell loser : weakestFirst.subList(0, strong)) {
                assertThat(List.of(winner.merge(loser), loser.merge(winner))).containsOnly(winner);
            }
        }
    }

    @Test
    void smallWritesToALargeRowLeaveWhatMergingThemWould() {
        SplittableRandom random = new SplittableRandom(3);
        Row merged = Row.EMPTY;
        Row stored = Row.EMPTY;
        int largest = 0;
        for (int step = 0; step < 2000; step++) {
            long timestamp = step / 4L + random.nextInt(100);
            int column = random.nextInt(3);
            Key path = Samples.key(random.nextInt(200));
            Row.Builder write =
                    Row.builder(Key.EMPTY).add(Cell.of(column, path, Liveness.of(timestamp), Bytes.utf8("v" + step)));
            switch (random.nextInt(100)) {
                case 0 -> write.delete(deletion(timestamp - 150));
                case 1, 2, 3 -> write.deleteCollection(random.nextInt(3), deletion(timestamp - 70));
                case 4, 5, 6 -> write.add(Cell.tombstone(column, path, deletion(timestamp)));
                default -> write.liveness(Liveness.of(timestamp));
            }
            merged = merged.merge(write.build());
            stored = stored.withWrite(write.build());

            assertThat(stored).isEqualTo(merged);
            largest = Math.max(largest, stored.cells().size());
        }
        assertThat(largest).isGreaterThan(200);
    }

    @Test
    void droppingWhatEachDeletionCoversChangesNoRead() {
        SplittableRandom random = new SplittableRandom(5);
        StoreContents kept = StoreContents.EMPTY;
        StoreContents dropped = StoreContents.EMPTY;
        for (int step = 0; step < 600; step++) {
            Mutation mutation = Samples.anyMutation(random);
            kept = kept.with("t", mutation);
            dropped = dropped.with("t", mutation).withoutCoveredBy("t", mutation);

            assertThat(Samples.rowsRead(dropped.table("t"))).isEqualTo(Samples.rowsRead(kept.table("t")));
        }
        assertThat(Samples.stored(dropped.table("t")).size())
                .isLessThan(Samples.stored(kept.table("t")).size());
    }

    @Test
    void countersAddUpAndStayDeleted() {
        Cell tombstone = Cell.tombstone(1, Key.EMPTY, deletion(1));

        assertThat(Cell.counter(1, 2, 5).merge(Cell.counter(1, 3, -7))).isEqualTo(Cell.counter(1, 3, -2));
        assertThat(Cell.counter(1, 2, 5).merge(tombstone)).isEqualTo(tombstone);
    }

    @Test
    void aRangeDeletionHidesOlderRowsBetweenTwoMarkers() {
        List<Mutation> writes = List.of(
                write(row(1, 1, "a"), row(2, 1, "b"), row(3, 9, "newer"), row(5, 1, "e")),
                deleteRange(between(2, 4), 5));

        assertThat(read(writes, Slice.ALL, false)).containsExactly("k1", "|", "k3", "|", "k5");
        assertThat(read(writes, Slice.ALL, true)).containsExactly("k5", "|", "k3", "|", "k1");
        assertThat(read(writes, between(3, 3), false)).containsExactly("|", "k3", "|");
        assertThat(read(writes, between(5, 9), false)).containsExactly("k5");
    }

    @Test
    void overlappingRangesShareAMarkerAndAPartitionDeletionHidesThem() {
        List<Mutation> writes = new ArrayList<>(List.of(deleteRange(between(1, 9), 5), deleteRange(between(3, 4), 7)));
        assertThat(read(writes, Slice.ALL, false)).hasSize(4);

        writes.add(Mutation.deletePartition(PARTITION, deletion(6)));
        assertThat(read(writes, Slice.ALL, false)).hasSize(2);
    }

    @Test
    void touchingRangesOfOneDeletionAreMetAsOne() {
        Bound middle = Bound.before(key(5).order());
        List<Mutation> writes =
                List.of(deleteRange(new Slice(Bound.FIRST, middle), 5), deleteRange(new Slice(middle, Bound.LAST), 5));

        assertThat(read(writes, Slice.ALL, false)).hasSize(2);
    }

    @Test
    void aCollectionsDeletionOutlastsAnEqualDeletionOfItsPartition() {
        Row row = Row.builder(key(1)).deleteCollection(2, deletion(5)).build();

        assertThat(row.under(deletion(5)).tombstones(NOW)).isOne();
        assertThat(row.under(deletion(6)).isEmpty()).isTrue();
    }

    @Test
    void anExpiredCellIsATombstoneWhoseGraceRunsFromItsWrite() {
        Row row = Row.builder(key(1))
                .add(Cell.of(1, Liveness.of(1, 60, NOW), Bytes.utf8("a")))
                .build();

        assertThat(row.purge(new GcGrace(NOW + 59, 0)).isLive(NOW + 59)).isTrue();
        assertThat(row.purge(new GcGrace(NOW + 100, 100)).tombstones(NOW + 100)).isOne();
        assertThat(row.purge(new GcGrace(NOW + 101, 100)).isEmpty()).isTrue();
    }

    @Test
    void rowsDependNeitherOnTheOrderOfWritesNorOnTheirLayerNorOnCompaction() {
        for (int seed = 0; seed < 100; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            List<Mutation> writes = new ArrayList<>(
                    Stream.generate(() -> anyMutation(random)).limit(120).toList());
            StoreContents inOrder = contents(writes);
            List<Row> expected = rowsRead(inOrder.table("t"));
            Collections.shuffle(writes, new Random(seed));
            PartitionSource layered = PartitionSource.merge(
                    contents(writes.subList(0, 60)).table("t"),
                    contents(writes.subList(60, 120)).table("t"));

            assertThat(liveCells(rowsRead(layered))).isEqualTo(liveCells(expected));
            assertThat(rowsRead(inOrder.compact("t", GRACE, key -> false).table("t")))
                    .isEqualTo(expected);
        }
    }

    @Test
    void compactionDropsOldTombstonesUnlessTheyCoverOtherRows() {
        StoreContents written = contents(List.of(write(row(1, 1, "a")), deleteRange(between(1, 2), 5)));
        PartitionSource base = contents(List.of(write(row(2, 1, "base")))).table("t");
        GcGrace later = new GcGrace(NOW + 101, 100);

        assertThat(written.compact("t", later, key -> false).table("t")).isEqualTo(PartitionSource.EMPTY);
        assertThat(rowsRead(PartitionSource.merge(
                        base, written.compact("t", later, key -> true).table("t"))))
                .isEmpty();
    }

    private static List<List<Cell>> liveCells(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.isLive(NOW))
                .map(row ->
                        row.cells().stream().filter(cell -> cell.isLive(NOW)).toList())
                .toList();
    }

    /** Each row as its key, and each marker as a bar. */
    private static List<String> read(List<Mutation> writes, Slice slice, boolean reversed) {
        Partition partition = contents(writes).table("t").partition(PARTITION).orElseThrow();
        return list(partition.read(slice, reversed, GRACE)).stream()
                .map(entry -> entry instanceof Row row
                        ? row.clustering().values().get(0).toUtf8()
                        : "|")
                .toList();
    }
}
