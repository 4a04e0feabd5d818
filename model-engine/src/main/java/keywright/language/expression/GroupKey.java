package keywright.language.expression;

import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** What GROUP BY compares: rows that follow each other are one group while it gives them equal values. */
public final class GroupKey {
    private final Column column;
    private final Evaluator evaluator;

    GroupKey(Column column, Evaluator evaluator) {
        this.column = column;
        this.evaluator = evaluator;
    }

    /** The one column that it reads. */
    public Column column() {
        return column;
    }

    /** Cassandra groups on the replicas, so what a function refuses here is a failed read. */
    public @Nullable Bytes evaluate(InputRow row, Bindings bindings) {
        try {
            return evaluator.evaluate(EvaluationContext.of(bindings, row));
        } catch (Refusal refusal) {
            throw new Refusal(
                    ErrorCode.EXECUTION_FAILED,
                    refusal.diagnostic().problem(),
                    refusal.diagnostic().advice());
        }
    }
}
