package keywright.language.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/**
 * A table or a materialized view. One without a partition key is a draft: it can be drawn and edited, but no statement
 * can use it. The withers check nothing; {@link TableEdits} and {@link ColumnEdits} do.
 *
 * @param columns in the order in which they were declared
 * @param view null unless it is a materialized view
 */
public record Table(
        TableId id,
        Identifier keyspace,
        Identifier name,
        List<Column> columns,
        PrimaryKey key,
        TableOptions options,
        Attachments attachments,
        @Nullable View view) {
    public Table {
        columns = Catalog.of(columns, column -> List.of(column.name(), column.id()));
    }

    public Table(TableId id, Identifier keyspace, Identifier name, List<Column> columns, PrimaryKey key) {
        this(id, keyspace, name, columns, key, TableOptions.DEFAULT, Attachments.NONE, null);
    }

    /** Tables are the keys of several caches, which hold versions that mostly differ in their keys. */
    @Override
    public int hashCode() {
        return 31 * id.hashCode() + key.hashCode();
    }

    public boolean isDraft() {
        return key.partition().isEmpty();
    }

    public boolean isView() {
        return view != null;
    }

    public boolean hasCounters() {
        for (Column column : columns) {
            if (column.type() == NativeType.COUNTER) {
                return true;
            }
        }
        return false;
    }

    public String qualifiedName() {
        return keyspace + "." + name;
    }

    public Optional<Column> column(Identifier columnName) {
        return Catalog.find(columns, columnName);
    }

    public Column column(ColumnId columnId) {
        return Catalog.find(columns, columnId).orElseThrow();
    }

    public boolean has(ColumnId columnId) {
        return Catalog.find(columns, columnId).isPresent();
    }

    /** The partition key, and then the clustering columns. */
    public List<Column> keyColumns() {
        List<Column> found = new ArrayList<>(partitionKey());
        found.addAll(clusteringColumns());
        return Collections.unmodifiableList(found);
    }

    public List<Column> partitionKey() {
        List<Column> found = new ArrayList<>(key.partition().size());
        for (ColumnId column : key.partition()) {
            found.add(column(column));
        }
        return Collections.unmodifiableList(found);
    }

    public List<Column> clusteringColumns() {
        List<Column> found = new ArrayList<>(key.clustering().size());
        for (PrimaryKey.Clustering part : key.clustering()) {
            found.add(column(part.column()));
        }
        return Collections.unmodifiableList(found);
    }

    /** The columns outside the primary key, static ones too. */
    public List<Column> valueColumns() {
        return Catalog.without(columns, column -> key.contains(column.id()));
    }

    /** As {@code SELECT *} lists them: the key, then static and then regular columns, each by name. */
    public List<Column> inSelectOrder() {
        return ColumnOrder.selected(this);
    }

    /** As DESCRIBE lists them: like {@link #inSelectOrder}, but columns of one cell come before those of many. */
    public List<Column> inStorageOrder() {
        return ColumnOrder.stored(this);
    }

    public List<Index> indexes() {
        return attachments.indexes();
    }

    public List<Index> indexesOn(ColumnId column) {
        return Catalog.without(indexes(), index -> !index.column().equals(column));
    }

    public List<Trigger> triggers() {
        return attachments.triggers();
    }

    public List<DroppedColumn> droppedColumns() {
        return attachments.droppedColumns();
    }

    public Optional<DroppedColumn> droppedColumn(Identifier columnName) {
        return droppedColumns().stream()
                .filter(dropped -> dropped.name().equals(columnName))
                .findFirst();
    }

    public Table withName(Identifier newKeyspace, Identifier newName) {
        return new Table(id, newKeyspace, newName, columns, key, options, attachments, view);
    }

    public Table withColumns(List<Column> newColumns) {
        return new Table(id, keyspace, name, newColumns, key, options, attachments, view);
    }

    /** With this column in place of the one that has its id, or else at the end. */
    public Table withColumn(Column column) {
        return withColumns(Catalog.with(columns, column.id(), column));
    }

    public Table withKey(PrimaryKey newKey) {
        return new Table(id, keyspace, name, columns, newKey, options, attachments, view);
    }

    public Table withOptions(TableOptions newOptions) {
        return new Table(id, keyspace, name, columns, key, newOptions, attachments, view);
    }

    public Table withView(View newView) {
        return new Table(id, keyspace, name, columns, key, options, attachments, newView);
    }

    public Table withIndexes(List<Index> indexes) {
        return with(new Attachments(indexes, triggers(), droppedColumns()));
    }

    public Table withTriggers(List<Trigger> triggers) {
        return with(new Attachments(indexes(), triggers, droppedColumns()));
    }

    public Table withDroppedColumn(DroppedColumn dropped) {
        List<DroppedColumn> all =
                Catalog.put(droppedColumns(), dropped, old -> old.name().equals(dropped.name()));
        return withDroppedColumns(all);
    }

    public Table withDroppedColumns(List<DroppedColumn> dropped) {
        return with(new Attachments(indexes(), triggers(), dropped));
    }

    private Table with(Attachments changed) {
        return new Table(id, keyspace, name, columns, key, options, changed, view);
    }
}
