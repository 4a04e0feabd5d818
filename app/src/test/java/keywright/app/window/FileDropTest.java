package keywright.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import org.junit.jupiter.api.Test;

class FileDropTest extends WindowTest {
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

    /** The status bar stands in for a file manager. The headless toolkit fails on a drop that comes before any hover. */
    private void dropOnCanvas(List<File> files) {
        Node source = lookup(".status-bar").query();
        AtomicBoolean hovering = new AtomicBoolean();
        interact(() -> {
            source.setOnDragDetected(
                    event -> source.startDragAndDrop(TransferMode.COPY).setContent(Map.of(DataFormat.FILES, files)));
            stage().addEventFilter(DragEvent.DRAG_OVER, event -> hovering.set(true));
        });
        drag(source).moveBy(40, 0).moveTo(".designer").moveBy(20, 20);
        await("the files to hover over the window", hovering::get);
        drop();
    }
}
