package keywright.language.diagnostics;

import org.jspecify.annotations.Nullable;

/**
 * Why a statement or an edit is refused.
 *
 * @param problem a sentence that names the rule that is broken
 * @param advice a sentence on what to do instead; empty when the problem says it all
 * @param call the function that failed, if one did
 */
public record Diagnostic(
        ErrorCode code,
        Span span,
        String problem,
        String advice,
        @Nullable FailedCall call) {
    /** The stage at which Cassandra would refuse. */
    public enum Kind {
        /** It is not CQL. */
        SYNTAX,
        /** It is CQL, but breaks a rule of the schema or the language. */
        INVALID,
        /** It is legal, but could not be carried out. */
        FAILED
    }

    public Diagnostic(ErrorCode code, Span span, String problem, String advice) {
        this(code, span, problem, advice, null);
    }

    public Kind kind() {
        return code.category().kind();
    }

    public String message() {
        return advice.isEmpty() ? problem : problem + " " + advice;
    }

    /** This diagnostic with the given span, unless it already has one. */
    public Diagnostic orAt(Span place) {
        return span.equals(Span.NONE) ? new Diagnostic(code, place, problem, advice, call) : this;
    }

    /** This diagnostic as the failure of the given call, if a function failed. */
    public Diagnostic in(FailedCall failed) {
        return code == ErrorCode.FUNCTION_FAILED ? new Diagnostic(code, span, problem, advice, failed) : this;
    }
}
