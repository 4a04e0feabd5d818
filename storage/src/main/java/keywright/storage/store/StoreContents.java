package keywright.storage.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import keywright.storage.Bytes;

/**
 * All that a store holds at one moment: tables, and small properties, each by name. It is immutable, so any thread may
 * read it for as long as it likes, and a changed copy costs only the change.
 */
public final class StoreContents {
    public static final StoreContents EMPTY = new StoreContents(new SortedTree<>(), new SortedTree<>());

    private final SortedTree<String, StoredTable> tables;
    private final SortedTree<String, Bytes> properties;

    StoreContents(SortedTree<String, StoredTable> tables, SortedTree<String, Bytes> properties) {
        this.tables = tables;
        this.properties = properties;
    }

    SortedTree<String, StoredTable> tables() {
        return tables;
    }

    SortedTree<String, Bytes> properties() {
        return properties;
    }

    boolean isEmpty() {
        return tables.isEmpty() && properties.isEmpty();
    }

    /**
     * A table's partitions. The results of two snapshots are equal if nothing was written to the table between them.
     */
    public PartitionSource table(String name) {
        StoredTable table = tables.get(name);
        return table == null ? PartitionSource.EMPTY : table;
    }

    public Optional<Bytes> property(String name) {
        return Optional.ofNullable(properties.get(name));
    }

    public List<String> propertyNames() {
        List<String> names = new ArrayList<>();
        properties.compareWith(EMPTY.properties, (name, absent, value) -> names.add(name));
        return names;
    }

    public StoreContents with(String table, Mutation mutation) {
        return withTable(table, storedTable(table).with(mutation));
    }

    /** Drops the rows that a mutation has deleted by partition or by range, so that later reads need not pass them. */
    public StoreContents withoutCoveredBy(String table, Mutation applied) {
        StoredTable stored = storedTable(table);
        StoredPartition partition = stored.partitionsByKey().get(applied.partition());
        return partition == null ? this : withTable(table, stored.with(partition.withoutCoveredBy(applied)));
    }

    public StoreContents withoutTable(String name) {
        return withTable(name, StoredTable.EMPTY);
    }

    /**
     * Drops from a table what deletions cover, and the tombstones whose grace has passed.
     *
     * @param liesOverOtherRows the partitions that are read merged with rows from elsewhere. These keep their
     *     tombstones, without which the deleted rows would come back.
     */
    public StoreContents compact(String table, GcGrace grace, Predicate<Key> liesOverOtherRows) {
        return withTable(table, storedTable(table).compact(grace, liesOverOtherRows));
    }

    public StoreContents withProperty(String name, Bytes value) {
        return new StoreContents(tables, properties.with(name, value));
    }

    public StoreContents withoutProperty(String name) {
        return new StoreContents(tables, properties.without(name));
    }

    StoredTable storedTable(String name) {
        StoredTable table = tables.get(name);
        return table == null ? StoredTable.EMPTY : table;
    }

    StoreContents withTable(String name, StoredTable table) {
        return new StoreContents(
                table.partitionsByKey().isEmpty() ? tables.without(name) : tables.with(name, table), properties);
    }
}
