package keywright.text.source.driver;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * A class that a mapper keeps in a table.
 *
 * @param table its name in CQL, with its keyspace if the class names one
 * @param properties the partition key first, then the clustering columns, each in order
 */
record MappedClass(JavaDeclaration declaration, String table, List<Property> properties) {
    /** What a column is to the key. */
    enum Role {
        PARTITION,
        CLUSTERING,
        REGULAR
    }

    /**
     * A field and its column.
     *
     * @param path the field's name, after that of the field which holds the key's class if it is in one
     */
    record Property(
            String path,
            String column,
            String type,
            Role role,
            int position,
            boolean isDescending,
            boolean isIndexed) {}

    List<String> key() {
        return columns(properties.stream().filter(property -> property.role != Role.REGULAR));
    }

    /** The restriction on this many of the key's first columns. */
    String whereKey(int count) {
        return QueryBuilderChain.clause(
                " WHERE ",
                key().stream().limit(count).map(column -> column + " = ?").toList(),
                " AND ");
    }

    String whereKey() {
        return whereKey(properties.size());
    }

    String select() {
        return "SELECT * FROM " + table;
    }

    String delete() {
        return "DELETE FROM " + table;
    }

    String insert() {
        return "INSERT INTO " + table + " (" + String.join(", ", columns(properties.stream())) + ") VALUES ("
                + String.join(", ", Collections.nCopies(properties.size(), "?")) + ")";
    }

    String assignments() {
        return properties.stream()
                .filter(property -> property.role == Role.REGULAR)
                .map(property -> property.column + " = ?")
                .collect(joining(", ", " SET ", ""));
    }

    /** The table and its indexes, as a mapper would create them. */
    List<String> definitions() {
        TableDefinition definition = new TableDefinition();
        for (Property property : properties) {
            definition.columns.add(property.column + " " + property.type);
            if (property.role == Role.PARTITION) {
                definition.partitionKey.add(property.column);
            } else if (property.role == Role.CLUSTERING) {
                definition.clustering.add(property.column);
                definition.orders.add(property.column + (property.isDescending ? " DESC" : " ASC"));
            }
        }
        return Stream.concat(
                        Stream.of(definition.cql(table)),
                        properties.stream()
                                .filter(Property::isIndexed)
                                .map(property -> "CREATE INDEX ON " + table + " (" + property.column + ")"))
                .toList();
    }

    private static List<String> columns(Stream<Property> properties) {
        return properties.map(Property::column).toList();
    }
}
