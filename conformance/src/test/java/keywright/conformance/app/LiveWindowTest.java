package keywright.conformance.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import keywright.app.window.WindowTest;
import keywright.conformance.node.OnCassandra;
import keywright.conformance.node.SharedNode;
import keywright.data.dataset.Feed;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.network.cluster.Connection;
import keywright.network.cluster.ConnectionFile;
import keywright.network.cluster.LiveCluster;
import keywright.network.cluster.SchemaRollout;
import keywright.text.importer.EditedSchemaReader;
import keywright.workspace.DataImport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The window on a real node. */
@OnCassandra
class LiveWindowTest extends WindowTest {
    private static Connection node;

    @BeforeAll
    static void findTheNode() throws Exception {
        int port = SharedNode.get().address().getPort();
        node = new Connection("local", "127.0.0.1", port, null, Connection.Encryption.NONE, true, 120);
    }

    @AfterEach
    void dropKeyspace() {
        try (LiveCluster cluster = LiveCluster.open(node, null)) {
            new SchemaRollout(List.of("DROP KEYSPACE IF EXISTS cluster_window")).applyTo(cluster, true, share -> {});
        }
    }

    @Test
    void aDesignIsAppliedLoadedQueriedAndMeasured() throws IOException {
        new ConnectionFile(configuration().resolve("connections.json")).save(node, null);
        launch(design());

        command("Compare and migrate");
        answer("Apply to local");
        awaitText(".notices", "Ran 2 statements on local.");

        command("Load the table's data");
        awaitDialog();
        answer("Load");
        awaitText(".notices", "Wrote 3 records");

        command("Run on a cluster");
        awaitText("#live", "LIVE, WRITES ALLOWED");
        run("INSERT INTO sales (shop, item) VALUES ('only live', 9); TRUNCATE sales;");
        awaitDialog();
        push(KeyCode.ENTER);
        targetWindow(stage());
        run("SELECT * FROM sales;");
        answer("Run it");
        awaitText(".results", "Rows (4)");
        clickOn(text(".results", "Cost"));
        assertThat(textIn("#trace")).contains("Trace of local", "Estimate, on the rows at hand");

        command("Run on the embedded engine");
        run("SELECT * FROM sales;");
        awaitText(".results", "Rows (3)");

        command("Measure the live table");
        awaitDialog();
        answer("Measure");
        answer("Close");
        run("SELECT * FROM sales;");
        awaitText(".results", "Rows (4)");
        assertThat(folder.resolve("cluster_window_sales.csv.gz")).exists();
    }

    private Path design() throws IOException {
        Schema schema = EditedSchemaReader.of(Schema.EMPTY, """
                CREATE KEYSPACE cluster_window WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                CREATE TABLE cluster_window.sales (shop text, item int, PRIMARY KEY (shop, item));
                """, new Ids(0));
        Path data = Files.writeString(folder.resolve("sales.csv"), "shop,item\na,1\na,2\nb,1\n");
        Path file = folder.resolve("shop.keywright.json");
        ProjectFile.write(
                file,
                Project.EMPTY
                        .withSchema(schema)
                        .withNewEntity(DataImport.entityOf(data))
                        .withFeed(schema.tables().get(0).id(), Feed.of("sales")));
        return file;
    }
}
