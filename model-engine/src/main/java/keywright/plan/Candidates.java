package keywright.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import keywright.cql.tree.Operator;
import keywright.cql.tree.Term;
import keywright.diagnostics.Refusal;
import keywright.expression.Bindings;
import keywright.expression.Terms;
import keywright.expression.Value;
import keywright.storage.Bytes;
import keywright.types.CqlType;
import keywright.types.ListType;
import keywright.types.Parts;
import org.jspecify.annotations.Nullable;

/** The right side of a test: one value, or those that IN offers. */
public sealed interface Candidates {
    /** How many there are, unless that depends on a bound list. */
    OptionalInt count();

    List<@Nullable Bytes> evaluate(Bindings bindings);

    /** Those that IN can match in a filter, where Cassandra takes an unset value as an empty one, and stops at a null. */
    List<Bytes> evaluateForFilter(Bindings bindings);

    /** Values that are written out. */
    record Listed(List<Value> values) implements Candidates {
        @Override
        public OptionalInt count() {
            return OptionalInt.of(values.size());
        }

        @Override
        public List<@Nullable Bytes> evaluate(Bindings bindings) {
            List<@Nullable Bytes> evaluated = new ArrayList<>(values.size());
            for (Value value : values) {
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

    /** A bound, not a constant, whose other side is a tuple, where Cassandra takes an unset value as an empty one. */
    record BesideTuple(Value value) implements Candidates {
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
    record BoundList(Value list) implements Candidates {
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
                throw Refusal.invalid("The list after IN cannot be null.", "Bind an empty list to match nothing.");
            }
            return Parts.elements(bound);
        }
    }

    static Candidates of(Value value) {
        return new Listed(List.of(value));
    }

    /** Checks the right side of an operator against the type on its left. */
    static Candidates of(Terms terms, Operator operator, Term right, String receiver, CqlType type) {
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
