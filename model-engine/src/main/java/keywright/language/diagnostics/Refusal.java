package keywright.language.diagnostics;

import java.util.function.Supplier;
import keywright.language.diagnostics.Diagnostic.Kind;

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

    public static Refusal syntax(Span span, String problem, String advice) {
        return new Refusal(new Diagnostic(Kind.SYNTAX, span, problem, advice));
    }

    public static Refusal invalid(Span span, String problem, String advice) {
        return new Refusal(new Diagnostic(Kind.INVALID, span, problem, advice));
    }

    /** A refusal with no place of its own: whoever knows the statement adds one with {@link Diagnostic#orAt}. */
    public static Refusal invalid(String problem, String advice) {
        return invalid(Span.NONE, problem, advice);
    }

    public static Refusal failed(String problem, String advice) {
        return new Refusal(new Diagnostic(Kind.FAILED, Span.NONE, problem, advice));
    }

    /** Does some work that knows no source text, and gives its refusal the place of the words that caused it. */
    public static <T> T at(Span span, Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw new Refusal(refusal.diagnostic().orAt(span));
        }
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
