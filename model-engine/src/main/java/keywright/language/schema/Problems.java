package keywright.language.schema;

import java.util.ArrayList;
import java.util.List;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;

/** Runs several checks and collects their refusals, instead of stopping at the first. */
final class Problems {
    private final List<Diagnostic> found = new ArrayList<>();

    void add(ErrorCode code, String problem, String advice) {
        found.add(new Diagnostic(code, Span.NONE, problem, advice));
    }

    void addIf(boolean broken, ErrorCode code, String problem, String advice) {
        if (broken) {
            add(code, problem, advice);
        }
    }

    /** Adds the refusal that a check throws, if it throws one. */
    void run(Runnable check) {
        try {
            check.run();
        } catch (Refusal refusal) {
            found.add(refusal.diagnostic());
        }
    }

    List<Diagnostic> list() {
        return List.copyOf(found);
    }
}
