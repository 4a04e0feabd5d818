package keywright.engine.execute;

import java.util.function.Consumer;
import java.util.stream.Stream;
import keywright.engine.plan.AttachedIndexLimit;
import keywright.engine.rows.TableMutation;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.types.SetType;
import keywright.language.types.VectorType;
import keywright.storage.store.Cell;

/** Checks written values against the limits of the table's indexes. */
final class IndexedValues {
    private static final int LARGEST_LEGACY_TERM = 65_534;

    private IndexedValues() {}

    /** Refuses a write that an index of its table would refuse, and warns of one that it might. */
    static void check(TableMutation write, Consumer<String> warnings) {
        for (Index index : write.table().indexes()) {
            Column column = write.table().column(index.column());
            Stream.concat(Stream.of(write.mutation().staticRow()), write.mutation().rows().stream())
                    .flatMap(row -> row.cells().stream())
                    .filter(cell -> cell.column() == column.id().value() && !cell.isTombstone())
                    .forEach(cell -> check(index, column, cell, warnings));
        }
    }

    private static void check(Index index, Column column, Cell cell, Consumer<String> warnings) {
        int size = termSize(index, column, cell);
        if (index.kind() == Index.Kind.LEGACY && size > LARGEST_LEGACY_TERM) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED,
                    "The index " + index.name() + " takes values of at most " + Amounts.count(LARGEST_LEGACY_TERM)
                            + " bytes.",
                    "Index a hash of " + column.name() + " instead.");
        }
        if (index.kind() != Index.Kind.SAI) {
            return;
        }
        if (column.type() instanceof VectorType) {
            NearestRows.check(index, cell.value());
        } else if (AttachedIndexLimit.leavesOut(index, column, size)) {
            warnings.accept(AttachedIndexLimit.consequence(index));
        }
    }

    private static int termSize(Index index, Column column, Cell cell) {
        boolean withPath = column.type() instanceof SetType
                || index.part() == Index.Part.KEYS
                || index.part() == Index.Part.ENTRIES;
        return (withPath ? WriteSizes.of(cell.path()) : 0)
                + (index.part() == Index.Part.KEYS ? 0 : cell.value().length());
    }
}
