package keywright.design.edits;

import java.util.ArrayList;
import java.util.List;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Direction;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;

/**
 * A place for a column in a table.
 *
 * @param index how many other columns of the zone come before it; any greater number means the end
 */
public record ColumnSlot(KeyZone zone, int index) {
    public static ColumnSlot endOf(KeyZone zone) {
        return new ColumnSlot(zone, Integer.MAX_VALUE);
    }

    /** Where a column is now. */
    public static ColumnSlot of(Table table, ColumnId id) {
        for (KeyZone zone : KeyZone.values()) {
            int index = zone.columnsOf(table).indexOf(table.column(id));
            if (index >= 0) {
                return new ColumnSlot(zone, index);
            }
        }
        throw new AssertionError("The zones hold every column");
    }

    /** The place just above a column, which for the first of a zone is the end of the zone before. */
    static ColumnSlot above(Table table, ColumnId id) {
        ColumnSlot now = of(table, id);
        if (now.index > 0) {
            return new ColumnSlot(now.zone, now.index - 1);
        }
        return switch (now.zone) {
            case PARTITION_KEY -> now;
            case CLUSTERING -> endOf(KeyZone.PARTITION_KEY);
            case COLUMNS -> endOf(KeyZone.CLUSTERING);
        };
    }

    /** The place just below a column, which for the last of a zone is the start of the next zone. */
    static ColumnSlot below(Table table, ColumnId id) {
        ColumnSlot now = of(table, id);
        if (now.index < now.zone.columnsOf(table).size() - 1) {
            return new ColumnSlot(now.zone, now.index + 1);
        }
        return switch (now.zone) {
            case PARTITION_KEY -> new ColumnSlot(KeyZone.CLUSTERING, 0);
            case CLUSTERING -> new ColumnSlot(KeyZone.COLUMNS, 0);
            case COLUMNS -> now;
        };
    }

    /** The table with one of its columns moved here. */
    Table receive(Table table, ColumnId id) {
        PrimaryKey others = table.key().without(id);
        List<ColumnId> partition = new ArrayList<>(others.partition());
        List<PrimaryKey.Clustering> clustering = new ArrayList<>(others.clustering());
        if (zone == KeyZone.PARTITION_KEY) {
            partition.add(Math.min(index, partition.size()), id);
        } else if (zone == KeyZone.CLUSTERING) {
            clustering.add(Math.min(index, clustering.size()), new PrimaryKey.Clustering(id, directionOf(table, id)));
        }
        Table rekeyed = ColumnEdits.rekey(table, new PrimaryKey(partition, clustering));
        return zone.isKey() || table.isView() ? rekeyed : amongValues(rekeyed, id);
    }

    private static Direction directionOf(Table table, ColumnId id) {
        int position = table.key().clusteringPosition(id);
        return position < 0
                ? Direction.ASC
                : table.key().clustering().get(position).direction();
    }

    private Table amongValues(Table table, ColumnId id) {
        List<Column> values = new ArrayList<>(table.valueColumns());
        if (values.indexOf(table.column(id)) == Math.min(index, values.size() - 1)) {
            return table;
        }
        List<Column> declared = new ArrayList<>(table.columns());
        values.remove(table.column(id));
        declared.remove(table.column(id));
        int position = index < values.size() ? declared.indexOf(values.get(index)) : declared.size();
        return ColumnEdits.reorder(table, id, position);
    }
}
