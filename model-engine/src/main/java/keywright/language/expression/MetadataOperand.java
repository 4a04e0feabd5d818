package keywright.language.expression;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import keywright.language.cql.tree.Term.CellMetadata.Aspect;
import keywright.language.diagnostics.Span;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import org.jspecify.annotations.Nullable;

/** WRITETIME, MAXWRITETIME or TTL. For a value of many cells, the first and last give a list with an entry for each. */
record MetadataOperand(Aspect aspect, Operand stored, Span span) implements Operand {
    @Override
    public CqlType exactType() {
        NativeType each = aspect == Aspect.TTL ? NativeType.INT : NativeType.BIGINT;
        boolean manyCells = requireNonNull(stored.exactType()).isMultiCell();
        return manyCells && aspect != Aspect.MAXWRITETIME ? new ListType(each, true) : each;
    }

    @Override
    public Expression compile(@Nullable Receiver receiver) {
        Expression value = stored.compile(null);
        String name = aspect.name().toLowerCase(Locale.ROOT) + "(" + value.name() + ")";
        CqlType type = exactType();
        return new Expression(
                name,
                type,
                Expression.Needs.ROW,
                frame -> read(type, value.evaluator().cells(frame), frame));
    }

    private @Nullable Bytes read(CqlType type, List<@Nullable Cell> cells, EvaluationContext frame) {
        if (cells.isEmpty()) {
            return null;
        }
        if (aspect == Aspect.MAXWRITETIME) {
            return Values.ofLong(cells.stream()
                    .filter(Objects::nonNull)
                    .mapToLong(Cell::timestamp)
                    .max()
                    .orElseThrow());
        }
        List<@Nullable Bytes> each = new ArrayList<>();
        for (Cell cell : cells) {
            each.add(cell == null ? null : read(cell, frame));
        }
        return type instanceof ListType ? CompositeValues.list(each) : each.get(0);
    }

    private @Nullable Bytes read(Cell cell, EvaluationContext frame) {
        if (aspect == Aspect.WRITETIME) {
            return Values.ofLong(cell.timestamp());
        }
        long now = requireNonNull(frame.row()).now();
        return cell.liveness().isExpiring()
                ? Values.ofInt((int) Math.max(0, cell.liveness().expiresAt() - now))
                : null;
    }
}
