package keywright.text.source.syntax;

import java.util.List;
import java.util.Optional;

/** An expression of source code, in terms that all languages share. It equals only itself. */
public final class SourceExpression {
    /** The receiver of a call that has none. */
    public static final SourceExpression NOTHING = new SourceExpression(Kind.OTHER, "", List.of(), 0, 0);

    /** What an expression is, and so what its text and its parts are. */
    public enum Kind {
        TEXT,
        NUMBER,
        NAME,
        /** The text is a field's name, and the one part is its receiver. */
        MEMBER,
        /** The text is the function's name. The first part is the receiver, and the others are the arguments. */
        CALL,
        /** Strings put end to end. */
        JOIN,
        /** One of its parts, by a condition. */
        CHOICE,
        LIST,
        /** The text is a name, and the last part is the value that it is given. */
        ASSIGNMENT,
        /** Statements, the last of which gives its value. */
        BLOCK,
        /** Anything else, with the expressions within it. */
        OTHER
    }

    private final Kind kind;
    private final String text;
    private final List<SourceExpression> parts;
    private final int start;
    private final int end;

    SourceExpression(Kind kind, String text, List<SourceExpression> parts, int start, int end) {
        this.kind = kind;
        this.text = text;
        this.parts = parts;
        this.start = start;
        this.end = end;
    }

    /** One that reaches from its first part to its last. */
    static SourceExpression of(Kind kind, String text, List<SourceExpression> parts) {
        return parts.isEmpty()
                ? NOTHING
                : new SourceExpression(kind, text, parts, parts.get(0).start, parts.get(parts.size() - 1).end);
    }

    /** A use of a name that the code makes only in other words, as in a format string. */
    public static SourceExpression name(String name, int offset) {
        return new SourceExpression(Kind.NAME, name, List.of(), offset, offset);
    }

    public Kind kind() {
        return kind;
    }

    public String text() {
        return text;
    }

    public List<SourceExpression> parts() {
        return parts;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public boolean isReference() {
        return kind == Kind.NAME || kind == Kind.MEMBER || kind == Kind.CALL;
    }

    public SourceExpression receiver() {
        return kind == Kind.CALL || kind == Kind.MEMBER ? parts.get(0) : NOTHING;
    }

    public List<SourceExpression> arguments() {
        return kind == Kind.CALL ? parts.subList(1, parts.size()) : List.of();
    }

    /** The value of the argument that a call passes under this name. */
    public Optional<SourceExpression> argument(String name) {
        return arguments().stream()
                .filter(argument -> argument.kind == Kind.ASSIGNMENT && argument.text.equals(name))
                .map(SourceExpression::last)
                .findFirst();
    }

    public SourceExpression last() {
        return parts.isEmpty() ? NOTHING : parts.get(parts.size() - 1);
    }
}
