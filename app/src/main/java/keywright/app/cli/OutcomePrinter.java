package keywright.app.cli;

import keywright.engine.execute.Outcome;

/** One of the formats of {@code run}. */
interface OutcomePrinter {
    /** Prints the result of the statement that starts on a line, and returns how it ended. */
    Outcome print(int line, Pages pages, StringBuilder out);

    /** Whether refusals are among its results. If not, they go to standard error. */
    default boolean printsRefusals() {
        return false;
    }
}
