package keywright.engine.execute;

import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/** Stops a statement or batch whose IN lists and collections multiply into more than memory should be asked to hold. */
final class WriteBudget {
    private static final int ROWS_AND_CELLS = 2_000_000;

    private long spent;

    void spend(long rowsAndCells) {
        spent += rowsAndCells;
        if (spent > ROWS_AND_CELLS) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED,
                    "One statement or batch can write at most " + Amounts.count(ROWS_AND_CELLS) + " rows and cells.",
                    "Split it into several.");
        }
    }
}
