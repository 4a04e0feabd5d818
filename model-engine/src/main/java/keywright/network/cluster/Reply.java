package keywright.network.cluster;

import keywright.engine.execute.Outcome;
import org.jspecify.annotations.Nullable;

/** What came of handing a statement to a {@link LiveSession}. */
public sealed interface Reply {
    /** It was not sent, and will be only if the user agrees to this. */
    record Question(String warning) implements Reply {}

    /**
     * The cluster's answer, or the reason why it was not asked.
     *
     * @param trace of a read's first page; null if there is none
     */
    record Answer(Outcome outcome, @Nullable Trace trace) implements Reply {}
}
