package keywright.language.diagnostics;

import java.util.function.Supplier;

/**
 * Carries a {@link Diagnostic} from the check that found it to the edge of its stage, where the parser, the planner or
 * the executor returns it as a value. It is no bug, so it has no stack trace.
 */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    public Refusal(Diagnostic diagnostic) {
        super(diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
    }

    public Refusal(ErrorCode code, Span span, String problem, String advice) {
        this(new Diagnostic(code, span, problem, advice));
    }

    /** A refusal with no place of its own: whoever knows the statement adds one with {@link Diagnostic#orAt}. */
    public Refusal(ErrorCode code, String problem, String advice) {
        this(code, Span.NONE, problem, advice);
    }

    /** Does some work that knows no source text, and gives its refusal the place of the words that caused it. */
    public static <T> T at(Span span, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw new Refusal(refusal.diagnostic().orAt(span));
        }
    }

    public ErrorCode code() {
        return diagnostic.code();
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
