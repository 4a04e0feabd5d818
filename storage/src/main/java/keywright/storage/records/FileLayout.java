package keywright.storage.records;

import java.nio.charset.Charset;
import java.util.List;
import keywright.storage.StorageException;
import org.jspecify.annotations.Nullable;

/**
 * How a data file is laid out. What is null is found from the file itself.
 *
 * @param separator what stands between the fields of a record
 * @param encoding the name of a character set
 * @param skipLines the number of lines above the header, or above the first record if there is no header
 * @param header whether the first record names the columns
 * @param columns names for the columns of a file that has no header
 * @param escape how a quote is written inside a field
 * @param verbatim whether the spaces around a field are part of it, and {@code ""} is an empty text and not unset
 * @param skipBadRecords whether a record with too few or too many fields is left out with a note, and not an error
 * @param records in JSON, the keys that lead to the array of records, such as {@code data.items}; {@code .} if the
 *     outermost objects are the records
 */
public record FileLayout(
        @Nullable String separator,
        @Nullable String encoding,
        @Nullable Integer skipLines,
        @Nullable Boolean header,
        @Nullable List<String> columns,
        @Nullable Escape escape,
        boolean verbatim,
        boolean skipBadRecords,
        @Nullable String records) {
    public static final FileLayout DETECTED = new FileLayout(null, null, null, null, null, null, false, false, null);

    /** How a quote is written inside a field. */
    public enum Escape {
        /** Twice, as RFC 4180 and spreadsheets write it. */
        DOUBLED,
        /** After a backslash, as cqlsh and DSBulk write it. A backslash is then written twice. */
        BACKSLASH,
        /** As it is: no field is quoted, as in the tab-separated dumps of databases. */
        NONE
    }

    /** Takes {@code tab} and {@code \t} for a tab, and throws {@link StorageException} at an option that cannot be. */
    public FileLayout {
        if ("tab".equalsIgnoreCase(separator) || "\\t".equals(separator)) {
            separator = "\t";
        }
        if (separator != null && !separator.matches("[^\"\r\n]+")) {
            throw new StorageException("A separator cannot be empty, or hold a quote or a line break.");
        }
        if (skipLines != null && skipLines < 0) {
            throw new StorageException("The number of lines to skip cannot be negative.");
        }
        if (encoding != null && !(encoding.matches("\\p{Alnum}[\\w+:.-]*") && Charset.isSupported(encoding))) {
            throw new StorageException(
                    "'" + encoding + "' is not a known encoding. Try UTF-8, UTF-16 or windows-1252.");
        }
        records = records == null || records.isBlank() ? null : records.strip();
        columns = columns == null || columns.isEmpty() ? null : List.copyOf(columns);
    }

    public FileLayout withSeparator(@Nullable String between) {
        return new FileLayout(between, encoding, skipLines, header, columns, escape, verbatim, skipBadRecords, records);
    }

    public FileLayout withEncoding(@Nullable String charset) {
        return new FileLayout(
                separator, charset, skipLines, header, columns, escape, verbatim, skipBadRecords, records);
    }

    public FileLayout withSkipLines(@Nullable Integer lines) {
        return new FileLayout(separator, encoding, lines, header, columns, escape, verbatim, skipBadRecords, records);
    }

    public FileLayout withHeader(@Nullable Boolean present) {
        return new FileLayout(
                separator, encoding, skipLines, present, columns, escape, verbatim, skipBadRecords, records);
    }

    public FileLayout withColumns(@Nullable List<String> names) {
        return new FileLayout(separator, encoding, skipLines, header, names, escape, verbatim, skipBadRecords, records);
    }

    public FileLayout withEscape(@Nullable Escape style) {
        return new FileLayout(
                separator, encoding, skipLines, header, columns, style, verbatim, skipBadRecords, records);
    }

    public FileLayout withVerbatim(boolean exact) {
        return new FileLayout(separator, encoding, skipLines, header, columns, escape, exact, skipBadRecords, records);
    }
}
