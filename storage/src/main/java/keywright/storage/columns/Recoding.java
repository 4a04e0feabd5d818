package keywright.storage.columns;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ObjIntConsumer;
import keywright.concurrent.Workers;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** A dictionary that was made from another, and the new code of each old one. */
final class Recoding {
    private static final int BATCH = 4 * Dictionary.PAGE_SIZE;

    private final Dictionary dictionary;

    /** Null if every code stays as it is. */
    private final int @Nullable [] newCodes;

    private Recoding(Dictionary dictionary, int @Nullable [] newCodes) {
        this.dictionary = dictionary;
        this.newCodes = newCodes;
    }

    /** A code that is mapped to nothing is marked as unset, and an empty value keeps its place. */
    static Recoding of(int size, ValueColumn.Mapping mapping) {
        int[] marks = new int[size];
        return withoutRepeats(mapped(mapping, marks), marks);
    }

    static Recoding withRepeats(int size, ValueColumn.Mapping mapping) {
        int[] marks = new int[size];
        return ofFirsts(mapped(mapping, marks), marks);
    }

    private static Dictionary mapped(ValueColumn.Mapping mapping, int[] marks) {
        return inBatches(marks.length, (batch, code) -> {
            Bytes value = mapping.apply(code);
            marks[code] = value == null ? UNSET : RepeatFinder.FIRST;
            batch.add(value == null ? Bytes.EMPTY : value);
        });
    }

    /** As {@link #withRepeats}. The values are written in place, until one turns out to have another length. */
    static Recoding ofLength(Dictionary old, int length, ValueColumn.ArrayMapping quick, ValueColumn.Mapping general) {
        long[] unset = new long[old.size() / Long.SIZE + 1]; // A bit for each code. No two pages share a word.
        AtomicBoolean uneven = new AtomicBoolean();
        Dictionary mapped = Dictionary.ofFixedLength(old.size(), length, (from, to, array, base) -> {
            byte[] page = old.array(from);
            int end = old.offset(from);
            int last = uneven.get() ? from : to;
            for (int code = from, at = base; code < last; code++, at += length) {
                int start = end;
                end += old.length(code);
                if (!quick.map(page, start, end, array, at)) {
                    Bytes value = general.apply(code);
                    if (value == null) {
                        unset[code / Long.SIZE] |= 1L << code;
                    } else if (value.length() == length) {
                        System.arraycopy(value.array(), 0, array, at, length);
                    } else {
                        uneven.set(true);
                    }
                }
            }
        });
        ValueColumn.Mapping either = code -> {
            Bytes value = quick.map(old.array(code), old.offset(code), old.offset(code) + old.length(code), length);
            return value != null ? value : general.apply(code);
        };
        return uneven.get() ? withRepeats(old.size(), either) : without(BitSet.valueOf(unset), mapped);
    }

    private static Recoding without(BitSet unset, Dictionary values) {
        if (unset.isEmpty()) {
            return new Recoding(values, null);
        }
        int[] marks = new int[values.size()];
        unset.stream().forEach(code -> marks[code] = UNSET);
        return ofFirsts(values, marks);
    }

    static Recoding withoutRepeats(Dictionary values) {
        return withoutRepeats(values, new int[values.size()]);
    }

    private static Recoding withoutRepeats(Dictionary values, int[] marks) {
        new RepeatFinder(values, marks).mark();
        return ofFirsts(values, marks);
    }

    /** Keeps the values that are marked as first. The marks become the new codes. */
    private static Recoding ofFirsts(Dictionary values, int[] marks) {
        int any = RepeatFinder.FIRST;
        for (int mark : marks) {
            any |= mark;
        }
        if (any == RepeatFinder.FIRST) {
            return new Recoding(values, null);
        }
        int[] firsts = new int[marks.length];
        int count = 0;
        for (int code = 0; code < marks.length; code++) {
            if (marks[code] == RepeatFinder.FIRST) {
                firsts[count] = code;
                marks[code] = count++;
            } else if (marks[code] != UNSET) {
                marks[code] = marks[code - marks[code]];
            }
        }
        return new Recoding(selection(values, firsts, count), marks);
    }

    /** The values that have the first so many of some codes. */
    private static Dictionary selection(Dictionary values, int[] codes, int count) {
        int length = values.fixedLength();
        if (length == Dictionary.VARIABLE) {
            return inBatches(count, (batch, place) -> batch.add(values.get(codes[place])));
        }
        return Dictionary.ofFixedLength(count, length, (from, to, array, base) -> {
            int place = from;
            while (place < to) {
                int code = codes[place];
                int end = endOfRun(codes, place, to);
                int target = base + (place - from) * length;
                System.arraycopy(values.array(code), values.offset(code), array, target, (end - place) * length);
                place = end;
            }
        });
    }

    /** Where some consecutive codes end whose values lie in one page. */
    private static int endOfRun(int[] codes, int from, int to) {
        int end = from + 1;
        while (end < to && codes[end] == codes[end - 1] + 1 && (codes[end] & Dictionary.PAGE_MASK) != 0) {
            end++;
        }
        return end;
    }

    /** Builds a dictionary on several threads, from an action that adds the value with a code. */
    private static Dictionary inBatches(int size, ObjIntConsumer<DictionaryBuilder> adding) {
        Dictionary[] batches = new Dictionary[Workers.rangesIn(size, BATCH)];
        Workers.COMMON.forEachRange(size, BATCH, (from, to) -> {
            DictionaryBuilder batch = new DictionaryBuilder();
            for (int code = from; code < to; code++) {
                adding.accept(batch, code);
            }
            batches[from / BATCH] = batch.build();
        });
        return Dictionary.joined(List.of(batches));
    }

    /** As {@link #applyTo}, for a dictionary without repeats. */
    CodedColumn coding(ValueColumn column) {
        return new CodedColumn(applyTo(column), dictionary);
    }

    /** The same for a code for each row. */
    CodedColumn coding(CodeArray codes) {
        return new CodedColumn(newCodes == null ? codes : codes.recoded(newCodes), null, dictionary);
    }

    ValueColumn applyTo(ValueColumn column) {
        return newCodes == null
                ? new ValueColumn(column.keptCodes(), column.sparseRows(), dictionary, column.unsetCount())
                : new ValueColumn(column.keptCodes().recoded(newCodes), column.sparseRows(), dictionary);
    }
}
