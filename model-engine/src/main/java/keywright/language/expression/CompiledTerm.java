package keywright.language.expression;

import java.util.Optional;
import keywright.language.diagnostics.Refusal;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** A type-checked term, ready to be evaluated with a statement's bound values. */
public final class CompiledTerm {

    private final Evaluator evaluator;

    CompiledTerm(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** Whether it needs neither bound values nor the clock. */
    public boolean isConstant() {
        return evaluator instanceof Evaluator.Constant;
    }

    /** The value of a term that {@link #isConstant}. */
    public @Nullable Bytes constant() {
        return ((Evaluator.Constant) evaluator).value();
    }

    /** The marker that it is, if it is nothing more. */
    public Optional<Marker> asMarker() {
        return evaluator.asMarker();
    }

    /** Whether it is a marker that was given no value. */
    public boolean isUnset(Bindings bindings) {
        return evaluator.isUnset(bindings);
    }

    /** Throws a {@link Refusal} if a function fails, or a bound value is unset or of another type. */
    public @Nullable Bytes evaluate(Bindings bindings) {
        return evaluator.evaluate(EvaluationContext.of(bindings, null));
    }

    /** As {@link #evaluate}, for the places where Cassandra takes an unset value for an empty one. */
    public @Nullable Bytes evaluateOrEmpty(Bindings bindings) {
        return isUnset(bindings) ? Bytes.EMPTY : evaluate(bindings);
    }
}
