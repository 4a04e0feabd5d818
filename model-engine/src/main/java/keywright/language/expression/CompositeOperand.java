package keywright.language.expression;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.function.Assignability;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** A literal list, vector, set, map or tuple, or a term in parentheses. */
record CompositeOperand(LiteralKind shape, List<Operand> parts, TermPosition dialect, Span span) implements Operand {
    @Override
    public OptionalInt dimension() {
        return shape == LiteralKind.BRACKETS && dialect == TermPosition.SELECTOR
                ? OptionalInt.of(parts.size())
                : OptionalInt.empty();
    }

    @Override
    public @Nullable CqlType exactType() {
        return typeFrom(Operand::exactType, types -> types.stream().findFirst());
    }

    @Override
    public @Nullable CqlType preferredType() {
        boolean exactOnly = shape == LiteralKind.PARENTHESES && dialect == TermPosition.TERM;
        return exactOnly ? exactType() : typeFrom(Operand::preferredType, CompositeOperand::widest);
    }

    private static Optional<CqlType> widest(Set<CqlType> types) {
        return types.stream()
                .filter(wide -> types.stream()
                        .allMatch(type -> Assignability.of(type, wide).suits()))
                .findFirst();
    }

    private @Nullable CqlType typeFrom(
            Function<Operand, @Nullable CqlType> typeOf, Function<Set<CqlType>, Optional<CqlType>> choose) {
        if (shape == LiteralKind.PARENTHESES) {
            List<CqlType> components = knownTypes(typeOf, 0, 1);
            return components.size() == parts.size() && parts.size() > 1 ? new TupleType(components) : null;
        }
        // Cassandra infers no type for a list in a term, nor for a map in a selector.
        if (shape == (dialect == TermPosition.TERM ? LiteralKind.BRACKETS : LiteralKind.ENTRIES)) {
            return null;
        }
        Optional<CqlType> first =
                choose.apply(new LinkedHashSet<>(knownTypes(typeOf, 0, shape == LiteralKind.ENTRIES ? 2 : 1)));
        if (first.isEmpty()) {
            return null;
        }
        if (shape == LiteralKind.ENTRIES) {
            return choose.apply(new LinkedHashSet<>(knownTypes(typeOf, 1, 2)))
                    .map(value -> new MapType(first.get(), value, true))
                    .orElse(null);
        }
        return shape == LiteralKind.BRACKETS ? new ListType(first.get(), true) : new SetType(first.get(), true);
    }

    private List<CqlType> knownTypes(Function<Operand, @Nullable CqlType> typeOf, int start, int step) {
        List<CqlType> types = new ArrayList<>();
        for (int i = start; i < parts.size(); i += step) {
            CqlType type = typeOf.apply(parts.get(i));
            if (type != null) {
                types.add(type);
            }
        }
        return types;
    }

    /** Whether it is one term in parentheses, which is a tuple only where a tuple is expected. */
    boolean isParenthesized() {
        return shape == LiteralKind.PARENTHESES && parts.size() == 1;
    }

    /** In a term, though not in a selector, Cassandra counts a user type among the tuples. */
    private boolean onlyGroups(CqlType receiver) {
        boolean takesTuple =
                receiver instanceof TupleType || (receiver instanceof UserType && dialect == TermPosition.TERM);
        return isParenthesized() && !takesTuple;
    }

    @Override
    public Assignability fit(CqlType receiver) {
        if (onlyGroups(receiver)) {
            return parts.get(0).fit(receiver);
        }
        if (!shape.standsFor(receiver, parts.size())) {
            return Assignability.NONE;
        }
        List<CqlType> types = receiver.innerTypes();
        Assignability fit =
                parts.isEmpty() || shape == LiteralKind.PARENTHESES ? Assignability.LOOSE : Assignability.EXACT;
        for (int i = 0; i < parts.size(); i++) {
            fit = fit.and(parts.get(i).fit(types.get(i % types.size())));
        }
        return fit;
    }

    @Override
    public Expression compile(@Nullable Receiver expected) {
        CqlType own = expected == null ? exactType() : null;
        Receiver receiver = own == null ? require(expected) : new Receiver("", own);
        CqlType type = receiver.type();
        if (onlyGroups(type)) {
            Expression inner = parts.get(0).assignTo(receiver);
            return inner.named("(" + inner.name() + ")");
        }
        if (!shape.standsFor(type, parts.size())) {
            throw receiver.mismatch(span, "This literal", LiteralKind.adviceFor(type));
        }
        if ((type instanceof SetType || type instanceof MapType)
                && type.innerTypes().get(0) == NativeType.DURATION) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    span,
                    "Durations have no order, so they cannot be in a set or be a map's keys.",
                    "");
        }
        List<Expression> compiled = IntStream.range(0, parts.size())
                .mapToObj(i -> parts.get(i).assignTo(partReceiver(receiver, i)))
                .toList();
        if (dialect == TermPosition.TERM
                && type.isCollection()
                && Expression.Needs.ofAll(compiled) == Expression.Needs.MARKER) {
            throw new Refusal(
                    ErrorCode.MISPLACED_MARKER,
                    span,
                    "A collection literal cannot hold a bind marker.",
                    "Bind the whole collection with one marker.");
        }
        return Expression.derived(
                shape.spell(Expression.names(compiled)), type, compiled, frame -> pack(type, frame.evaluate(compiled)));
    }

    private Receiver partReceiver(Receiver whole, int index) {
        List<CqlType> types = whole.type().innerTypes();
        String name = shape == LiteralKind.PARENTHESES
                ? whole.name() + "[" + index + "]"
                : (shape == LiteralKind.ENTRIES && index % 2 == 0 ? "key(" : "value(") + whole.name() + ")";
        return new Receiver(whole.name().isEmpty() ? "" : name, types.get(index % types.size()));
    }

    private Bytes pack(CqlType type, List<@Nullable Bytes> values) {
        if (shape == LiteralKind.PARENTHESES) {
            return CompositeValues.tuple(values);
        }
        if (type instanceof ListType && dialect == TermPosition.SELECTOR) {
            return CompositeValues.list(values);
        }
        List<Bytes> present = values.stream().map(this::present).toList();
        if (type instanceof MapType map) {
            return CompositeValues.map(
                    map.key(),
                    IntStream.range(0, present.size() / 2)
                            .mapToObj(i -> Map.entry(present.get(2 * i), present.get(2 * i + 1)))
                            .toList());
        }
        if (type instanceof VectorType vector) {
            return CompositeValues.vector(vector, present);
        }
        return type instanceof SetType set
                ? CompositeValues.set(set.element(), present)
                : CompositeValues.list(present);
    }

    private Bytes present(@Nullable Bytes value) {
        if (value == null) {
            throw new Refusal(
                    ErrorCode.NULL_NOT_ALLOWED,
                    span,
                    "A collection or a vector cannot hold null.",
                    "Leave the element out.");
        }
        return value;
    }
}
