package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntToLongFunction;
import keywright.storage.Bytes;

/** A dictionary without repeats that was made from another, and the new code of each old one. */
final class Recoding {
    private static final int BATCH = 4 * Dictionary.PAGE_SIZE;

    private final Dictionary dictionary;
    private final int[] newCodes;

    private Recoding(Dictionary dictionary, int[] newCodes) {
        this.dictionary = dictionary;
        this.newCodes = newCodes;
    }

    static Recoding of(int size, ValueColumn.Mapping mapping) {
        int[] marks = new int[size];
        List<Dictionary> batches = new ArrayList<>();
        WorkAhead<Dictionary> ahead = new WorkAhead<>();
        for (int first = 0; first < size; first += BATCH) {
            Cancellation.check();
            int from = first;
            ahead.start(() -> map(from, from + Math.min(BATCH, size - from), mapping, marks));
            if (ahead.size() > 4 * ForkJoinPool.getCommonPoolParallelism()) {
                batches.add(ahead.next());
            }
        }
        while (ahead.size() > 0) {
            batches.add(ahead.next());
        }
        return withoutRepeats(Dictionary.joined(batches), marks);
    }

    /** A code that is mapped to nothing is marked as unset, and an empty value keeps its place. */
    private static Dictionary map(int from, int to, ValueColumn.Mapping mapping, int[] marks) {
        Dictionary.Builder batch = new Dictionary.Builder();
        for (int code = from; code < to; code++) {
            Bytes value = mapping.apply(code);
            if (value == null) {
                marks[code] = UNSET;
            }
            batch.add(value == null ? Bytes.EMPTY : value);
        }
        return batch.build();
    }

    static Recoding withoutRepeats(Dictionary values) {
        return withoutRepeats(values, new int[values.size()]);
    }

    /** The marks become the new codes. */
    private static Recoding withoutRepeats(Dictionary values, int[] marks) {
        new RepeatFinder(values, marks).mark();
        if (Arrays.stream(marks).allMatch(mark -> mark == RepeatFinder.FIRST)) {
            return new Recoding(values, marks);
        }
        Dictionary.Builder distinct = new Dictionary.Builder();
        for (int code = 0; code < marks.length; code++) {
            if (marks[code] == RepeatFinder.FIRST) {
                marks[code] = distinct.add(values.array(code), values.offset(code), values.length(code));
            } else if (marks[code] != UNSET) {
                marks[code] = marks[code - marks[code]];
            }
        }
        return new Recoding(distinct.build(), marks);
    }

    static Recoding ofNumbers(int size, IntToLongFunction mapping) {
        long[] mapped = new long[size];
        Arrays.parallelSetAll(mapped, mapping);
        Cancellation.check();
        Dictionary.Builder distinct = new Dictionary.Builder();
        Long2IntMap codeOfNumber = new Long2IntOpenHashMap();
        int[] newCodes = new int[size];
        for (int code = 0; code < size; code++) {
            newCodes[code] = codeOfNumber.getOrDefault(mapped[code], distinct.size());
            if (newCodes[code] == distinct.size()) {
                byte[] number =
                        ByteBuffer.allocate(Long.BYTES).putLong(mapped[code]).array();
                codeOfNumber.put(mapped[code], distinct.add(Bytes.wrap(number)));
            }
        }
        return new Recoding(distinct.build(), newCodes);
    }

    /** When every old code has a new one of its own, they are in the same order, and so nothing changes. */
    CodedColumn applyTo(int[] codes) {
        if (dictionary.size() == newCodes.length) {
            return new CodedColumn(codes, dictionary);
        }
        int[] recoded = new int[codes.length];
        for (int row = 0; row < codes.length; row++) {
            recoded[row] = codes[row] == UNSET ? UNSET : newCodes[codes[row]];
        }
        return new CodedColumn(recoded, dictionary);
    }
}
