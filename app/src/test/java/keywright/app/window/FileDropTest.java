package keywright.app.window;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FileDropTest extends WindowTest {
    /**
     * Monocle, the headless toolkit, remembers the window of a plain mouse drag until a drag and drop ends. It would tell
     * the closed window of an earlier test that the files have left it, and fail because they never entered.
     */
    @BeforeEach
    void forgetEarlierDrags() throws ReflectiveOperationException {
        Class<?> mouseInput = Class.forName("com.sun.glass.ui.monocle.MouseInput");
        Field instance = mouseInput.getDeclaredField("instance");
        Field dragView = mouseInput.getDeclaredField("dragView");
        AccessibleObject.setAccessible(new Field[] {instance, dragView}, true);
        read(() -> {
            dragView.set(instance.get(null), null);
            return true;
        });
    }

    @Test
    void droppedFilesJoinTheOpenProject() throws IOException {
        open(Project.EMPTY);
        File script = Files.writeString(folder.resolve("shop.cql"), "CREATE TABLE shop.carts (id int PRIMARY KEY);")
                .toFile();
        File data = Files.writeString(folder.resolve("sales.csv"), "Shop,Total\nnorth,3\n")
                .toFile();

        dropOnCanvas(List.of(script, data));

        awaitText("#navigator", "sales");
        assertThat(project().schema().tables())
                .extracting(Table::qualifiedName)
                .containsExactly("shop.carts", "shop.sales");
    }

    @Test
    void everyWriteOfALongScriptReachesTheEditor() throws IOException {
        open(Project.EMPTY);
        String inserts = IntStream.rangeClosed(1, 20_001)
                .mapToObj(id -> "INSERT INTO s.t (k) VALUES (" + id + ");\n")
                .collect(joining());
        Path script =
                Files.writeString(folder.resolve("rows.cql"), "CREATE TABLE s.t (k int PRIMARY KEY);\n" + inserts);

        dropOnCanvas(List.of(script.toFile()));

        awaitText("#scripts", "From rows.cql");
        assertThat(scriptText().endsWith(inserts)).isTrue();
    }

    @Test
    void writesThatTheEditorCannotHoldAreRefusedAsAWhole() throws IOException {
        open(Project.EMPTY);
        String insert = "INSERT INTO s.t (k, v) VALUES (1, '" + "x".repeat(100_000) + "');\n";
        Path script = Files.writeString(
                folder.resolve("rows.cql"), "CREATE TABLE s.t (k int PRIMARY KEY, v text);\n" + insert.repeat(220));

        dropOnCanvas(List.of(script.toFile()));

        awaitText(".notices", "none of its 220 writes");
        assertThat(project().schema().tables()).extracting(Table::qualifiedName).containsExactly("s.t");
        assertThat(textIn("#scripts")).doesNotContain("rows.cql");
    }

    @Test
    void aFileThatIsDroppedOnAnEntityMeasuresIt() throws IOException {
        open(Project.EMPTY.withNewEntity(Entity.named("sale")));
        File data = Files.writeString(folder.resolve("2026.csv"), "Shop,Total\nnorth,3\n")
                .toFile();

        dropOn(text(".diagram", "No table yet"), List.of(data));

        awaitText("#entity", "2026.csv holds");
        assertThat(project().entities()).map(Entity::name).containsExactly("sale");
        assertThat(project().schema().tables()).isEmpty();
    }

    private void dropOnCanvas(List<File> files) {
        dropOn(lookup(".designer").query(), files);
    }

    /** The status bar stands in for a file manager. The headless toolkit fails on a drop that comes before any hover. */
    private void dropOn(Node target, List<File> files) {
        Node source = lookup(".status-bar").query();
        AtomicBoolean hovering = new AtomicBoolean();
        interact(() -> {
            source.setOnDragDetected(
                    event -> source.startDragAndDrop(TransferMode.COPY).setContent(Map.of(DataFormat.FILES, files)));
            stage().addEventFilter(DragEvent.DRAG_OVER, event -> hovering.set(true));
        });
        drag(source).moveBy(40, 0).moveTo(target).moveBy(20, 2);
        await("the files to hover over the window", hovering::get);
        drop();
    }
}
