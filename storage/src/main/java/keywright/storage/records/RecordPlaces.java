package keywright.storage.records;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The file and line of each record. It keeps only the records that do not follow on the line after the last. */
public final class RecordPlaces {
    private record Part(String name, String unit) {}

    private final NavigableMap<Integer, Part> parts = new TreeMap<>();
    private final IntArrayList records = new IntArrayList();
    private final LongArrayList offsets = new LongArrayList();

    RecordPlaces() {}

    /** @param unit what the file's records are numbered by: {@code line} or {@code row} */
    void beginPart(int firstRecord, String name, String unit) {
        parts.put(firstRecord, new Part(name, unit));
    }

    void add(int record, long line) {
        if (offsets.isEmpty() || offsets.getLong(offsets.size() - 1) != line - record) {
            records.add(record);
            offsets.add(line - record);
        }
    }

    /** Where a record stands, such as {@code line 17 of events.csv}. */
    public String of(int record) {
        int found = Arrays.binarySearch(records.elements(), 0, records.size(), record);
        return of(record, record + offsets.getLong(found >= 0 ? found : -found - 2));
    }

    /** The same for a record of a {@link RecordChunk}, which has its line. */
    public String of(int record, long line) {
        Part part = parts.floorEntry(record).getValue();
        return part.unit() + " " + line + " of " + part.name();
    }
}
