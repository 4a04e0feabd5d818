package keywright.design.edits;

import static keywright.language.types.NativeType.COUNTER;
import static keywright.language.types.NativeType.DATE;
import static keywright.language.types.NativeType.DOUBLE;
import static keywright.language.types.NativeType.TEXT;
import static keywright.language.types.NativeType.TIMESTAMP;
import static keywright.language.types.NativeType.TIMEUUID;
import static keywright.language.types.NativeType.UUID;

import java.util.ArrayList;
import java.util.List;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Direction;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** Tables to start from. */
public enum TableTemplate {
    EMPTY("Table", "An empty table. Drag types onto it to make its columns."),
    SINGLE_KEY("Single key", "One row in each partition, found by its id."),
    CLUSTERED("Clustered", "Many rows in each partition, kept in the order of a clustering column."),
    COMPOSITE_KEY("Composite key", "A partition key of two columns. A query must give both."),
    TIME_SERIES("Time series", "A partition for each source and day, newest first, so that none grows without end."),
    LOOKUP("Lookup", "Finds an id by another unique value, in place of an index."),
    COUNTERS("Counters", "Counts that are added to, and never set. Such a table holds nothing else."),
    SUPER_COLUMNS(
            "Super columns", "Thrift's super column family, as CQL writes it: two clustering columns and a value.");

    private final String title;
    private final String description;

    TableTemplate(String title, String description) {
        this.title = title;
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** A table of this shape, under a name that the keyspace does not use. */
    Table in(Keyspace keyspace, Ids ids) {
        Outline outline = new Outline(keyspace, ids);
        return switch (this) {
            case EMPTY -> outline.named("new_table");
            case SINGLE_KEY ->
                outline.partition("user_id", UUID)
                        .value("name", TEXT)
                        .value("email", TEXT)
                        .named("users");
            case CLUSTERED ->
                outline.partition("post_id", UUID)
                        .clustering("comment_id", TIMEUUID, Direction.ASC)
                        .value("author", TEXT)
                        .value("body", TEXT)
                        .named("comments_by_post");
            case COMPOSITE_KEY ->
                outline.partition("country", TEXT)
                        .partition("city", TEXT)
                        .clustering("store_id", UUID, Direction.ASC)
                        .value("name", TEXT)
                        .named("stores_by_city");
            case TIME_SERIES ->
                outline.partition("sensor_id", UUID)
                        .partition("day", DATE)
                        .clustering("at", TIMESTAMP, Direction.DESC)
                        .value("value", DOUBLE)
                        .named("readings_by_sensor");
            case LOOKUP ->
                outline.partition("email", TEXT).value("user_id", UUID).named("users_by_email");
            case COUNTERS ->
                outline.partition("page", TEXT)
                        .clustering("day", DATE, Direction.DESC)
                        .value("views", COUNTER)
                        .named("views_by_page");
            case SUPER_COLUMNS ->
                outline.partition("row_key", TEXT)
                        .clustering("super_column", TEXT, Direction.ASC)
                        .clustering("sub_column", TEXT, Direction.ASC)
                        .value("value", TEXT)
                        .named("super_columns");
        };
    }

    private static final class Outline {
        private final Keyspace keyspace;
        private final Ids ids;
        private final List<Column> columns = new ArrayList<>();
        private final List<ColumnId> partition = new ArrayList<>();
        private final List<PrimaryKey.Clustering> clustering = new ArrayList<>();

        Outline(Keyspace keyspace, Ids ids) {
            this.keyspace = keyspace;
            this.ids = ids;
        }

        Outline partition(String name, CqlType type) {
            partition.add(add(name, type));
            return this;
        }

        Outline clustering(String name, CqlType type, Direction direction) {
            clustering.add(new PrimaryKey.Clustering(add(name, type), direction));
            return this;
        }

        Outline value(String name, CqlType type) {
            add(name, type);
            return this;
        }

        Table named(String wanted) {
            Identifier name = TableDesign.freeName(keyspace, wanted);
            return new Table(ids.nextTable(), keyspace.name(), name, columns, new PrimaryKey(partition, clustering));
        }

        private ColumnId add(String name, CqlType type) {
            ColumnId id = ids.nextColumn();
            columns.add(new Column(id, new Identifier(name), type, false));
            return id;
        }
    }

    @Override
    public String toString() {
        return title;
    }
}
