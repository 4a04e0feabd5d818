package keywright.text.log;

import java.util.List;
import keywright.language.cql.tree.Batch;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * One request of a client, values and all.
 *
 * @param millis when the node got it
 * @param statements one, or those of a batch that the driver put together
 * @param batch null unless it is such a batch
 * @param failed whether it failed, in which case an error message may follow its statement
 */
record LoggedRequest(int line, long millis, List<Text> statements, Batch.@Nullable Kind batch, boolean failed) {
    /** A longer statement is cut here, and so is not read. */
    static final int LONGEST_TEXT = 5_000_000;

    /**
     * One statement.
     *
     * @param keyspace that of its table, if the log tells
     * @param values those that were bound to it, if the log tells
     */
    record Text(String cql, @Nullable Identifier keyspace, List<@Nullable Bytes> values) {}

    static void continueText(StringBuilder text, String line) {
        if (text.length() < LONGEST_TEXT) {
            text.append('\n').append(line);
        }
    }
}
