package keywright.analysis.cost;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import keywright.concurrent.Workers;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Groups;

/** Two records whose values stand in for a read's bind markers: a typical one, and one of the most common. */
record SampleBindings(int typical, int worst) {
    /** Any record will do where nothing is bound, or where no record passes. */
    private static final SampleBindings ANY = new SampleBindings(0, 0);

    static SampleBindings among(
            BitSet eligible, List<Column> columns, TableData data, SavedQuery.Popularity popularity) {
        if (columns.isEmpty()) {
            return ANY;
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
        return most == 0
                ? ANY
                : new SampleBindings(
                        examples[indexOf(median(counts, most, popularity), counts)], examples[indexOf(most, counts)]);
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
