package keywright.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class DiffCommandTest extends CommandTest {
    private static final String PROJECT = """
            {"formatVersion": 2,
             "entities": [{"name": "event", "identity": ["id"], "time": "at", "perSecond": 100,
                           "attributes": [{"name": "tenant", "values": 10}]}],
             "keyspaces": [{"name": "k", "tables": [{
               "name": "events", "partitionKey": ["tenant", "bucket"], "clustering": ["at", "id"],
               "columns": [{"name": "tenant", "type": "int"}, {"name": "bucket", "type": "date"},
                           {"name": "at", "type": "timestamp"}, {"name": "id", "type": "uuid"}],
               "feed": {"entity": "event", "columns": {"bucket": "month(at)"}}}]}],
             "queries": [{"name": "Latest", "keyspace": "k", "cql": "SELECT * FROM events WHERE tenant = ? AND bucket = ?"}]}
            """;

    @Test
    void aKeyChangeSinceTheDeployedDesignComesAsAPackage() throws IOException {
        Path project = write("shop.keywright.json", PROJECT);
        assertThat(keywright("diff", project).complaint()).contains("mark-deployed");
        assertThat(keywright("mark-deployed", project).output()).contains("1 table");
        assertThat(keywright("diff", project).output()).contains("nothing to migrate");
        Files.writeString(project, Files.readString(project).replaceFirst("month\\(at\\)", "day(at)"));

        String steps =
                keywright("diff", project, "--package", folder.resolve("rekey")).output();

        assertThat(steps)
                .containsSubsequence(
                        "CREATE TABLE k.events_v2",
                        "Write to both",
                        "Way back",
                        "keywright backfill --from k.events --to k.events_v2 --column 'bucket=day(at)'",
                        "keywright verify",
                        "move the reads",
                        "stop writing",
                        "-- DROP TABLE k.events;");
        assertThat(folder.resolve("rekey/k.events_v2/before-and-after.txt"))
                .content(UTF_8)
                .contains("Query: Latest", "While both tables exist")
                .doesNotContain("unknown", "refused")
                .containsPattern("Largest partition +\\d[^\n]* GB[^\n]*  \\d[^\n]* MB");
        assertThat(folder.resolve("rekey/migration.cql")).content(UTF_8).isEqualTo(steps);
        assertThat(folder.resolve("rekey/k.events_v2/key_columns.py"))
                .content(UTF_8)
                .contains("def bucket_of", "def bucket_range");
        assertThat(folder.resolve("rekey/k.events_v2/SparkBackfill.java"))
                .content(UTF_8)
                .contains("KeyColumns.bucketOf(");
    }

    @Test
    void scriptsAreToldHowTheirColumnsAreComputed() throws IOException {
        Path old = write("old.cql", "CREATE TABLE t (id uuid PRIMARY KEY);");
        Path later = write("new.cql", "CREATE TABLE t (part int, id uuid, PRIMARY KEY (part, id));");

        assertThat(keywright("diff", old, later, "--column", "part=shard(id, 8)", "--package", folder.resolve("rekey"))
                        .output())
                .contains("--column 'part=shard(id, 8)'");
        assertThat(folder.resolve("rekey/app.t_v2/key_columns.go"))
                .content(UTF_8)
                .contains("func PartOf(value [16]byte) int32");
        assertThat(keywright("diff", old, later, "--column", "prat=shard(id, 8)")
                        .err())
                .contains("has a column prat");
    }

    @Test
    void aPackageNeverReplacesAnInput() throws IOException {
        Path old = write("migration.cql", "CREATE TABLE t (k int PRIMARY KEY, v int);");
        Path later = write("new.cql", "CREATE TABLE t (k int, v int, PRIMARY KEY (v, k));");

        assertThat(keywright("diff", old, later, "--package", folder).err()).contains("an input");
        assertThat(old).content(UTF_8).startsWith("CREATE TABLE t");
    }

    @Test
    void noCommandWritesToAClusterWithoutConsent() {
        assertThat(keywright("backfill", "--from", "k.a", "--to", "k.b", "--host", "127.0.0.1")
                        .complaint())
                .contains("--allow-writes");
        assertThat(keywright("verify", "--repair", "--from", "k.a", "--to", "k.b", "--host", "127.0.0.1")
                        .complaint())
                .contains("--allow-writes");
    }
}
