package keywright.storage.records;

import java.util.List;
import keywright.storage.columns.ValueColumn;

/**
 * The records of a data file, as columns of UTF-8 text.
 *
 * @param layout the layout as it was found; for JSON, only its encoding is filled in
 * @param notes what the reader passed over or took for granted, as sentences for the user
 * @param fingerprint the length and checksum of the bytes that were read
 */
public record TextTable(
        int size,
        List<Column> columns,
        RecordPlaces places,
        FileLayout layout,
        List<String> notes,
        String fingerprint) {
    /**
     * One column. A JSON array or object stands in it as compact JSON.
     *
     * @param quoted whether the file itself says that no value is a number, as JSON does with quotes
     */
    public record Column(String name, ValueColumn text, boolean quoted) {}

    public TextTable {
        columns = List.copyOf(columns);
        notes = List.copyOf(notes);
    }
}
