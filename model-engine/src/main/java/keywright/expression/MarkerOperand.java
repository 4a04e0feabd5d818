package keywright.expression;

import keywright.cql.tree.Term;
import keywright.diagnostics.Refusal;
import keywright.diagnostics.Span;
import keywright.expression.function.Fit;
import keywright.storage.Bytes;
import keywright.types.CqlType;
import keywright.types.MapType;
import keywright.types.Parts;
import keywright.types.SetType;
import org.jspecify.annotations.Nullable;

/** {@code ?} or {@code :name}, which takes the type of its receiver. */
record MarkerOperand(Context context, Term.BindMarker term, Dialect dialect) implements Operand {
    @Override
    public Span span() {
        return term.span();
    }

    @Override
    public Fit fit(CqlType receiver) {
        return Fit.LOOSE;
    }

    @Override
    public boolean isMarker() {
        return true;
    }

    @Override
    public Expression compile(@Nullable Receiver expected) {
        Receiver receiver = require(expected);
        String anonymous = dialect == Dialect.SELECTOR ? "[selection]" : receiver.name();
        Marker marker = new Marker(
                term.index(), term.name() == null ? anonymous : term.name().text(), receiver.type());
        context.add(marker);
        return new Expression("?", receiver.type(), Expression.Needs.MARKER, new Bound(marker, span()));
    }

    private record Bound(Marker marker, Span span) implements Evaluator {
        @Override
        public boolean isUnset(Bindings bindings) {
            return !bindings.values().containsKey(marker.index());
        }

        @Override
        public @Nullable Bytes evaluate(Frame frame) {
            if (isUnset(frame.bindings())) {
                throw Refusal.invalid(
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
                return Parts.set(set.element(), Parts.elements(value));
            }
            return marker.type() instanceof MapType map ? Parts.map(map.key(), Parts.entries(value)) : value;
        }
    }
}
