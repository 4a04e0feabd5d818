package keywright.language.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.SetType;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import org.jspecify.annotations.Nullable;

/** {@code collection[key]} or {@code collection[from..to]} of a set or a map. An element is the slice from its key to its key. */
final class ElementsOperand implements Operand {
    private final Operand collection;
    private final CqlType type;
    private final @Nullable Operand from;
    private final @Nullable Operand to;
    private final boolean isSlice;
    private final Span span;

    ElementsOperand(Operand collection, @Nullable Operand from, @Nullable Operand to, boolean isSlice, Span span) {
        CqlType whole = collection.exactType();
        if (!(whole instanceof SetType || whole instanceof MapType)) {
            throw new Refusal(
                    ErrorCode.TYPE_MISMATCH,
                    span,
                    "Elements can be selected only from a set or a map, and this is of type %s."
                            .formatted(Objects.toString(whole, "unknown")),
                    "Select the whole value.");
        }
        this.collection = collection;
        type = whole;
        this.from = from;
        this.to = to;
        this.isSlice = isSlice;
        this.span = span;
    }

    @Override
    public Operand whole() {
        return collection;
    }

    @Override
    public Span span() {
        return span;
    }

    @Override
    public CqlType exactType() {
        List<CqlType> inner = type.innerTypes();
        return isSlice ? type : inner.get(inner.size() - 1);
    }

    @Override
    public Expression compile(@Nullable Receiver receiver) {
        ColumnOperand cellByCell = collection instanceof ColumnOperand column && type.isMultiCell() ? column : null;
        Expression whole = cellByCell == null ? collection.compile(null) : cellByCell.unrecorded();
        Receiver key = new Receiver(
                (type instanceof MapType ? "key(" : "value(") + whole.name() + ")",
                type.innerTypes().get(0));
        Expression first = from == null ? null : from.assignTo(key);
        Expression last = !isSlice ? first : to == null ? null : to.assignTo(key);
        String name = whole.name() + "[" + nameOf(first) + (isSlice ? ".." + nameOf(last) : "") + "]";
        List<Expression> inputs = new ArrayList<>(List.of(whole));
        for (Expression bound : Arrays.asList(first, last)) {
            if (bound != null) {
                inputs.add(bound);
                if (bound.needs() == Expression.Needs.NOTHING) {
                    keyOf(bound, EvaluationContext.NONE);
                }
            }
        }
        Read read = new Read(whole.evaluator(), first, last);
        if (cellByCell != null) {
            cellByCell
                    .context()
                    .add(
                            cellByCell.column(),
                            (element, frame) -> read.range(frame).test(element));
            if (type instanceof MapType) {
                cellByCell.context().addSlice(cellByCell.column(), nameOf(first), nameOf(last));
            }
        }
        return Expression.derived(name, exactType(), inputs, read);
    }

    private static String nameOf(@Nullable Expression bound) {
        return bound == null ? "" : bound.name();
    }

    private Bytes keyOf(Expression bound, EvaluationContext frame) {
        Bytes key = bound.evaluator().evaluate(frame);
        if (key == null) {
            throw new Refusal(ErrorCode.NULL_NOT_ALLOWED, span, "An element cannot be selected by null.", "");
        }
        return key;
    }

    private final class Read implements Evaluator {
        private final Evaluator whole;
        private final @Nullable Expression first;
        private final @Nullable Expression last;

        Read(Evaluator whole, @Nullable Expression first, @Nullable Expression last) {
            this.whole = whole;
            this.first = first;
            this.last = last;
        }

        @Override
        public @Nullable Bytes evaluate(EvaluationContext frame) {
            Bytes value = whole.evaluate(frame);
            if (value == null) {
                return null;
            }
            List<Map.Entry<Bytes, Bytes>> entries = entries(value);
            List<Map.Entry<Bytes, Bytes>> chosen =
                    positions(entries, frame).mapToObj(entries::get).toList();
            if (chosen.isEmpty() && (!isSlice || type.isMultiCell())) {
                return null;
            }
            if (!isSlice) {
                return chosen.get(0).getValue();
            }
            return type instanceof MapType map
                    ? CompositeValues.map(map.key(), chosen)
                    : CompositeValues.list(
                            chosen.stream().map(Map.Entry::getKey).toList());
        }

        @Override
        public List<@Nullable Cell> cells(EvaluationContext frame) {
            Bytes value = whole.evaluate(frame);
            List<@Nullable Cell> all = whole.cells(frame);
            List<@Nullable Cell> chosen = new ArrayList<>();
            if (value != null) {
                positions(entries(value), frame).forEach(i -> chosen.add(all.get(type.isMultiCell() ? i : 0)));
            }
            return chosen;
        }

        /** Each element of a set is both the key and the value of an entry. */
        private List<Map.Entry<Bytes, Bytes>> entries(Bytes value) {
            return type instanceof MapType
                    ? CompositeValues.entries(value)
                    : CompositeValues.elements(value).stream()
                            .map(element -> Map.entry(element, element))
                            .toList();
        }

        private IntStream positions(List<Map.Entry<Bytes, Bytes>> entries, EvaluationContext frame) {
            Predicate<Bytes> range = range(frame);
            return IntStream.range(0, entries.size())
                    .filter(i -> range.test(entries.get(i).getKey()));
        }

        private Predicate<Bytes> range(EvaluationContext frame) {
            CqlType keyType = type.innerTypes().get(0);
            Bytes least = limit(first, frame);
            Bytes greatest = limit(last, frame);
            return key -> (least == null || keyType.compare(key, least) >= 0)
                    && (greatest == null || keyType.compare(key, greatest) <= 0);
        }

        /** Null where a slice is open, as it also is at a marker that is unset. */
        private @Nullable Bytes limit(@Nullable Expression bound, EvaluationContext frame) {
            return bound == null || (isSlice && bound.evaluator().isUnset(frame.bindings()))
                    ? null
                    : keyOf(bound, frame);
        }
    }
}
