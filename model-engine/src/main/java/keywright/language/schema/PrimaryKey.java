package keywright.language.schema;

import java.util.List;
import java.util.stream.Stream;

/** The columns that choose a row's partition, and those that order the rows within it. */
public record PrimaryKey(List<ColumnId> partition, List<Clustering> clustering) {
    public static final PrimaryKey NONE = new PrimaryKey(List.of(), List.of());

    /** A clustering column and its order. */
    public record Clustering(ColumnId column, Direction direction) {}

    public PrimaryKey {
        partition = List.copyOf(partition);
        clustering = List.copyOf(clustering);
    }

    /** The partition key's columns, then the clustering columns. */
    public List<ColumnId> columns() {
        return Stream.concat(partition.stream(), clustering.stream().map(Clustering::column))
                .toList();
    }

    public boolean contains(ColumnId column) {
        return partition.contains(column) || clusteringPosition(column) >= 0;
    }

    /** The column's place among the clustering columns, from 0; or -1 if it is not one. */
    public int clusteringPosition(ColumnId column) {
        for (int i = 0; i < clustering.size(); i++) {
            if (clustering.get(i).column.equals(column)) {
                return i;
            }
        }
        return -1;
    }

    public PrimaryKey without(ColumnId column) {
        return new PrimaryKey(
                Catalog.without(partition, column::equals),
                Catalog.without(clustering, part -> part.column.equals(column)));
    }

    /** Whether the column is a clustering column in descending order. */
    public boolean descends(ColumnId column) {
        return clustering.contains(new Clustering(column, Direction.DESC));
    }
}
