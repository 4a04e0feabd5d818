package keywright.analysis.cost;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.analysis.partition.Thinning;
import keywright.concurrent.Workers;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Groups;

/** Two records whose values stand in for a read's bind markers: a typical one, and one of the most common. */
record SampleBindings(Witness typical, Witness worst) {
    /** @param standsFor how many rows each of those in memory that agree with it stands for */
    record Witness(int record, double standsFor) {}

    static SampleBindings among(
            BitSet eligible,
            List<Column> columns,
            TableData data,
            SavedQuery.Popularity popularity,
            Thinning thinning) {
        // Any record will do where nothing is bound, or where no record passes.
        Witness any = new Witness(0, 1 / thinning.share());
        if (columns.isEmpty()) {
            return new SampleBindings(any, any);
        }
        List<CodedColumn> coded =
                columns.stream().map(column -> data.column(column.id()).coded()).toList();
        BitSet counted = (BitSet) eligible.clone();
        coded.stream()
                .filter(column -> column.unsetCount() > 0)
                .map(CodedColumn::codes)
                .forEach(codes -> RecordFilter.keep(counted, record -> codes[record] != CodedColumn.UNSET));
        Groups groups = Groups.combine(coded.stream().map(Groups::withUnset).toList(), data.size(), Workers.ALONE);
        int[] ids = groups.ids();
        int[] counts = new int[groups.count()];
        int[] examples = new int[groups.count()];
        for (int record = counted.nextSetBit(0); record >= 0; record = counted.nextSetBit(record + 1)) {
            counts[ids[record]]++;
            examples[ids[record]] = record;
        }
        int most = Arrays.stream(counts).max().orElse(0);
        if (most == 0) {
            return new SampleBindings(any, any);
        }
        DoubleUnaryOperator sizes = thinning.sizes(counts);
        IntFunction<Witness> withCount =
                count -> new Witness(examples[indexOf(count, counts)], sizes.applyAsDouble(count) / count);
        return new SampleBindings(withCount.apply(median(counts, most, popularity)), withCount.apply(most));
    }

    /** The count of the middle value, among values or among the records that have them. */
    private static int median(int[] counts, int most, SavedQuery.Popularity popularity) {
        long[] weightOfCount = new long[most + 1];
        for (int count : counts) {
            weightOfCount[count] += popularity == SavedQuery.Popularity.DATA ? count : Math.min(count, 1);
        }
        Arrays.parallelPrefix(weightOfCount, Long::sum);
        return IntStream.rangeClosed(1, most)
                .filter(count -> 2 * weightOfCount[count] >= weightOfCount[most])
                .findFirst()
                .orElse(most);
    }

    private static int indexOf(int count, int[] counts) {
        return IntStream.range(0, counts.length)
                .filter(id -> counts[id] == count)
                .findFirst()
                .orElseThrow();
    }
}
