package keywright.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import keywright.storage.project.ProjectPaths;
import org.junit.jupiter.api.Test;

class ProjectsTest extends WindowTest {
    private static final String SHOP = """
            CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE shop.carts (id int PRIMARY KEY);
            """;

    @Test
    void theStartScreenOpensARepositoryOrADataFileAndFilesAreThenSavedThere() throws IOException {
        Path repository = Files.createDirectory(folder.resolve("shop"));
        Files.writeString(repository.resolve("schema.cql"), SHOP);
        launch(null);
        willChoose(repository);
        clickOn(text(".start-screen", "Repository…"));
        awaitText("#navigator", "carts");
        assertThat(choosersFolder()).isEqualTo(repository);
        closeWindow();

        launch(null);
        willChoose(Files.writeString(folder.resolve("visits.csv"), "page,seconds\nhome,3\n"));
        clickOn(text(".start-screen", "Data file…"));
        awaitText("#navigator", "visits");
        assertThat(choosersFolder()).isEqualTo(folder);
    }

    @Test
    void theStartScreenBeginsAProjectAndListsItOnceItIsSaved() {
        launch(null);
        clickOn(text(".start-screen", "New project"));
        awaitText(".window", "Describe your application");
        command("Go to Tables");
        run(SHOP + "INSERT INTO shop.carts (id) VALUES (42);");
        saveAs("mine");
        closeWindow();
        launch(null);

        clickOn(text(".start-screen", "mine"));
        awaitText("#navigator", "carts");
        run("SELECT * FROM carts;");
        assertThat(textIn("#rows").lines()).contains("42");
    }

    @Test
    void leavingUnsavedWorkAsksFirstAndOnlyAnAnswerLetsItGo() {
        open(Project.EMPTY);
        run(SHOP);

        push(KeyCode.SHORTCUT, KeyCode.N);
        answer("Cancel");
        push(KeyCode.SHORTCUT, KeyCode.Q);
        answer("Save");
        assertThat(tables()).as("after the file chooser was cancelled").containsExactly("shop.carts");

        push(KeyCode.SHORTCUT, KeyCode.N);
        answer("Don't save");
        assertThat(project()).isEqualTo(Project.EMPTY);
    }

    @Test
    void aDamagedProjectIsReportedAndTheOpenOneStays() throws IOException {
        open(SHOP);
        willChoose(Files.writeString(folder.resolve("bad.keywright.json"), "{\n\"formatVersion\": 1,,"));

        push(KeyCode.SHORTCUT, KeyCode.O);

        awaitText(".notices", "line 2");
        assertThat(tables()).containsExactly("shop.carts");
    }

    @Test
    void aScriptIsImportedWithItsWritesLeftInTheEditor() throws IOException {
        launch(Files.writeString(folder.resolve("shop.cql"), SHOP + "INSERT INTO shop.carts (id) VALUES (1);"));

        assertThat(tables()).containsExactly("shop.carts");
        assertThat(scriptText()).contains("INSERT").doesNotContain("CREATE");
    }

    @Test
    void aFileThatChangedOnDiskIsOfferedForReloadAndNeverOverwrittenUnasked() throws IOException {
        open(SHOP);
        Path file = saveAs("shop");
        Files.writeString(file, Files.readString(file).replace("carts", "baskets"));
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));

        push(KeyCode.SHORTCUT, KeyCode.S);
        answer("Cancel");
        interact(() -> window().projects().lookAtDisk());
        clickOn(text(".notices", "Reload"));

        awaitText("#navigator", "baskets");
    }

    @Test
    void aScriptThatChangedOnDiskIsNotOverwrittenUnaskedAndCanBeReloaded() throws IOException {
        Path file = Files.writeString(folder.resolve("reads.cql"), "-- first");
        open(SHOP);
        willChoose(file);
        command("Open script");
        awaitText("#scripts", "reads.cql");
        script("-- mine");
        Files.writeString(file, "-- theirs");

        command("Save script");
        answer("Cancel");
        assertThat(file).hasContent("-- theirs");

        interact(() -> window().projects().lookAtDisk());
        clickOn(text(".notice", "Reload"));
        await("their text", () -> scriptText().equals("-- theirs"));

        script("-- ours");
        command("Save script");
        awaitIdle();
        assertThat(file).hasContent("-- ours");
    }

    @Test
    void saveAsAsksBeforeItReplacesRowsWhoseProjectFileIsAway() throws IOException {
        open(SHOP);
        ProjectPaths other = new ProjectPaths(folder.resolve("other.keywright.json"));
        Path rows = Files.writeString(Files.createDirectory(other.data()).resolve("rows.mv"), "theirs");

        willChoose(other.file());
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        answer("Cancel");
        awaitIdle();

        assertThat(rows).hasContent("theirs");
        assertThat(other.file()).doesNotExist();
    }

    @Test
    void aScriptIsNotSavedOverTheProject() throws IOException {
        open(SHOP);
        Path file = saveAs("shop");
        script("-- mine");

        willChoose(file);
        command("Save script");

        awaitText(".notices", "would be overwritten");
        assertThat(file).content().contains("carts");
    }

    @Test
    void aDesignThatWasNeverSavedIsOfferedBackAfterACrash() throws IOException {
        open(Project.EMPTY);
        push(KeyCode.SHORTCUT, KeyCode.N);
        command("Go to Tables");
        run(SHOP);
        await(
                "the table to be kept",
                () -> !unsavedFiles().isEmpty()
                        && Files.readString(unsavedFiles().get(0)).contains("carts"));
        Path kept = unsavedFiles().get(0);
        Files.copy(
                kept, kept.resolveSibling("unsaved-" + ProcessHandle.current().pid() + "-1-ab-crashed.json"));
        closeWindow();

        launch(Files.writeString(folder.resolve("empty.cql"), ""));
        clickOn(text(".notices", "Recover"));

        awaitText("#navigator", "carts");
        await("the recovered project", () -> stage().getTitle().startsWith("crashed"));
        awaitText(".status-bar", "Unsaved changes");
        saveAs("recovered");
        assertThat(unsavedFiles()).isEmpty();
    }

    private List<Path> unsavedFiles() throws IOException {
        try (Stream<Path> files = Files.list(configuration())) {
            return files.filter(file -> file.getFileName().toString().startsWith("unsaved-"))
                    .toList();
        }
    }

    private Path saveAs(String name) {
        willChoose(folder.resolve(name));
        push(KeyCode.SHORTCUT, KeyCode.S);
        awaitText(".status-bar", "Saved");
        awaitIdle();
        return folder.resolve(name + ".keywright.json");
    }

    private List<String> tables() {
        return project().schema().tables().stream().map(Table::qualifiedName).toList();
    }
}
