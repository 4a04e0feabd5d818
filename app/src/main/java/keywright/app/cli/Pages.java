package keywright.app.cli;

import java.util.function.Consumer;
import keywright.engine.execute.Outcome;

/**
 * A statement's outcome, of which the first page has been read and the rest can be. Each page's warnings go to the
 * listener.
 */
record Pages(Outcome first, Consumer<String> warnings) {
    /** Reads to the end, and returns the last page, or the refusal that cut the read short, or the only outcome. */
    Outcome forEach(Consumer<Outcome.Rows> reader) {
        Outcome outcome = first;
        while (true) {
            outcome.warnings().forEach(warnings);
            if (!(outcome instanceof Outcome.Rows page)) {
                return outcome;
            }
            reader.accept(page);
            if (!page.hasMore()) {
                return page;
            }
            outcome = page.nextPage();
        }
    }
}
