package keywright.language.expression;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import keywright.language.cql.tree.Select;
import keywright.language.expression.function.Accumulator;
import keywright.language.schema.Column;
import keywright.language.types.JsonOutput;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** A checked select list, which turns the rows that were read into the rows of the result. */
public final class Selection {
    private static final ResultColumn JSON = new ResultColumn("[json]", NativeType.TEXT);

    private final List<Expression> selectors;
    private final Map<Column, ElementFilter> used;
    private final List<Aggregation> aggregations;
    private final Select.Projection projection;

    Selection(
            List<Expression> selectors,
            Map<Column, ElementFilter> used,
            List<Aggregation> aggregations,
            Select.Projection projection) {
        this.selectors = List.copyOf(selectors);
        this.used = used;
        this.aggregations = aggregations;
        this.projection = projection;
    }

    public List<ResultColumn> columns() {
        return projection.json()
                ? List.of(JSON)
                : selectors.stream()
                        .map(selector -> new ResultColumn(selector.name(), selector.type()))
                        .toList();
    }

    /** The table's columns that it reads, each once. */
    public List<Column> used() {
        return List.copyOf(used.keySet());
    }

    /**
     * Whether it reads one cell of a column. It does not if the column is a set or a map that is not frozen, is only
     * selected as {@code m[key]} or {@code m[from..to]}, and none of those covers the cell.
     *
     * @param element the element of a set or the key of a map
     */
    public boolean reads(Column column, Bytes element, Bindings bindings) {
        ElementFilter filter = used.get(column);
        return filter != null && filter.includes(element, EvaluationContext.of(bindings, null));
    }

    /** Whether it is {@code JSON *}. */
    public boolean isWholeRowAsJson() {
        return projection.json() && projection.selectors().isEmpty();
    }

    /** Whether it calls an aggregate, so that its rows must come from {@link #group}. */
    public boolean isAggregate() {
        return !aggregations.isEmpty();
    }

    public List<@Nullable Bytes> row(InputRow row, Bindings bindings) {
        return evaluate(EvaluationContext.of(bindings, row));
    }

    public Group group(Bindings bindings) {
        return new Group(bindings);
    }

    private List<@Nullable Bytes> evaluate(EvaluationContext frame) {
        List<@Nullable Bytes> values = frame.evaluate(selectors);
        if (!projection.json()) {
            return values;
        }
        List<String> spelled = IntStream.range(0, values.size())
                .mapToObj(i -> JsonOutput.selected(selectors.get(i).type(), values.get(i)))
                .toList();
        String object =
                JsonOutput.object(selectors.stream().map(Expression::name).toList(), spelled);
        return Collections.singletonList(Bytes.utf8(object));
    }

    /** Rows that give one row of the result. Outside an aggregate, a column has its value in the first of them. */
    public final class Group {
        private final Bindings bindings;
        private final List<Accumulator> accumulators = new ArrayList<>();
        private @Nullable InputRow first;

        private Group(Bindings bindings) {
            this.bindings = bindings;
            aggregations.forEach(
                    aggregation -> accumulators.add(aggregation.function().start()));
        }

        public void add(InputRow row) {
            if (first == null) {
                first = row;
            }
            EvaluationContext frame = EvaluationContext.of(bindings, row);
            for (int i = 0; i < accumulators.size(); i++) {
                Bytes value = aggregations.get(i).argument().evaluate(frame);
                if (value != null) {
                    accumulators.get(i).add(value);
                }
            }
        }

        /** A group of no rows has a result too: counts and sums are zero, and columns are null. */
        public List<@Nullable Bytes> result() {
            return evaluate(new EvaluationContext(bindings, first, accumulators));
        }
    }
}
