package keywright.app.editor;

import java.util.Iterator;
import java.util.Optional;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * The part of a script that the user means: all of it, a selection or, when the range is empty, the statement there.
 * Finding it takes a parse, so only making one is quick.
 *
 * @param keyspace the one in which the script begins
 */
record StatementRange(
        String script, int start, int end, @Nullable Identifier keyspace) {
    /** A statement, and the keyspace that the USE statements above it have chosen. */
    record Located(ParsedStatement parsed, @Nullable Identifier keyspace) {}

    static StatementRange all(String script, @Nullable Identifier keyspace) {
        return new StatementRange(script, 0, script.length(), keyspace);
    }

    /**
     * The statement that the start of the range is in or on the line of, or whose comment it is in; or else the one before, or the first.
     */
    Optional<Located> atStart() {
        int lineEnd = script.indexOf('\n', start) < 0 ? script.length() : script.indexOf('\n', start);
        int lineStart = script.lastIndexOf('\n', start - 1) + 1;
        Identifier used = keyspace;
        Located found = null;
        for (ParsedStatement parsed : Cql.parse(script)) {
            boolean foundOnLine = found != null && found.parsed().span().end() >= lineStart;
            boolean begun = parsed.span().start() <= (foundOnLine ? start : lineEnd);
            if (found != null && !begun && (foundOnLine || !isCommentOf(parsed, lineStart))) {
                break;
            }
            found = new Located(parsed, used);
            if (parsed instanceof ParsedStatement.Valid valid && valid.statement() instanceof Statement.Use use) {
                used = use.keyspace().identifier();
            }
        }
        return Optional.ofNullable(found);
    }

    /** Whether the lines from this one down to a later statement are all comments, with no blank one among them. */
    private boolean isCommentOf(ParsedStatement statement, int lineStart) {
        int statementLine = script.lastIndexOf('\n', statement.span().start()) + 1;
        return script.substring(lineStart, statementLine).lines().noneMatch(String::isBlank);
    }

    /** The statement {@link #atStart}, or a {@link Refusal} if the script has none. */
    Located requireOne() {
        return atStart()
                .orElseThrow(() -> new Refusal(
                        ErrorCode.MISSING_INPUT, "There is no statement.", "Type one in the editor first."));
    }

    /**
     * The statements, with their spans in the script. The execution target is first switched to the keyspace of the
     * first one.
     */
    Iterator<ParsedStatement> iterator(ExecutionTarget executionTarget) {
        Optional<Located> first = start == 0 && end > 0 ? Optional.empty() : atStart();
        executionTarget.use(first.isPresent() ? first.get().keyspace() : keyspace);
        if (start == end) {
            return first.map(Located::parsed).stream().iterator();
        }
        String blanked = script.substring(0, start).replaceAll("[^\n]", " ");
        return Cql.parse(" ".repeat(start - blanked.length()) + blanked + script.substring(start, end))
                .iterator();
    }

    String textOf(ParsedStatement statement) {
        return statement.span().textIn(script);
    }

    double shareBefore(ParsedStatement statement) {
        return (double) (statement.span().start() - start) / Math.max(1, end - start);
    }
}
