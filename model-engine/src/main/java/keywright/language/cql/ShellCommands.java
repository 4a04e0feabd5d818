package keywright.language.cql;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import keywright.language.cql.grammar.CqlParser;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Span;
import org.antlr.v4.runtime.Token;

/** The commands of cqlsh that are a word and the rest of its line. */
final class ShellCommands {
    private static final String SOURCE = "SOURCE";
    private static final Set<String> WORDS = words();

    private ShellCommands() {}

    static boolean startsAt(Token token) {
        int type = token.getType();
        return (type == CqlParser.WORD || type == CqlParser.LOGIN) && WORDS.contains(TerminalReader.capitals(token));
    }

    static Set<String> words() {
        Set<String> words = new TreeSet<>(Set.of(SOURCE));
        for (ShellCommand.Setting.Kind kind : ShellCommand.Setting.Kind.values()) {
            words.add(kind.name());
        }
        return words;
    }

    static ParsedStatement parse(List<Token> line) {
        Span span = TerminalReader.span(line);
        String word = TerminalReader.capitals(line.get(0));
        if (!word.equals(SOURCE)) {
            String argument = line.size() == 1 ? "" : TerminalReader.text(line.get(1), line.get(line.size() - 1));
            return new ParsedStatement.Valid(
                    new ShellCommand.Setting(ShellCommand.Setting.Kind.valueOf(word), argument, span), List.of());
        }
        if (line.size() == 2 && line.get(1).getType() == CqlParser.STRING) {
            return new ParsedStatement.Valid(
                    new ShellCommand.Source(TerminalReader.string(line.get(1)), span), List.of());
        }
        return new ParsedStatement.Malformed(
                span,
                new Diagnostic(
                        ErrorCode.SYNTAX_ERROR,
                        span,
                        "SOURCE takes one file name, in single quotes.",
                        "Write SOURCE 'schema.cql'."));
    }
}
