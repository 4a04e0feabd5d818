package keywright.engine.execute;

import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/** Refuses a statement or batch whose IN lists and collections multiply to more cells than should be held in memory. */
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
