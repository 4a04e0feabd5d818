package keywright.storage.columns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keywright.concurrent.Workers;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroupsTest {
    private final Workers workers = new Workers(ForkJoinPool.commonPool(), 3);

    @ParameterizedTest
    @CsvSource({
        "1, 1, 1, 1",
        "50, 2, 3, 1",
        "3000, 40, 50, 60",
        "3000, 3000, 2, 9000",
        "140000, 700, 300, 2",
        "140000, 900, 300, 3",
        "140000, 1100, 1000, 2",
        "140000, 140000, 3, 2"
    })
    void groupsAndRepeatsAgreeWithAHashMap(int rows, int first, int second, int third) {
        SplittableRandom random = new SplittableRandom(rows);
        List<Groups> columns = IntStream.of(first, second, third)
                .mapToObj(distinct -> Groups.of(CodedColumn.mapped(
                        random.ints(rows, 0, distinct).toArray(), distinct, code -> Bytes.utf8("v" + code))))
                .toList();
        Map<List<Integer>, List<Integer>> expected = IntStream.range(0, rows)
                .boxed()
                .collect(Collectors.groupingBy(
                        row -> columns.stream().map(column -> column.ids()[row]).toList()));

        int[] ids = Groups.combine(columns, rows, workers).ids();
        GroupedRows alike = GroupedRows.repeatedIn(columns, workers);
        Set<List<Integer>> runs = IntStream.range(0, alike.size())
                .boxed()
                .collect(Collectors.groupingBy(alike::group, Collectors.mapping(alike::row, Collectors.toList())))
                .values()
                .stream()
                .filter(group -> group.size() > 1)
                .collect(Collectors.toSet());

        Map<Integer, List<Integer>> groups =
                IntStream.range(0, rows).boxed().collect(Collectors.groupingBy(row -> ids[row]));
        assertThat(new HashSet<>(groups.values())).isEqualTo(new HashSet<>(expected.values()));
        assertThat(runs)
                .isEqualTo(expected.values().stream()
                        .filter(group -> group.size() > 1)
                        .collect(Collectors.toSet()));
    }

    @Test
    void rowsInTheOrderOfOneGroupingAreSiftedBeforeTheyAreCompared() {
        int rows = 200_000;
        int[] meters = IntStream.range(0, rows).map(row -> row / 200).toArray();
        int[] times = IntStream.range(0, rows)
                .map(row -> (row % 50 == 1 ? row - 1 : row) * 7 % 9_001)
                .toArray();

        GroupedRows alike =
                GroupedRows.repeatedIn(List.of(new Groups(times, 9_001), new Groups(meters, 1_000)), workers);

        GroupedRows repeated = alike.only(alike.repeated(), workers);
        assertThat(alike.size()).isGreaterThan(repeated.size()).isLessThan(rows / 5);
        assertThat(IntStream.range(0, repeated.size()).map(repeated::row).toArray())
                .isEqualTo(IntStream.range(0, rows).filter(row -> row % 50 < 2).toArray());
        assertThat(repeated.groupCount()).isEqualTo(rows / 50);
    }

    @Test
    void fewGroupsAmongMillionsOfCombinationsAreNumberedWithoutGaps() {
        int[] tenants = new SplittableRandom(1).ints(200_000, 0, 1_500).toArray();
        int[] users = IntStream.range(0, tenants.length)
                .map(row -> (tenants[row] * 7 + row % 3) % 2_000)
                .toArray();

        Groups groups =
                Groups.combine(List.of(new Groups(tenants, 1_500), new Groups(users, 2_000)), tenants.length, workers);

        int[] firsts = groups.firstRows();
        assertThat(groups.count()).isEqualTo(1_500 * 3);
        assertThat(groups.sizes()).doesNotContain(0);
        assertThat(IntStream.range(0, tenants.length).filter(row -> {
                    int first = firsts[groups.ids()[row]];
                    return tenants[row] != tenants[first] || users[row] != users[first];
                }))
                .isEmpty();
    }

    @Test
    void groupingsWhoseCombinationsPassSixtyFourBitsAreCombinedToo() {
        int[] ids = {0, 5, 0, 5, 0};
        Groups vast = new Groups(ids, Integer.MAX_VALUE);
        Groups last = new Groups(new int[] {1, 1, 1, 2, 2}, Integer.MAX_VALUE);

        assertThat(Groups.combine(List.of(vast, vast, vast, vast, last), 5, workers)
                        .ids())
                .containsExactly(0, 1, 0, 2, 3);
    }
}
