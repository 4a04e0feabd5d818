package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import keywright.concurrent.Workers;

/** Gives a few numbers codes, in the order in which they are first met. */
final class Numbering {
    private final Long2IntMap codes = new Long2IntOpenHashMap();
    private final LongList numbers = new LongArrayList();
    private long last;
    private int lastCode = UNSET;

    /** As {@link ValueColumn#mapToNumbers}. If few rows share a code, each row is mapped, which spares a pass. */
    static CodedColumn mapped(ValueColumn column, IntToLongFunction mapping, LongUnaryOperator merging) {
        CodeArray old = column.keptCodes();
        int size = column.dictionary().size();
        Numbering all = new Numbering();
        CodeArray codes = column.unsetCount() == 0 && size > old.size() / 2
                ? new CodeArray(all.codesOf(old.size(), row -> mapping.applyAsLong(old.get(row)), merging))
                : old.recoded(all.codesOf(size, mapping, merging));
        Dictionary values = all.dictionary();
        return new CodedColumn(new ValueColumn(codes, column.sparseRows(), values, column.unsetCount()), values);
    }

    /** Each chunk numbers its own results, and those few are then numbered together. */
    private int[] codesOf(int size, IntToLongFunction mapping, LongUnaryOperator merging) {
        int[] newCodes = new int[size];
        Numbering[] ofChunks = new Numbering[Workers.rangesIn(size, Workers.CHUNK)];
        Workers.COMMON.forEachChunk(size, (from, to) -> {
            Numbering own = new Numbering();
            for (int item = from; item < to; item++) {
                newCodes[item] = own.codeOf(mapping.applyAsLong(item));
            }
            ofChunks[from / Workers.CHUNK] = own;
        });
        List<int[]> translations = Stream.of(ofChunks)
                .map(own -> own.numbers
                        .longStream()
                        .map(merging)
                        .mapToInt(this::codeOf)
                        .toArray())
                .toList();
        Workers.COMMON.forEachChunk(size, (from, to) -> {
            int[] translation = translations.get(from / Workers.CHUNK);
            for (int item = from; item < to; item++) {
                newCodes[item] = translation[newCodes[item]];
            }
        });
        return newCodes;
    }

    /** The buckets of times that came in order repeat in long runs. */
    private int codeOf(long number) {
        if (number != last || lastCode == UNSET) {
            last = number;
            lastCode = codes.getOrDefault(number, numbers.size());
            if (lastCode == numbers.size()) {
                codes.put(number, lastCode);
                numbers.add(number);
            }
        }
        return lastCode;
    }

    private Dictionary dictionary() {
        DictionaryBuilder values = new DictionaryBuilder();
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES);
        numbers.forEach(number -> values.add(bytes.putLong(0, number).array(), 0, Long.BYTES));
        return values.build();
    }
}
