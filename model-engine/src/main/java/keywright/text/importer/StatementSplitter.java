package keywright.text.importer;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.diagnostics.Span;

/**
 * Cuts a script into statements so that a mistake costs only its own. After a line of prose, or a quote or bracket that is
 * left open, the next semicolon belongs to a later statement; so a malformed one ends where a line begins a definition.
 * What runs statements must not guess so, since that line may be part of a string.
 */
final class StatementSplitter {
    private static final Pattern LANDMARK = Pattern.compile(
            """
            (?<definition> ^ \\h*+ (?: USE \\h++ [\\w"]++ \\h*+ ;
                | (?:CREATE|ALTER|DROP) \\h++ (?:OR \\h++ REPLACE \\h++ | CUSTOM \\h++ | SEARCH \\h++)?+
                    (?:KEYSPACE|TABLE|COLUMN \\h*+ FAMILY|TYPE|INDEX|MATERIALIZED|FUNCTION|AGGREGATE|TRIGGER) \\s ) )
            | (?:--|//) [^\\n]*+ | /\\* .*? (?:\\*/|\\z)
            """, Pattern.COMMENTS | Pattern.DOTALL | Pattern.MULTILINE | Pattern.UNIX_LINES | Pattern.CASE_INSENSITIVE);

    private StatementSplitter() {}

    static void read(String script, Consumer<ParsedStatement> reader) {
        Iterator<ParsedStatement> rest = Cql.parse(script).iterator();
        while (rest.hasNext()) {
            ParsedStatement parsed = rest.next();
            List<Span> parts = parsed instanceof ParsedStatement.Malformed ? parts(script, parsed.span()) : List.of();
            if (parts.size() < 2) {
                reader.accept(parsed);
                continue;
            }
            for (Span part : parts.subList(0, parts.size() - 1)) {
                Cql.parse(script, part).forEach(reader);
            }
            Span last = parts.get(parts.size() - 1);
            rest = Cql.parse(script, last.through(Span.of(script))).iterator();
        }
    }

    /** The span, cut before each line that begins a definition outside a comment. */
    private static List<Span> parts(String script, Span whole) {
        List<Span> parts = new ArrayList<>();
        Span rest = whole;
        Matcher landmark = LANDMARK.matcher(script).region(whole.start(), Math.min(whole.end() + 1, script.length()));
        while (landmark.find()) {
            if (landmark.start("definition") > whole.start()) {
                Span part = new Span(rest.start(), landmark.start(), rest.line(), rest.column());
                int lines =
                        (int) part.textIn(script).chars().filter(c -> c == '\n').count();
                parts.add(part);
                rest = new Span(part.end(), whole.end(), part.line() + lines, 1);
            }
        }
        parts.add(rest);
        return parts;
    }
}
