package keywright.conformance.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Scripts of many tables. */
final class Schemas {
    private static final String KEYSPACE =
            "CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};\n";

    private Schemas() {}

    static Path write(Path folder, int tables) throws IOException {
        StringBuilder script = new StringBuilder(KEYSPACE);
        for (int table = 0; table < tables; table++) {
            script.append("""
                    CREATE TABLE shop.orders_%d (
                      customer uuid, day date, at timestamp, id timeuuid, total decimal, tags set<text>, note text,
                      PRIMARY KEY ((customer, day), at, id)
                    ) WITH CLUSTERING ORDER BY (at DESC, id ASC);
                    """.formatted(table));
        }
        return Files.writeString(folder.resolve("tables-" + tables + ".cql"), script);
    }
}
