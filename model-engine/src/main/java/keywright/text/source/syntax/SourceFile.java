package keywright.text.source.syntax;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import keywright.language.diagnostics.Span;

/** A file of source code, parsed. It equals only itself. */
public final class SourceFile {
    private final Path path;
    private final SourceLanguage language;
    private final String text;
    private final List<SourceToken> tokens;
    private final Outline outline = new Outline();
    private final SourceExpression body;
    private final int[] lineEnds;

    public SourceFile(Path path, SourceLanguage language, String text) {
        this.path = path;
        this.language = language;
        this.text = text;
        tokens = SourceScanner.scan(text, language);
        List<SourceExpression> statements = language == SourceLanguage.CLOJURE
                ? new LispParser(outline).parse(tokens)
                : new StatementParser(language, outline).parse(tokens, true);
        body = new SourceExpression(SourceExpression.Kind.BLOCK, "", statements, 0, text.length());
        lineEnds = IntStream.iterate(text.indexOf('\n'), end -> end >= 0, end -> text.indexOf('\n', end + 1))
                .toArray();
    }

    public Path path() {
        return path;
    }

    public SourceLanguage language() {
        return language;
    }

    public String text() {
        return text;
    }

    public List<SourceToken> tokens() {
        return tokens;
    }

    public Outline outline() {
        return outline;
    }

    public SourceExpression body() {
        return body;
    }

    public Span span(int start, int end) {
        int found = Arrays.binarySearch(lineEnds, start);
        int before = found < 0 ? -found - 1 : found;
        return new Span(start, end, before + 1, before == 0 ? start + 1 : start - lineEnds[before - 1]);
    }

    /** The innermost statement that holds an offset. */
    public SourceExpression statementAt(int offset) {
        SourceExpression statement = body;
        SourceExpression holder = body;
        while (true) {
            SourceExpression inner = holder.parts().stream()
                    .filter(part -> part.start() <= offset && offset < part.end())
                    .reduce((earlier, later) -> later)
                    .orElse(SourceExpression.NOTHING);
            if (inner == SourceExpression.NOTHING) {
                return statement;
            }
            statement = holder.kind() == SourceExpression.Kind.BLOCK ? inner : statement;
            holder = inner;
        }
    }

    /** The call that was parsed from the name at this offset, or else the name alone. */
    public SourceExpression referenceAt(SourceToken name) {
        return outline.references(name.text()).stream()
                .filter(reference -> reference.start() == name.start())
                .findFirst()
                .orElseGet(() -> SourceExpression.name(name.text(), name.start()));
    }
}
