package keywright.data.model;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * Says of a dataset that it holds whole partitions of a live table, from a part of the ring.
 *
 * @param share of all tokens, above 0 and at most 1
 * @param partitionKey the dataset's columns that were that table's partition key
 * @param largestBytes what the nodes gave as the most that a partition has in one SSTable; null if they gave nothing
 */
public record RingSample(
        double share,
        List<Identifier> partitionKey,
        @Nullable Long largestBytes) {
    public RingSample {
        partitionKey = List.copyOf(requireNonNullElse(partitionKey, List.of()));
        if (!(share > 0 && share <= 1) || partitionKey.isEmpty()) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "A sample of a ring needs a share above 0 and at most 1, and a partition key.",
                    "");
        }
    }
}
