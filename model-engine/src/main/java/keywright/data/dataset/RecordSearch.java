package keywright.data.dataset;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import keywright.concurrent.Workers;
import keywright.language.schema.ColumnId;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;

/** Finds a table's records by a value, with one test for each distinct value and a few passes over the codes. */
final class RecordSearch {
    private RecordSearch() {}

    /**
     * In ascending order, the records whose value in a column passes a test, all that share a primary key with one of
     * them, and perhaps a few more: those of which every part of the key is that of some passing record.
     */
    static int[] withTheirRows(TableData data, ColumnId column, Predicate<Bytes> test) {
        int[] passing = passing(data.column(column).coded(), test);
        List<CodedColumn> keyParts = data.table().key().columns().stream()
                .map(data::column)
                .filter(part -> !part.type().references(NativeType.DECIMAL)) // 1.0 and 1.00 are one clustering.
                .map(DataColumn::coded)
                .toList();
        IntStream records = IntStream.range(0, passing.length == 0 ? 0 : data.size());
        for (CodedColumn part : keyParts) {
            BitSet seen = new BitSet();
            Arrays.stream(part.codesOf(passing)).forEach(seen::set);
            int[] codes = part.codes();
            records = records.filter(record -> seen.get(codes[record]));
        }
        return records.toArray();
    }

    private static int[] passing(CodedColumn column, Predicate<Bytes> test) {
        boolean[] passes = new boolean[column.dictionary().size()];
        Workers.COMMON.forEachChunk(passes.length, (from, to) -> {
            for (int code = from; code < to; code++) {
                passes[code] = test.test(column.dictionary().get(code));
            }
        });
        int[] codes = column.codes();
        return IntStream.range(0, codes.length)
                .filter(record -> codes[record] != UNSET && passes[codes[record]])
                .toArray();
    }
}
