package keywright.app.cli;

import java.util.ArrayList;
import java.util.List;

/** Words, wrapped to the width of a terminal. */
final class Paragraph {
    private static final int WIDTH = 100;

    private Paragraph() {}

    /** Each line starts with the margin, and the last has no line break. */
    static String wrapped(String words, String margin) {
        List<String> lines = new ArrayList<>();
        for (String word : AlignedTable.printable(words).split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).length() + word.length() < WIDTH) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(margin + word);
            }
        }
        return String.join("\n", lines);
    }
}
