package keywright.language.expression;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Column;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.UserType;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import org.jspecify.annotations.Nullable;

/** A column's value. */
record ColumnOperand(CompilationContext context, Column column, Span span) implements Operand {
    @Override
    public CqlType exactType() {
        return column.type();
    }

    @Override
    public Expression compile(@Nullable Receiver receiver) {
        context.add(column, ElementFilter.ALL);
        return unrecorded();
    }

    /** For a caller that reads only some elements, and records which. */
    Expression unrecorded() {
        return new Expression(column.name().text(), column.type(), Expression.Needs.ROW, new Read(column));
    }

    private record Read(Column column) implements Evaluator {
        @Override
        public @Nullable Bytes evaluate(EvaluationContext frame) {
            InputRow row = frame.row();
            return row == null ? null : row.value(column);
        }

        @Override
        public boolean isMonotonic() {
            return true;
        }

        @Override
        public List<@Nullable Cell> cells(EvaluationContext frame) {
            InputRow row = frame.row();
            List<@Nullable Cell> cells = new ArrayList<>(row == null ? List.of() : row.liveCells(column));
            if (column.type() instanceof UserType type && type.isMultiCell() && !cells.isEmpty()) {
                List<@Nullable Bytes> fields = CompositeValues.components(
                        requireNonNull(evaluate(frame)), type.fields().size());
                IntStream.range(0, fields.size())
                        .filter(i -> fields.get(i) == null)
                        .forEach(i -> cells.add(i, null));
            }
            return cells;
        }
    }
}
