package keywright.storage.records;

import java.util.List;
import keywright.storage.columns.ValueColumn;
import org.jspecify.annotations.Nullable;

/**
 * The records of a data file, as columns of UTF-8 text.
 *
 * @param layout the layout as it was found; only a delimited file has a separator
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
     * @param stored the type that the file gives it, if any
     */
    public record Column(
            String name,
            ValueColumn text,
            boolean quoted,
            @Nullable StoredType stored) {}

    public TextTable {
        columns = List.copyOf(columns);
        notes = List.copyOf(notes);
    }
}
