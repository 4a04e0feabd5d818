package keywright.workspace;

import java.time.InstantSource;
import java.util.concurrent.Executor;

/**
 * What a workspace is lent by the program that runs it.
 *
 * @param workers for loading data and for the parallel parts of an analysis; it must not queue one task behind another
 *     that waits for it, which a cached thread pool never does
 * @param worksAhead whether a dataset is made ready for any key when it is first used, as for a user who will try several
 */
public record Resources(InstantSource clock, Executor workers, boolean worksAhead) {
    public Resources(InstantSource clock, Executor workers) {
        this(clock, workers, true);
    }
}
