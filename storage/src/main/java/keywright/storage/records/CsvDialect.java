package keywright.storage.records;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import keywright.storage.records.FileLayout.Escape;

/**
 * How fields are separated and quoted.
 *
 * @param padded whether spaces stand between a separator and a quote
 */
record CsvDialect(String separator, Escape escape, boolean padded) {
    private static final List<String> SEPARATORS = List.of(",", "\t", ";", "|");
    private static final int SAMPLE_RECORDS = 200;
    /** A tab-separated field that goes on after its closing quote, which no program that quotes would write. */
    private static final Pattern QUOTE_AS_TEXT =
            Pattern.compile("(?:^|\t)\"[^\"\\\\\t\r\n]++\" *+[^\"\t\r\n]", Pattern.MULTILINE);
    /** The parser must have a quote character. Unicode keeps this one out of text. */
    private static final char NO_QUOTE = '\uFFFF';

    /** The dialect in which most records at the start of a text have one width; the usual one where that is a tie. */
    static CsvDialect of(String start, FileLayout given) {
        record Trial(CsvDialect dialect, int width, long agreeing) {}
        List<Trial> trials = new ArrayList<>();
        // Padding and escapes show only beside quotes.
        String quoted = start.contains("\"") ? start : "";
        for (String separator : given.separator() == null ? SEPARATORS : List.of(given.separator())) {
            boolean padded =
                    !separator.isBlank() && quoted.contains(separator + " \"") && !quoted.contains(separator + '"');
            for (Escape escape : escapes(quoted, separator, given)) {
                CsvDialect dialect = new CsvDialect(separator, escape, padded && !given.verbatim());
                List<CsvRecord> sample = dialect.sample(start);
                int width = usualWidth(sample);
                long agreeing = sample.stream()
                        .filter(record -> record.getFieldCount() == width)
                        .count();
                trials.add(new Trial(dialect, width, agreeing));
            }
        }
        return trials.stream()
                .max(Comparator.comparing((Trial trial) -> trial.width() > 1)
                        .thenComparingLong(trial -> trial.width() > 1 ? trial.agreeing() : 0)
                        .thenComparingInt(Trial::width))
                .orElseThrow()
                .dialect();
    }

    /** The escapes to try, the likelier first. A backslash before a closing quote may be the end of a path. */
    private static List<Escape> escapes(String start, String separator, FileLayout given) {
        if (given.escape() != null) {
            return List.of(given.escape());
        }
        if (separator.equals("\t")
                && start.contains("\t")
                && QUOTE_AS_TEXT.matcher(start).find()) {
            return List.of(Escape.NONE);
        }
        if (!start.contains("\\\"")) {
            return List.of(Escape.DOUBLED);
        }
        boolean withinField = Pattern.compile("\\\\\"(?!\"|$|" + Pattern.quote(separator) + ")", Pattern.MULTILINE)
                .matcher(start)
                .find();
        return withinField ? List.of(Escape.BACKSLASH, Escape.DOUBLED) : List.of(Escape.DOUBLED, Escape.BACKSLASH);
    }

    /** The most common number of fields, and the first to be met where that is a tie. */
    static int usualWidth(List<CsvRecord> sample) {
        Map<Integer, Integer> counts = new HashMap<>();
        List<Integer> widths = sample.stream()
                .filter(record -> !String.join("", record.getFields()).isBlank())
                .map(CsvRecord::getFieldCount)
                .toList();
        widths.forEach(width -> counts.merge(width, 1, Integer::sum));
        return widths.stream()
                .max(Comparator.comparingInt(width -> counts.getOrDefault(width, 0)))
                .orElse(0);
    }

    /** The first records of a text, empty ones too, as far as they can be read. */
    List<CsvRecord> sample(String start) {
        List<CsvRecord> records = new ArrayList<>();
        // A record of more fields than the library expects must not make its separator look like the wrong one.
        CsvCallbackHandler<CsvRecord> anyWidth = CsvRecordHandler.of(limits -> limits.maxFields(start.length() + 1));
        try {
            for (CsvRecord record : reader(anyWidth, new StringReader(start))) {
                records.add(record);
                if (records.size() == SAMPLE_RECORDS) {
                    break;
                }
            }
            return records;
        } catch (CsvParseException unreadableFromHere) {
            return records;
        }
    }

    /** Whether one byte of UTF-8 stands between two fields, and nothing else. */
    boolean isSimple() {
        return !padded && separator.length() == 1 && separator.charAt(0) < 0x80;
    }

    <T> CsvReader<T> reader(CsvCallbackHandler<T> handler, Reader text) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(escape == Escape.NONE ? NO_QUOTE : '"')
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .trimWhitespacesAroundQuotes(padded)
                .maxBufferSize(ColumnCollector.LONGEST_FIELD)
                .build(handler, escape == Escape.BACKSLASH ? new BackslashEscapes(text) : text);
    }
}
