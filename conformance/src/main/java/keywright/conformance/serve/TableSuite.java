package keywright.conformance.serve;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import keywright.conformance.node.CassandraNode;

/** Stands for an application's tests: each creates a table, fills it, reads it and drops it. */
final class TableSuite {
    private static final int TABLES = 30;
    private static final int PARTITIONS = 10;
    private static final int ROWS_EACH = 10;

    private TableSuite() {}

    /** Throws if a read does not give what was written. */
    static void runOn(CassandraNode node) {
        try (CqlSession session = node.connect()) {
            session.execute(
                    "CREATE KEYSPACE suite WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
            for (int table = 0; table < TABLES; table++) {
                test(session, "suite.t" + table);
            }
            session.execute("DROP KEYSPACE suite");
        }
    }

    private static void test(CqlSession session, String table) {
        session.execute("CREATE TABLE " + table + " (p int, c int, name text, tags set<text>, PRIMARY KEY (p, c))");
        PreparedStatement insert = session.prepare("INSERT INTO " + table + " (p, c, name, tags) VALUES (?, ?, ?, ?)");
        PreparedStatement select = session.prepare("SELECT name FROM " + table + " WHERE p = ?");
        List<String> names =
                IntStream.range(0, ROWS_EACH).mapToObj(c -> "row " + c).toList();
        for (int p = 0; p < PARTITIONS; p++) {
            for (int c = 0; c < ROWS_EACH; c++) {
                session.execute(insert.bind(p, c, names.get(c), Set.of("new")));
            }
        }
        for (int p = 0; p < PARTITIONS; p++) {
            List<Row> rows = session.execute(select.bind(p)).all();
            if (!rows.stream().map(row -> row.getString(0)).toList().equals(names)) {
                throw new IllegalStateException("Partition " + p + " of " + table + " does not hold what was written.");
            }
        }
        session.execute("DROP TABLE " + table);
    }
}
