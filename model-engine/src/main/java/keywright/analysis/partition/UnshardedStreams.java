package keywright.analysis.partition;

import java.util.List;
import keywright.data.dataset.Origin;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;

/**
 * A sample's streams, each with its shards put together. What is measured on these is the same for any shards and any
 * bucket, so that the forecasts of such keys can be compared.
 *
 * @param tail of the rows of each or, with a bucket, of its records
 * @param deserved the records of the busiest partition, with all its shards, that are not luck; 0 without shards
 */
record UnshardedStreams(Turnover turnover, Tail tail, double deserved) {
    /** The partition key without its shards. */
    static List<Column> keyOf(TableData data) {
        return data.table().partitionKey().stream()
                .filter(column -> !(data.origin(column.id()) instanceof Origin.Shard))
                .toList();
    }
}
