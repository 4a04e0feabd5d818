package keywright.engine.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.TermCompiler;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** The right side of a test: one value, or those that IN offers. */
public sealed interface ComparedValues {
    /** How many there are, unless that depends on a bound list. */
    OptionalInt count();

    List<@Nullable Bytes> evaluate(Bindings bindings);

    /** Those that IN can match in a filter, where Cassandra takes an unset value as an empty one, and stops at a null. */
    List<Bytes> evaluateForFilter(Bindings bindings);

    /** Values that are written out. */
    record Listed(List<CompiledTerm> values) implements ComparedValues {
        @Override
        public OptionalInt count() {
            return OptionalInt.of(values.size());
        }

        @Override
        public List<@Nullable Bytes> evaluate(Bindings bindings) {
            List<@Nullable Bytes> evaluated = new ArrayList<>(values.size());
            for (CompiledTerm value : values) {
                evaluated.add(value.evaluate(bindings));
            }
            return evaluated;
        }

        @Override
        public List<Bytes> evaluateForFilter(Bindings bindings) {
            List<@Nullable Bytes> evaluated = new ArrayList<>(values.size());
            values.forEach(value -> evaluated.add(value.evaluateOrEmpty(bindings)));
            return evaluated.stream()
                    .takeWhile(Objects::nonNull)
                    .map(Objects::requireNonNull)
                    .toList();
        }
    }

    /**
     * A range bound that is not a constant, where the other bound is a tuple. There Cassandra treats an unset value as
     * empty.
     */
    record BesideTuple(CompiledTerm value) implements ComparedValues {
        @Override
        public OptionalInt count() {
            return OptionalInt.of(1);
        }

        @Override
        public List<@Nullable Bytes> evaluate(Bindings bindings) {
            return Collections.singletonList(value.evaluateOrEmpty(bindings));
        }

        @Override
        public List<Bytes> evaluateForFilter(Bindings bindings) {
            return of(value).evaluateForFilter(bindings);
        }
    }

    /** {@code IN ?}. */
    record BoundList(CompiledTerm list) implements ComparedValues {
        @Override
        public OptionalInt count() {
            return OptionalInt.empty();
        }

        @Override
        public List<@Nullable Bytes> evaluate(Bindings bindings) {
            return new ArrayList<>(evaluateForFilter(bindings));
        }

        @Override
        public List<Bytes> evaluateForFilter(Bindings bindings) {
            Bytes bound = list.evaluate(bindings);
            if (bound == null) {
                throw new Refusal(
                        ErrorCode.NULL_NOT_ALLOWED,
                        "The list after IN cannot be null.",
                        "Bind an empty list to match nothing.");
            }
            return CompositeValues.elements(bound);
        }
    }

    static ComparedValues of(CompiledTerm value) {
        return new Listed(List.of(value));
    }

    /** Checks the right side of an operator against the type on its left. */
    static ComparedValues of(TermCompiler terms, Operator operator, Term right, String receiver, CqlType type) {
        if (operator != Operator.IN) {
            return of(terms.value(right, receiver, type));
        }
        if (right instanceof Term.ListLiteral list) {
            return new Listed(list.elements().stream()
                    .map(element -> terms.value(element, receiver, type))
                    .toList());
        }
        return new BoundList(terms.value(right, "in(" + receiver + ")", new ListType(type.freeze(), true)));
    }
}
