package keywright.language.expression;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import keywright.language.expression.function.Accumulator;
import keywright.language.expression.function.FunctionContext;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an expression can read.
 *
 * @param row null in a term, and in a group of no rows
 * @param aggregates the group's accumulators, in the order of {@link CompilationContext#aggregations}
 */
record EvaluationContext(Bindings bindings, @Nullable InputRow row, List<Accumulator> aggregates) {
    /** For expressions that read nothing. */
    static final EvaluationContext NONE =
            of(new Bindings(Map.of(), new FunctionContext(InstantSource.fixed(Instant.EPOCH))), null);

    static EvaluationContext of(Bindings bindings, @Nullable InputRow row) {
        return new EvaluationContext(bindings, row, List.of());
    }

    List<@Nullable Bytes> evaluate(List<Expression> expressions) {
        List<@Nullable Bytes> values = new ArrayList<>(expressions.size());
        for (Expression expression : expressions) {
            values.add(expression.evaluator().evaluate(this));
        }
        return values;
    }
}
