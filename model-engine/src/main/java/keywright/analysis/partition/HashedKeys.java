package keywright.analysis.partition;

import java.util.Arrays;
import java.util.List;
import keywright.concurrent.Workers;
import keywright.data.dataset.PartitionKeys;
import keywright.storage.columns.CodedColumn;

/** The token and the serialized length of each of a table's partition keys. */
final class HashedKeys {
    /** Partitions whose keys fit the nearest cache together. */
    private static final int KEYS_AT_ONCE = 512;

    private final long[] tokens;
    private final int[] lengths;

    private HashedKeys(int partitions) {
        tokens = new long[partitions];
        lengths = new int[partitions];
    }

    /** @param records one of each partition */
    static HashedKeys of(List<CodedColumn> partitionKey, int[] records, Workers workers) {
        HashedKeys hashed = new HashedKeys(records.length);
        workers.forEachRange(
                records.length,
                KEYS_AT_ONCE,
                (from, to) ->
                        hashed.put(new PartitionKeys(partitionKey, Arrays.copyOfRange(records, from, to)), from, to));
        return hashed;
    }

    private void put(PartitionKeys keys, int from, int to) {
        for (int id = from; id < to; id++) {
            tokens[id] = keys.token(id - from);
            lengths[id] = keys.length(id - from);
        }
    }

    /** Not a copy. */
    long[] tokens() {
        return tokens;
    }

    int length(int partition) {
        return lengths[partition];
    }
}
