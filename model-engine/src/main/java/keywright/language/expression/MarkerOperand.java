package keywright.language.expression;

import java.util.Optional;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.function.Assignability;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.SetType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** {@code ?} or {@code :name}, which takes the type of its receiver. */
record MarkerOperand(CompilationContext context, Term.BindMarker term, TermPosition dialect) implements Operand {
    @Override
    public Span span() {
        return term.span();
    }

    @Override
    public Assignability fit(CqlType receiver) {
        return Assignability.LOOSE;
    }

    @Override
    public boolean isMarker() {
        return true;
    }

    @Override
    public Expression compile(@Nullable Receiver expected) {
        Receiver receiver = require(expected);
        String anonymous = dialect == TermPosition.SELECTOR ? "[selection]" : receiver.name();
        Marker marker = new Marker(
                term.index(), term.name() == null ? anonymous : term.name().text(), receiver.type());
        context.add(marker);
        return new Expression("?", receiver.type(), Expression.Needs.MARKER, new Bound(marker, span()));
    }

    private record Bound(Marker marker, Span span) implements Evaluator {
        @Override
        public Optional<Marker> asMarker() {
            return Optional.of(marker);
        }

        @Override
        public boolean isUnset(Bindings bindings) {
            return !bindings.values().containsKey(marker.index());
        }

        @Override
        public @Nullable Bytes evaluate(EvaluationContext frame) {
            if (isUnset(frame.bindings())) {
                throw new Refusal(
                        ErrorCode.UNBOUND_MARKER,
                        span,
                        "No value is bound for " + marker.name() + ".",
                        "Bind one, or write it in the statement.");
            }
            Bytes value = frame.bindings().values().get(marker.index());
            return value == null ? null : Refusal.at(span, () -> checked(value));
        }

        /** A client may send a set or a map in any order. */
        private Bytes checked(Bytes value) {
            marker.type().validate(value);
            if (marker.type() instanceof SetType set) {
                return CompositeValues.set(set.element(), CompositeValues.elements(value));
            }
            return marker.type() instanceof MapType map
                    ? CompositeValues.map(map.key(), CompositeValues.entries(value))
                    : value;
        }
    }
}
