package keywright.design.edits;

import java.util.Comparator;
import java.util.SortedMap;
import java.util.TreeMap;
import keywright.language.cql.tree.Name;
import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;

/** Changes to parts of a text, which leave the rest as it was typed. */
final class Rewording {
    private final SortedMap<Span, String> lastFirst =
            new TreeMap<>(Comparator.comparingInt(Span::start).reversed());

    /** A name that means the wanted one already keeps its spelling. */
    void rename(Name written, Identifier wanted) {
        if (!written.identifier().equals(wanted)) {
            replace(written.span(), wanted.toString());
        }
    }

    void replace(Span part, String text) {
        lastFirst.put(part, text);
    }

    String applyTo(String text) {
        StringBuilder reworded = new StringBuilder(text);
        lastFirst.forEach((part, words) -> reworded.replace(part.start(), part.end(), words));
        return reworded.toString();
    }
}
