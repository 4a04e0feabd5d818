package keywright.language.expression;

import java.util.List;
import java.util.Optional;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import org.jspecify.annotations.Nullable;

/** Computes the value of an expression. */
@FunctionalInterface
interface Evaluator {
    @Nullable
    Bytes evaluate(EvaluationContext frame);

    default boolean isUnset(Bindings bindings) {
        return false;
    }

    /** The marker that it is, if it is nothing more. */
    default Optional<Marker> asMarker() {
        return Optional.empty();
    }

    /** Whether the value is a non-decreasing function of the column that it reads. */
    default boolean isMonotonic() {
        return false;
    }

    /**
     * The cells that hold the value, if it is a column or a part of one: one for each element or field where those are
     * stored apart, with null for a missing field, and otherwise one for all.
     */
    default List<@Nullable Cell> cells(EvaluationContext frame) {
        return List.of();
    }

    /** A value that is known when the statement is checked. */
    record Constant(@Nullable Bytes value) implements Evaluator {
        @Override
        public @Nullable Bytes evaluate(EvaluationContext frame) {
            return value;
        }
    }
}
