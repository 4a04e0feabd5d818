package keywright.language.diagnostics;

/**
 * Why a statement or an edit is refused.
 *
 * @param problem a sentence that names the rule that is broken
 * @param advice a sentence on what to do instead; empty when the problem says it all
 */
public record Diagnostic(ErrorCode code, Span span, String problem, String advice) {
    /** The stage at which Cassandra would refuse. */
    public enum Kind {
        /** It is not CQL. */
        SYNTAX,
        /** It is CQL, but breaks a rule of the schema or the language. */
        INVALID,
        /** It is legal, but could not be carried out. */
        FAILED
    }

    public Kind kind() {
        return code.category().kind();
    }

    public String message() {
        return advice.isEmpty() ? problem : problem + " " + advice;
    }

    /** This diagnostic with the given span, unless it already has one. */
    public Diagnostic orAt(Span place) {
        return span.equals(Span.NONE) ? new Diagnostic(code, place, problem, advice) : this;
    }
}
