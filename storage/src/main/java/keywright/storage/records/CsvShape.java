package keywright.storage.records;

import static java.util.Objects.requireNonNullElse;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the start of a delimited file shows: its dialect, where its table begins, and what the columns are called.
 *
 * @param layout as it was given, with all that was found filled in
 * @param linesAboveRecords those of any title, header and row of units
 */
record CsvShape(
        FileLayout layout,
        CsvDialect dialect,
        long linesAboveRecords,
        boolean header,
        List<String> headings,
        List<String> notes) {
    /** The first line by which some programs tell a spreadsheet the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("\"?sep=([^\"\r\n])\"?\\R");

    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    static CsvShape of(FileText text, FileLayout given) {
        Matcher announced = SEPARATOR_LINE.matcher(text.start());
        boolean announces = announced.lookingAt();
        FileLayout known = announces && given.separator() == null ? given.withSeparator(announced.group(1)) : given;
        int skipped = requireNonNullElse(given.skipLines(), announces ? 1 : 0);
        String start = wholeLinesAfter(text, skipped);

        CsvDialect dialect = CsvDialect.of(start, known);
        List<CsvRecord> sample = dialect.sample(start);
        if (CsvDialect.usualWidth(sample) == 0) {
            throw text.problem(
                    start.contains("\"")
                            ? "its first record has a quote out of place, or is too long."
                            : "it holds no records.");
        }
        TableStart table = new TableStart(sample);
        CsvRecord first = given.skipLines() == null ? table.belowTitle() : table.first();
        int skipLines = skipped + (int) first.getStartingLineNumber() - 1;
        boolean header = given.header() != null
                ? given.header()
                : table.isHeader(first, given.columns())
                        .orElseThrow(() -> new UnclearHeaderException(text.file(), skipLines + 1));

        if (header && !text.startIsWhole() && !LINE_END.matcher(start).find()) {
            throw text.problem(String.format(
                    Locale.ROOT,
                    "the header at line %d does not end within the file's first %,d characters, which is as far as"
                            + " Keywright looks for it.",
                    skipLines + 1,
                    text.start().length()));
        }

        List<String> notes = new ArrayList<>();
        if (first.getStartingLineNumber() > table.first().getStartingLineNumber()) {
            notes.add("The table starts at line " + (skipLines + 1) + "; what is above it was taken for a title"
                    + " (--skip-lines).");
        }
        if (given.escape() == null && dialect.escape() == FileLayout.Escape.NONE) {
            notes.add(
                    "A field goes on after its closing quote, so all quotes are read as part of their fields (--escape).");
        }
        if (!header && given.header() == null) {
            String naming = given.columns() == null ? "numbered" : "taken to be " + String.join(", ", given.columns());
            notes.add("Line " + (skipLines + 1) + " looks like a record and not a header, so the columns are " + naming
                    + " (--header, --columns).");
        }
        Optional<CsvRecord> units = header && !given.verbatim() ? table.unitsBelow(first) : Optional.empty();
        units.ifPresent(row -> notes.add("The row of units at line " + (skipped + row.getStartingLineNumber())
                + " is no record (--verbatim keeps it)."));
        long linesAboveRecords = header ? skipped + lastLineOf(units.orElse(first)) : skipLines;
        List<String> headings = header
                ? table.headings(first).stream()
                        .map(BackslashEscapes::withQuotes)
                        .toList()
                : headingsOfNone(text, first, given);
        FileLayout found = known.withSeparator(dialect.separator())
                .withEscape(dialect.escape())
                .withSkipLines(skipLines)
                .withHeader(header);
        return new CsvShape(found, dialect, linesAboveRecords, header, headings, notes);
    }

    /** The names of its columns. */
    List<String> names() {
        return ColumnNames.of(headings);
    }

    private static long lastLineOf(CsvRecord record) {
        return record.getStartingLineNumber()
                + LINE_END.matcher(String.join(",", record.getFields()))
                        .results()
                        .count();
    }

    private static String wholeLinesAfter(FileText text, int lines) {
        String start = text.start();
        int from = 0;
        Matcher lineEnd = LINE_END.matcher(start);
        for (int line = 0; line < lines && from < start.length(); line++) {
            from = lineEnd.find() ? lineEnd.end() : start.length();
        }
        int lastEnd = Math.max(start.lastIndexOf('\n'), start.lastIndexOf('\r'));
        return start.substring(from, text.startIsWhole() || lastEnd < from ? start.length() : lastEnd + 1);
    }

    private static List<String> headingsOfNone(FileText text, CsvRecord first, FileLayout given) {
        if (given.columns() == null) {
            return Collections.nCopies(first.getFieldCount(), "");
        }
        if (first.getFieldCount() < given.columns().size()) {
            throw text.problem("it has " + first.getFieldCount() + " columns, and no header that names one of "
                    + String.join(", ", given.columns()) + ". Name its columns in order (--columns).");
        }
        return given.columns();
    }
}
