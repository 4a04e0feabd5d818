package keywright.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Columns of text under their headings. A column of numbers is aligned to the right. */
final class AlignedTable {
    private static final String GAP = "  ";
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final Pattern NUMBER = Pattern.compile("null|[<>-]?[\\d,.]+(E-?\\d+)?(%|×| \\w?B)?");
    private static final Set<Character.UnicodeScript> DOUBLE_WIDTH = Set.of(
            Character.UnicodeScript.HAN,
            Character.UnicodeScript.HANGUL,
            Character.UnicodeScript.HIRAGANA,
            Character.UnicodeScript.KATAKANA);

    private final List<List<String>> rows = new ArrayList<>();

    AlignedTable(List<String> headings) {
        add(headings);
    }

    void add(List<String> cells) {
        rows.add(cells.stream().map(AlignedTable::printable).toList());
    }

    /** Text in which no control character can break a line or steer the terminal. */
    static String printable(String text) {
        return CONTROL.matcher(text)
                .replaceAll(
                        match -> Matcher.quoteReplacement(escaped(match.group().charAt(0))));
    }

    private static String escaped(char control) {
        return switch (control) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> "\\x%02x".formatted((int) control);
        };
    }

    String render(String margin) {
        List<StringBuilder> lines = new ArrayList<>();
        rows.forEach(row -> lines.add(new StringBuilder(margin)));
        StringBuilder rule = new StringBuilder(margin);
        for (int column = 0; column < rows.get(0).size(); column++) {
            List<String> cells = cellsOf(column);
            int width = cells.stream().mapToInt(AlignedTable::widthOf).max().orElse(0);
            boolean numeric = cells.size() > 1 && cells.stream().skip(1).allMatch(NUMBER.asMatchPredicate());
            for (int row = 0; row < cells.size(); row++) {
                String padding = " ".repeat(width - widthOf(cells.get(row)));
                lines.get(row)
                        .append(numeric ? padding + cells.get(row) : cells.get(row) + padding)
                        .append(GAP);
            }
            rule.append("-".repeat(width)).append(GAP);
        }
        lines.add(1, rule);
        StringBuilder text = new StringBuilder();
        lines.forEach(line -> text.append(line.toString().stripTrailing()).append('\n'));
        return text.toString();
    }

    private List<String> cellsOf(int column) {
        return rows.stream().map(row -> row.get(column)).toList();
    }

    private static int widthOf(String text) {
        return text.codePoints()
                .map(point -> point > 0xFF && DOUBLE_WIDTH.contains(Character.UnicodeScript.of(point)) ? 2 : 1)
                .sum();
    }
}
