package keywright.storage.records;

import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as delimited text. No value is an empty field, and an empty text is {@code ""}. It does its own quoting
 * because the CSV library cannot escape with backslashes.
 */
public record RecordWriter(Appendable out, String separator, Audience audience) {
    /** Who will read the file. */
    public enum Audience {
        /** Any program that follows RFC 4180. Values are exact. */
        PROGRAM,
        /** {@code COPY FROM} and DSBulk, which escape with a backslash. Values are exact. */
        CQLSH,
        /** A spreadsheet. A value that it would run as a formula gets an apostrophe before it. */
        SPREADSHEET
    }

    private static final Pattern FORMULA =
            Pattern.compile("[\\s\\p{Z}\\p{C}]*+[-+=@\uff0b\uff0d\uff1d\uff20]|[\t\r\n]");
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    public void write(List<? extends @Nullable String> fields) throws IOException {
        StringJoiner line = new StringJoiner(separator, "", "\n");
        for (String field : fields) {
            line.add(spelled(field));
        }
        out.append(line.toString());
    }

    /** A field as it stands in a line. */
    public String spelled(@Nullable String field) {
        if (field == null) {
            return "";
        }
        String escaped = switch (audience) {
            case PROGRAM -> field.replace("\"", "\"\"");
            case CQLSH -> field.replace("\\", "\\\\").replace("\"", "\\\"");
            case SPREADSHEET -> (isFormula(field) ? "'" : "") + field.replace("\"", "\"\"");
        };
        return needsQuotes(field) ? '"' + escaped + '"' : escaped;
    }

    private boolean needsQuotes(String field) {
        for (int at = 0; at < field.length(); at++) {
            if (isQuotedAnywhere(field.charAt(at))) {
                return true;
            }
        }
        return field.isEmpty() || field.strip().length() < field.length() || field.contains(separator);
    }

    /** A spreadsheet may split at a semicolon or a tab whatever the separator is. */
    private static boolean isQuotedAnywhere(char character) {
        return switch (character) {
            case '"', '\r', '\n', '\t', ';', ',' -> true;
            default -> false;
        };
    }

    private static boolean isFormula(String field) {
        return FORMULA.matcher(field).lookingAt()
                && !NEGATIVE_NUMBER.matcher(field).matches();
    }
}
