package keywright.language.cql.tree;

import java.util.List;
import keywright.language.schema.Direction;

/** The WITH clause of a table or a view. */
public record TableProperties(List<Property> options, List<Order> clusteringOrder, boolean compactStorage) {
    /** One item of CLUSTERING ORDER BY. */
    public record Order(Name column, Direction direction) {}
}
