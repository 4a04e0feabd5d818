package keywright.storage.records;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Knows the rows among a file's records that are none: its header again, where files were joined, and a spreadsheet's
 * totals. A row is given as its values that are not blank.
 */
final class MarkerRows {
    private static final List<String> TOTALS = List.of("total", "totals", "grand total", "grand totals", "sum");
    private static final Pattern AMOUNT = Pattern.compile("[^\\p{L}]*\\d[^\\p{L}]*");
    private static final int SIGNATURES = 1 << 16;

    private final List<String> header;
    private final List<String> sortedHeader;
    private final boolean verbatim;
    private final BitSet firstValues = new BitSet(SIGNATURES);

    MarkerRows(CsvShape shape) {
        verbatim = shape.layout().verbatim();
        List<String> headings = shape.headings().stream()
                .map(String::strip)
                .filter(heading -> !heading.isEmpty())
                .toList();
        // In an exact copy of one column, a value may well be the column's name.
        header = shape.header() && !(verbatim && headings.size() == 1) ? plain(headings) : List.of();
        sortedHeader = header.stream().sorted().toList();
        for (String heading : headings) {
            expect(heading);
            // A plain line is tested before its escapes are taken out.
            expect(heading.replace("\"", "\"\""));
            BackslashEscapes.spellings(heading).forEach(this::expect);
        }
        TOTALS.forEach(label -> List.of(label, label + ":").forEach(this::expect));
    }

    private void expect(String value) {
        firstValues.set(signature(value.length(), value.charAt(0), value.charAt(value.length() - 1)));
    }

    /** The characters count without their case. */
    private static int signature(int length, int first, int last) {
        return ((length * 131 + (first | ' ')) * 131 + (last | ' ')) & (SIGNATURES - 1);
    }

    /** A quick test of a row's first value, by its length and its outer characters, which nearly every record fails. */
    boolean mayStartWith(int length, int first, int last) {
        return firstValues.get(signature(length, first, last)) || first == '\uFEFF';
    }

    boolean mayStartWith(String value) {
        return mayStartWith(value.length(), value.charAt(0), value.charAt(value.length() - 1));
    }

    /** Whether the row has the header's names, in any order. */
    boolean isHeader(List<String> row) {
        return row.size() == header.size()
                && header.contains(ColumnNames.plain(row.get(0)))
                && plain(row).stream().sorted().toList().equals(sortedHeader);
    }

    boolean isInOrder(List<String> row) {
        return plain(row).equals(header);
    }

    /** Whether the row is a label such as {@code Total}, and then only numbers. */
    boolean isTotals(List<String> row) {
        return !verbatim
                && row.size() > 1
                && TOTALS.contains(ColumnNames.plain(row.get(0)).replace('_', ' '))
                && row.stream().skip(1).allMatch(AMOUNT.asMatchPredicate());
    }

    private static List<String> plain(List<String> row) {
        return row.stream().map(ColumnNames::plain).toList();
    }
}
