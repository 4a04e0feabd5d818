package keywright.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import keywright.analysis.partition.TableAnalysis;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import org.junit.jupiter.api.Test;

/** From a file of records to a saved design, as a new user goes. */
class JourneyTest extends WindowTest {
    private static final int RECORDS = 4_000;

    @Test
    void aSkewedKeyIsSeenMendedQueriedSavedAndReopened() throws IOException {
        open(Project.EMPTY);
        willChoose(strikes());
        push(KeyCode.SHORTCUT, KeyCode.O);
        awaitText("#navigator", "4,000");

        dragColumn("state", "PARTITION KEY");
        awaitText("#skew", "Texas");
        dragColumn("report", "CLUSTERING");
        awaitText("#findings", "Texas");
        assertThat(heaviestShare()).isGreaterThan(0.3);

        dragColumn("airport", "PARTITION KEY");
        assertThat(table().partitionKey())
                .extracting(column -> column.name().text())
                .containsExactlyInAnyOrder("state", "airport");
        assertThat(heaviestShare()).isLessThan(0.02);
        assertThat(textIn("#findings")).doesNotContain("Texas");

        run("SELECT * FROM strikes WHERE cost = 7 ALLOW FILTERING;");
        assertThat(textIn(".report"))
                .contains("Access\nFull scan", "Rows read\n4,000", "Returned\n40", "Hit rate\n1%", "row by row");

        willChoose(folder.resolve("design.keywright.json"));
        push(KeyCode.SHORTCUT, KeyCode.S);
        awaitText(".status-bar", "Saved");
        Project saved = project();
        closeWindow();
        launch(folder.resolve("design.keywright.json"));

        assertThat(project()).isEqualTo(saved);
        assertThat(heaviestShare()).isLessThan(0.02);
        assertThat(scriptText()).contains("ALLOW FILTERING");
    }

    /** A third of the records are from Texas, and one in a hundred has each cost. */
    private Path strikes() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder csv = new StringBuilder("Report,State,Airport,Cost\n");
        for (int report = 0; report < RECORDS; report++) {
            String state = report % 3 == 0 ? "Texas" : "State " + random.nextInt(30);
            csv.append(report + "," + state + ",Field " + random.nextInt(200) + "," + report % 100 + "\n");
        }
        return Files.writeString(folder.resolve("strikes.csv"), csv);
    }

    private void dragColumn(String column, String zone) {
        awaitIdle();
        Point2D from = point(text(".designer", column)).query();
        Point2D to = point(text(".designer", zone)).query().add(40, 12);
        drag(from).dropTo(to);
        awaitIdle();
    }

    private Table table() {
        return project().schema().tables().get(0);
    }

    private double heaviestShare() {
        Table table = table();
        TableAnalysis analysis =
                read(() -> workbench().review().analysis(table.id())).orElseThrow();
        return (double) analysis.largest().get(0).rows() / RECORDS;
    }
}
