package keywright.text.source.driver;

import java.util.List;
import java.util.stream.Stream;
import keywright.text.source.driver.StatementClauses.Verb;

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

    /** The relations that give a value to this many of the key's first columns. */
    List<String> keyRelations(int count) {
        return key().stream().limit(count).map(column -> column + " = ?").toList();
    }

    /** A statement on the table, with no restriction yet. An INSERT or an UPDATE writes every column. */
    StatementClauses statement(Verb verb) {
        StatementClauses statement = new StatementClauses(verb, table);
        for (Property property : properties) {
            statement.insert(property.column, "?");
            if (property.role == Role.REGULAR) {
                statement.assignments.add(property.column + " = ?");
            }
        }
        return statement;
    }

    /** The statement that reads, writes or deletes one object. */
    String onOneRow(Verb verb) {
        StatementClauses statement = statement(verb);
        statement.relations.addAll(keyRelations(properties.size()));
        return statement.cql();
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
