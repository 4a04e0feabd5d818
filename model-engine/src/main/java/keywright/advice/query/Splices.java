package keywright.advice.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import keywright.analysis.cost.SavedQuery;
import keywright.language.diagnostics.Span;

/** Changes to the text of a statement, placed by the spans of its tree. All else stays as it was typed. */
public final class Splices {
    private record Splice(int start, int end, String text) {}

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

    /** The query with this text, under its own name and rate. */
    public SavedQuery applyTo(SavedQuery query) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Splice splice :
                splices.stream().sorted(Comparator.comparingInt(Splice::start)).toList()) {
            text.append(original, copied, splice.start()).append(splice.text());
            copied = splice.end();
        }
        String cql = text.append(original, copied, original.length()).toString();
        return query.with(query.name(), cql, query.keyspace());
    }
}
