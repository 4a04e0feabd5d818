package keywright.text.splice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import keywright.language.cql.tree.Name;
import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;

/** Changes to the text of a statement, placed by the spans of its tree. All else stays as it was typed. */
public final class Splices {
    private final String original;
    private final List<Splice> splices = new ArrayList<>();

    public Splices(String original) {
        this.original = original;
    }

    public String textOf(Span span) {
        return span.textIn(original);
    }

    public Splices replace(Span span, String text) {
        splices.add(new Splice(span.start(), span.end(), text));
        return this;
    }

    public Splices insertAfter(Span span, String text) {
        splices.add(new Splice(span.end(), span.end(), text));
        return this;
    }

    /** Takes a clause out, with the blanks before it on its line. */
    public Splices remove(Span span) {
        String before = original.substring(0, span.start());
        int kept = before.stripTrailing().length();
        splices.add(new Splice(before.indexOf('\n', kept) < 0 ? kept : span.start(), span.end(), ""));
        return this;
    }

    /** A name that means the wanted one already keeps its spelling. */
    public Splices rename(Name written, Identifier wanted) {
        return written.identifier().equals(wanted) ? this : replace(written.span(), wanted.toString());
    }

    /** The text with every change. Changes must not overlap; one that is made twice counts once. */
    public String apply() {
        return Splice.applyAll(
                original,
                splices.stream()
                        .distinct()
                        .sorted(Comparator.comparingInt(Splice::start))
                        .toList());
    }
}
