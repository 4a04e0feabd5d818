package keywright.storage.store;

import static keywright.storage.store.Samples.anyMutation;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowIndexTest {
    /** Finds a row by all that it holds. */
    private record ByContent(boolean isOfPartitions) implements RowIndex.Definition {
        @Override
        public List<List<Key>> pathsOf(Key partition, Row row) {
            return List.of(List.of(Samples.key(row.hashCode()), partition, row.clustering()));
        }
    }

    @ParameterizedTest(name = "of partitions: {0}")
    @ValueSource(booleans = {false, true})
    void anIndexThatFollowsWritesIsTheOneThatWouldBeMadeAfresh(boolean ofPartitions) {
        SplittableRandom random = new SplittableRandom(5);
        PartitionSource base = PartitionSource.of(
                Stream.generate(() -> anyMutation(random)).limit(8).toList());
        UnaryOperator<Row> backdate = row -> row.writtenBy(3);
        List<UnaryOperator<PartitionSource>> layerings = List.of(
                written -> written, written -> written.map(backdate), written -> PartitionSource.merge(base, written));
        RowIndex empty = RowIndex.empty(new ByContent(ofPartitions));

        for (UnaryOperator<PartitionSource> layering : layerings) {
            RowIndex index = empty;
            StoredTable written = StoredTable.EMPTY;
            for (int step = 0; step < 100; step++) {
                written = written.with(anyMutation(random));
                if (step % 20 == 19) {
                    written = written.compact(new GcGrace(2 * Samples.NOW, 0), partition -> false);
                }
                PartitionSource rows = layering.apply(written);
                index = index.following(rows);

                assertThat(index.paths().paths())
                        .isEqualTo(empty.following(rows).paths().paths());
            }
        }
    }
}
