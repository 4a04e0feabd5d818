package keywright.network.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import keywright.advice.migration.Migration;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema;
import keywright.text.importer.Importer;
import org.junit.jupiter.api.Test;

/** In the package of the class that it tests, since only a server before 4.0 would reach that from outside. */
@OnCassandra
class DriverDescriptionTest {
    /** A name that needs quotes, and that the driver leaves out unless it is told otherwise. */
    private static final Identifier KEYSPACE = new Identifier("OpsCenter");

    private static final List<String> SCHEMA = List.of(
            "CREATE KEYSPACE \"OpsCenter\" WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
            "CREATE TABLE \"OpsCenter\".t (k int, c int, v text, PRIMARY KEY (k, c))",
            """
            CREATE MATERIALIZED VIEW "OpsCenter".by_v AS SELECT * FROM "OpsCenter".t
            WHERE v IS NOT NULL AND k IS NOT NULL AND c IS NOT NULL
            PRIMARY KEY (v, k, c) WITH CLUSTERING ORDER BY (k DESC, c ASC)""",
            """
            CREATE FUNCTION "OpsCenter".dash(word text) RETURNS NULL ON NULL INPUT RETURNS text
            LANGUAGE java AS $$return word + '-';$$""");

    @Test
    void itGivesTheSchemaThatTheServerItselfDescribes() throws Exception {
        Connection node = new Connection(
                "", "127.0.0.1", SharedNode.get().address().getPort(), null, Connection.Encryption.NONE, true, 120);
        try (LiveCluster cluster = LiveCluster.open(node, null)) {
            try {
                new SchemaRollout(SCHEMA).applyTo(cluster, false, share -> {});

                ImportedSchema described = Importer.ofText(
                        "", DriverDescription.of(cluster, KEYSPACE).orElseThrow(), Schema.EMPTY, new Ids(0));

                assertThat(described.notes()).isEmpty();
                assertThat(Migration.between(
                                        described.schema(),
                                        Pull.of(cluster, List.of(KEYSPACE)).schema())
                                .steps())
                        .isEmpty();
            } finally {
                new SchemaRollout(List.of("DROP KEYSPACE IF EXISTS " + KEYSPACE)).applyTo(cluster, true, share -> {});
            }
        }
    }
}
