package keywright.analysis.grouping;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keywright.storage.columns.CodedColumn;
import keywright.types.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroupsTest {
    private final Workers workers = new Workers(ForkJoinPool.commonPool(), 3);

    @ParameterizedTest
    @CsvSource({"1, 1, 1, 1", "50, 2, 3, 1", "3000, 40, 50, 60", "3000, 3000, 2, 9000", "140000, 700, 300, 2"})
    void groupsAndRepeatsAgreeWithAHashMap(int rows, int first, int second, int third) {
        SplittableRandom random = new SplittableRandom(rows);
        List<Groups> columns = IntStream.of(first, second, third)
                .mapToObj(distinct -> Groups.of(
                        CodedColumn.mapped(random.ints(rows, 0, distinct).toArray(), distinct, Values::ofInt)))
                .toList();
        Map<List<Integer>, List<Integer>> expected = IntStream.range(0, rows)
                .boxed()
                .collect(Collectors.groupingBy(
                        row -> columns.stream().map(column -> column.ids()[row]).toList()));

        int[] ids = Groups.combine(columns, rows, workers).ids();
        Set<List<Integer>> runs = new HashSet<>();
        Repeats.among(columns, workers)
                .forEachRun((members, from, to) ->
                        runs.add(Arrays.stream(members, from, to).boxed().toList()));

        Map<Integer, List<Integer>> groups =
                IntStream.range(0, rows).boxed().collect(Collectors.groupingBy(row -> ids[row]));
        assertThat(new HashSet<>(groups.values())).isEqualTo(new HashSet<>(expected.values()));
        assertThat(runs)
                .isEqualTo(expected.values().stream()
                        .filter(group -> group.size() > 1)
                        .collect(Collectors.toSet()));
    }

    @Test
    void theCallerDoesTheWorkThatTheExecutorNeverStarts() {
        List<Integer> lengths = new Workers(task -> {}, 4).mapRanges(1_000_000, (from, to) -> to - from);

        assertThat(lengths).containsExactly(250_000, 250_000, 250_000, 250_000);
    }
}
