package keywright.engine.execute;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keywright.engine.rows.TableMutation;
import keywright.language.cql.tree.Batch;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.storage.store.Cell;
import keywright.storage.store.Key;
import keywright.storage.store.Mutation;
import keywright.storage.store.RangeTombstone;
import keywright.storage.store.Row;

/** Cassandra's default limits on the size of a write and of a batch, with sizes as it reckons them. */
final class WriteSizes {
    private static final int KIB = 1024;
    private static final int LARGEST_MUTATION = 16 * KIB * KIB;
    private static final int BATCH_WARNING = 5 * KIB;
    private static final int BATCH_FAILURE = 50 * KIB;
    private static final int UNLOGGED_PARTITIONS_WARNING = 10;

    private static final int TIMESTAMP = 8;
    private static final int EXPIRY = 12;
    private static final int DELETION = 12;
    private static final int EMPTY_ROW = TIMESTAMP + DELETION + 1;

    /** A batch becomes one message for each partition key in a keyspace, whatever the tables. */
    private record Destination(Identifier keyspace, Key partition) {}

    private record Update(TableId table, Key partition) {}

    private WriteSizes() {}

    static void check(Mutation mutation) {
        if (contents(mutation) > LARGEST_MUTATION) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED,
                    "A write to one partition can be at most 16 MiB.",
                    "Split the value over several rows.");
        }
    }

    /** Refuses a batch that is too large, and otherwise gives its warnings. One partition may be of any size. */
    static List<String> checkBatch(Batch.Kind kind, List<TableMutation> mutations) {
        Set<Destination> destinations = new HashSet<>();
        for (TableMutation write : mutations) {
            destinations.add(
                    new Destination(write.table().keyspace(), write.mutation().partition()));
        }
        long size = ofBatch(mutations);
        String summary = "This batch writes " + Amounts.count(size) + " bytes to "
                + Amounts.count(destinations.size(), "partition");
        String advice = "Send the writes one by one, or in a batch for each partition.";
        if (destinations.size() > 1 && size > BATCH_FAILURE) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED,
                    summary + "; across partitions, Cassandra refuses more than 50 KiB.",
                    advice);
        }
        if (destinations.size() > 1 && size > BATCH_WARNING) {
            return List.of(summary + "; across partitions, Cassandra warns above 5 KiB. " + advice);
        }
        if (kind != Batch.Kind.LOGGED && destinations.size() > UNLOGGED_PARTITIONS_WARNING) {
            return List.of(summary + "; unless it is logged, Cassandra warns above 10 partitions. " + advice);
        }
        return List.of();
    }

    /** The total size, counting each mutation as a partition of its own. */
    static long of(List<TableMutation> mutations) {
        long size = 0;
        for (TableMutation write : mutations) {
            size += EMPTY_ROW + TIMESTAMP + of(write.mutation().partition()) + contents(write.mutation());
        }
        return size;
    }

    static long ofBatch(List<TableMutation> mutations) {
        Set<Update> updates = new HashSet<>();
        long size = 0;
        for (TableMutation write : mutations) {
            updates.add(new Update(write.table().id(), write.mutation().partition()));
            size += contents(write.mutation());
        }
        return size + (long) updates.size() * (EMPTY_ROW + TIMESTAMP);
    }

    private static long contents(Mutation mutation) {
        long size = of(mutation.staticRow()) - EMPTY_ROW;
        for (Row row : mutation.rows()) {
            size += of(row);
        }
        for (RangeTombstone range : mutation.rangeTombstones()) {
            size += range.slice().start().prefix().length()
                    + range.slice().end().prefix().length()
                    + DELETION;
        }
        return size;
    }

    private static long of(Row row) {
        long size = (long) EMPTY_ROW + of(row.clustering()) + (row.liveness().isExpiring() ? EXPIRY : 0);
        for (Cell cell : row.cells()) {
            size += TIMESTAMP + EXPIRY + of(cell.path()) + cell.value().length();
        }
        return size + (long) DELETION * row.collectionDeletions().size();
    }

    static int of(Key key) {
        int size = 0;
        for (Bytes value : key.values()) {
            size += value.length();
        }
        return size;
    }
}
