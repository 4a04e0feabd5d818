package keywright.app.canvas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import keywright.app.ui.Action;
import keywright.app.ui.Background;
import keywright.app.ui.FileChoosers;
import keywright.app.ui.Job;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.design.diagram.SavedLayout;
import keywright.workspace.Snapshot;

/** Saves the whole diagram as a picture. */
final class Exports {
    private final CanvasModel board;
    private final Node canvas;
    private final FileChoosers files;

    Exports(CanvasModel board, Node canvas, FileChoosers files) {
        this.board = board;
        this.canvas = canvas;
        this.files = files;
    }

    List<Action> all() {
        ObservableValue<Boolean> any =
                board.diagramProperty().map(diagram -> diagram.bounds().isPresent());
        return List.of(
                Action.of(MenuSection.FILE_EXPORT, "Export diagram as SVG…", this::exportSvg)
                        .enabledWhen(any),
                Action.of(MenuSection.FILE_EXPORT, "Export diagram as PNG…", this::exportPng)
                        .enabledWhen(any));
    }

    /** The whole design, with this canvas's cards where they are shown. */
    private void exportSvg() {
        Snapshot shown = board.workbench().snapshot().after(SavedLayout.of(board.diagram(), "Export"));
        choose("svg").ifPresent(file -> save(file, job -> shown.svg(job::report).getBytes(UTF_8)));
    }

    /** In the window's present theme. */
    private void exportPng() {
        PngExport photograph = new PngExport(board.diagram(), canvas.getScene().getStylesheets());
        Background background = board.workbench().background();
        choose("png").ifPresent(file -> save(file, job -> photograph.png(background::publish, job::report)));
    }

    private Optional<Path> choose(String extension) {
        String format = extension.toUpperCase(Locale.ROOT);
        return files.save(
                "Export diagram as " + format,
                "diagram." + extension,
                FileChoosers.Kind.of(format + " picture", "*." + extension));
    }

    private void save(Path file, Function<Job, byte[]> content) {
        Workbench workbench = board.workbench();
        workbench.write(
                file, content, () -> workbench.notices().show(Notice.info("Exported the diagram to " + file + ".")));
    }
}
