package keywright.text.source.driver;

import static keywright.text.source.driver.StatementClauses.clause;

import java.util.ArrayList;
import java.util.List;

/** The parts of a CREATE TABLE, as they are collected from code. */
final class TableDefinition {
    final List<String> columns = new ArrayList<>();
    final List<String> partitionKey = new ArrayList<>();
    final List<String> clustering = new ArrayList<>();
    final List<String> orders = new ArrayList<>();
    final List<String> options = new ArrayList<>();

    String cql(String name) {
        List<String> properties = new ArrayList<>(options);
        if (!orders.isEmpty()) {
            properties.add(0, "CLUSTERING ORDER BY (" + String.join(", ", orders) + ")");
        }
        return "CREATE TABLE " + name + " (" + String.join(", ", columns) + ", PRIMARY KEY (("
                + String.join(", ", partitionKey) + ")" + clause(", ", clustering, ", ") + "))"
                + clause(" WITH ", properties, " AND ");
    }
}
