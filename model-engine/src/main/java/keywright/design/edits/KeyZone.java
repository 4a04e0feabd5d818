package keywright.design.edits;

import java.util.List;
import keywright.language.schema.Column;
import keywright.language.schema.Table;

/** The three parts of a table that a column can be dropped in. */
public enum KeyZone {
    PARTITION_KEY("partition key"),
    CLUSTERING("clustering"),
    COLUMNS("columns");

    private final String words;

    KeyZone(String words) {
        this.words = words;
    }

    /** The table's columns in this zone, in order. */
    public List<Column> columnsOf(Table table) {
        return switch (this) {
            case PARTITION_KEY -> table.partitionKey();
            case CLUSTERING -> table.clusteringColumns();
            case COLUMNS -> table.valueColumns();
        };
    }

    public boolean isKey() {
        return this != COLUMNS;
    }

    @Override
    public String toString() {
        return words;
    }
}
