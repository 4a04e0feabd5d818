package keywright.data.dataset;

import static keywright.storage.columns.CodedColumn.UNSET;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import keywright.concurrent.Workers;
import keywright.language.types.NativeType;
import keywright.language.types.Token;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.RadixSort;
import keywright.storage.store.Bound;
import keywright.storage.store.Key;
import keywright.storage.store.Slice;
import keywright.storage.store.ValueSearch;

/**
 * An index of one column of a dataset, in arrays of numbers. A term is kept as a fingerprint: its first bytes for
 * searches of a range, and otherwise its hash. The values that a fingerprint leads to are then tested.
 */
final class RecordSearch {
    private final CodedColumn column;

    /** Ascending as unsigned numbers, each beside the code of a value that has such a term. */
    private final long[] fingerprints;

    private final int[] codes;

    /** The records with one code are a chain, which takes one pass in their own order to make. It starts here, by code. */
    private final int[] firstRecords;

    /** By record, the next in its chain. */
    private final int[] nextRecords;

    /** By code, the length of its chain. */
    private final int[] counts;

    /** For all searches that have this one's kind of terms, and that are for a range if it is. */
    RecordSearch(CodedColumn column, ValueSearch kind) {
        this.column = column;
        LongArrayList allFingerprints = new LongArrayList();
        IntArrayList allCodes = new IntArrayList();
        Workers.COMMON.forEachChunk(column.dictionary().size(), (from, to) -> {
            LongArrayList ownFingerprints = new LongArrayList();
            IntArrayList ownCodes = new IntArrayList();
            for (int code = from; code < to; code++) {
                for (Key term : kind.termsOf().apply(column.dictionary().get(code))) {
                    ownFingerprints.add(kind.range() == null ? hash(term) : term.lead());
                    ownCodes.add(code);
                }
            }
            synchronized (allCodes) {
                allFingerprints.addAll(ownFingerprints);
                allCodes.addAll(ownCodes);
            }
        });
        fingerprints = allFingerprints.toLongArray();
        codes = allCodes.toIntArray();
        RadixSort.sort(fingerprints, codes, 0, codes.length);
        firstRecords = new int[column.dictionary().size()];
        counts = new int[firstRecords.length];
        nextRecords = new int[column.size()];
        chainRecords();
    }

    private static long hash(Key term) {
        byte[] bytes = term.order().array();
        return Token.of(bytes, 0, bytes.length);
    }

    private void chainRecords() {
        int[] ofRecords = column.codes();
        for (int record = ofRecords.length - 1; record >= 0; record--) {
            int code = ofRecords[record];
            if (code != UNSET) {
                nextRecords[record] = firstRecords[code];
                firstRecords[code] = record;
                counts[code]++;
            }
        }
    }

    /** The records that match, unless there are more than {@code most}. */
    Optional<int[]> find(ValueSearch search, long most) {
        Matching matching = new Matching(search, most);
        Slice range = search.range();
        if (range == null) {
            search.terms().forEach(term -> matching.addBetween(hash(term), hash(term)));
        } else {
            matching.addBetween(
                    Key.leadOf(range.start().prefix()),
                    range.end().equals(Bound.LAST) ? -1 : Key.leadOf(range.end().prefix()));
        }
        return matching.count > most ? Optional.empty() : Optional.of(matching.records());
    }

    /** The codes that one search has found so far. */
    private final class Matching {
        private final ValueSearch search;
        private final long most;
        private final IntSet found = new IntLinkedOpenHashSet();
        private int count;

        Matching(ValueSearch search, long most) {
            this.search = search;
            this.most = most;
        }

        void addBetween(long lowest, long highest) {
            for (int place = firstFrom(lowest); place < codes.length && count <= most; place++) {
                if (Long.compareUnsigned(fingerprints[place], highest) > 0) {
                    return;
                }
                int code = codes[place];
                if (search.matches(column.dictionary().get(code)) && found.add(code)) {
                    count += counts[code];
                }
            }
        }

        int[] records() {
            IntArrayList all = new IntArrayList(count);
            found.forEach(code -> {
                int record = firstRecords[code];
                for (int left = counts[code]; left > 0; left--) {
                    all.add(record);
                    record = nextRecords[record];
                }
            });
            return all.toIntArray();
        }
    }

    private int firstFrom(long fingerprint) {
        int low = 0;
        int high = fingerprints.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (Long.compareUnsigned(fingerprints[middle], fingerprint) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /**
     * In ascending order, some records, all that share a primary key with one of them, and perhaps a few more: those of
     * which every part of the key is that of one of the given records.
     */
    static int[] withTheirRows(TableData data, int[] given) {
        List<CodedColumn> keyParts = data.table().key().columns().stream()
                .map(data::column)
                .filter(part -> !part.type().references(NativeType.DECIMAL)) // 1.0 and 1.00 are one clustering.
                .map(DataColumn::coded)
                .sorted(Comparator.comparingInt(part -> -part.dictionary().size()))
                .toList();
        IntPredicate[] tests =
                keyParts.stream().map(part -> agreeingIn(part, given)).toArray(IntPredicate[]::new);
        IntArrayList records = new IntArrayList(given.length);
        for (int record = 0; record < data.size(); record++) {
            int passed = 0;
            while (passed < tests.length && tests[passed].test(record)) {
                passed++;
            }
            if (passed == tests.length) {
                records.add(record);
            }
        }
        return records.toIntArray();
    }

    /** Tells whether a record has a value that one of some others has. */
    private static IntPredicate agreeingIn(CodedColumn column, int[] records) {
        BitSet seen = new BitSet();
        Arrays.stream(column.codesOf(records)).forEach(seen::set);
        int[] codes = column.codes();
        return record -> seen.get(codes[record]);
    }
}
