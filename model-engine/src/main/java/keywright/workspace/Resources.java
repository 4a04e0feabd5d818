package keywright.workspace;

import java.time.InstantSource;
import java.util.concurrent.Executor;
import keywright.storage.records.ExpectedKeys;

/**
 * What a workspace is lent by the program that runs it.
 *
 * @param workers for loading data and for the parallel parts of an analysis; it must not queue one task behind another
 *     that waits for it, which a cached thread pool never does
 */
public record Resources(InstantSource clock, Executor workers, ExpectedKeys keys) {
    public Resources(InstantSource clock, Executor workers) {
        this(clock, workers, ExpectedKeys.MANY);
    }
}
