package keywright.language.expression;

import java.util.Comparator;
import java.util.List;
import keywright.language.types.CqlType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * An operand with its type settled.
 *
 * @param name what Cassandra calls it as a column of a result
 */
record Expression(String name, CqlType type, Needs needs, Evaluator evaluator) {
    /** What must be known before the value can be computed, from the least to the most. */
    enum Needs {
        NOTHING,
        CLOCK,
        MARKER,
        ROW,
        GROUP;

        static Needs ofAll(List<Expression> expressions) {
            return expressions.stream()
                    .map(Expression::needs)
                    .max(Comparator.naturalOrder())
                    .orElse(NOTHING);
        }
    }

    static Expression constant(String name, CqlType type, @Nullable Bytes value) {
        return new Expression(name, type, Needs.NOTHING, new Evaluator.Constant(value));
    }

    /** A pure function of other expressions. If they are all constant, it is computed at once. */
    static Expression derived(String name, CqlType type, List<Expression> inputs, Evaluator evaluator) {
        Needs needs = Needs.ofAll(inputs);
        return needs == Needs.NOTHING
                ? constant(name, type, evaluator.evaluate(EvaluationContext.NONE))
                : new Expression(name, type, needs, evaluator);
    }

    static List<String> names(List<Expression> expressions) {
        return expressions.stream().map(Expression::name).toList();
    }

    Expression named(String newName) {
        return new Expression(newName, type, needs, evaluator);
    }

    Expression typed(CqlType newType) {
        return new Expression(name, newType, needs, evaluator);
    }
}
