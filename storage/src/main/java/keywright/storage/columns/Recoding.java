package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import keywright.concurrent.Workers;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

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
        Dictionary[] batches = new Dictionary[Workers.rangesIn(size, BATCH)];
        Workers.COMMON.forEachRange(size, BATCH, (from, to) -> batches[from / BATCH] = map(from, to, mapping, marks));
        return withoutRepeats(Dictionary.joined(List.of(batches)), marks);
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

    static Recoding ofLength(int size, int length, ValueColumn.FixedLengthMapping mapping) {
        int[] marks = new int[size];
        byte[][] pages = new byte[Workers.rangesIn(size, Dictionary.PAGE_SIZE)][];
        Workers.COMMON.forEachRange(size, Dictionary.PAGE_SIZE, (from, to) -> {
            byte[] page = new byte[(to - from) * length];
            for (int code = from; code < to; code++) {
                marks[code] = mapping.write(code, page, (code - from) * length) ? RepeatFinder.FIRST : UNSET;
            }
            pages[from / Dictionary.PAGE_SIZE] = page;
        });
        return withoutRepeats(Dictionary.ofFixedLength(pages, size, length), marks);
    }

    static Recoding withoutRepeats(Dictionary values) {
        return withoutRepeats(values, new int[values.size()]);
    }

    /** The marks become the new codes. */
    private static Recoding withoutRepeats(Dictionary values, int[] marks) {
        if (new RepeatFinder(values, marks).mark()) {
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

    /** Each chunk numbers its own results, and those few are then numbered together. */
    static Recoding ofNumbers(int size, IntToLongFunction mapping) {
        int[] newCodes = new int[size];
        Numbering[] ofChunks = new Numbering[Workers.rangesIn(size, Workers.CHUNK)];
        Workers.COMMON.forEachChunk(size, (from, to) -> {
            Numbering own = new Numbering();
            for (int code = from; code < to; code++) {
                newCodes[code] = own.codeOf(mapping.applyAsLong(code));
            }
            ofChunks[from / Workers.CHUNK] = own;
        });
        Numbering all = new Numbering();
        List<int[]> translations =
                Stream.of(ofChunks).map(own -> own.codesIn(all)).toList();
        Workers.COMMON.forEachChunk(size, (from, to) -> {
            int[] translation = translations.get(from / Workers.CHUNK);
            for (int code = from; code < to; code++) {
                newCodes[code] = translation[newCodes[code]];
            }
        });
        return new Recoding(all.dictionary(), newCodes);
    }

    /** When every old code has a new one of its own, they are in the same order, and so nothing changes. */
    CodedColumn applyTo(int[] codes, @Nullable SparseRows sparse) {
        if (dictionary.size() == newCodes.length) {
            return new CodedColumn(codes, sparse, dictionary);
        }
        int[] recoded = new int[codes.length];
        Workers.COMMON.forEachChunk(codes.length, (from, to) -> {
            for (int row = from; row < to; row++) {
                recoded[row] = codes[row] == UNSET ? UNSET : newCodes[codes[row]];
            }
        });
        return new CodedColumn(recoded, sparse, dictionary);
    }

    /** Gives numbers codes, in the order in which they are first met. */
    private static final class Numbering {
        private final Long2IntMap codes = new Long2IntOpenHashMap();
        private final LongList numbers = new LongArrayList();

        int codeOf(long number) {
            int code = codes.getOrDefault(number, numbers.size());
            if (code == numbers.size()) {
                codes.put(number, code);
                numbers.add(number);
            }
            return code;
        }

        int[] codesIn(Numbering other) {
            return numbers.longStream().mapToInt(other::codeOf).toArray();
        }

        Dictionary dictionary() {
            Dictionary.Builder values = new Dictionary.Builder();
            ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES);
            numbers.forEach(number -> values.add(bytes.putLong(0, number).array(), 0, Long.BYTES));
            return values.build();
        }
    }
}
