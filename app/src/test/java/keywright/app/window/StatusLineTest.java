package keywright.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.text.Text;
import keywright.app.ui.Notice;
import keywright.design.project.Project;
import org.junit.jupiter.api.Test;

class StatusLineTest extends WindowTest {
    @Test
    void aNoticeOfAnyLengthIsShownInFull() {
        open(Project.EMPTY);

        interact(() -> {
            Scene scene = stage().getScene();
            for (int words = 1; words <= 500; words += 2) {
                Notice notice = Notice.info("a ".repeat(words).strip());
                workbench().notices().show(notice);
                scene.getRoot().applyCss();
                scene.getRoot().layout();

                Text shown = (Text) scene.lookup(".notice > .label > .text");
                assertThat(shown.getText()).isEqualTo(notice.text());
                assertThat(shown.localToScene(shown.getLayoutBounds()).getMaxY())
                        .as("the foot of %d words", words)
                        .isLessThanOrEqualTo(scene.getHeight());
            }
        });
    }

    @Test
    void aJobDoesNotSqueezeANotice() {
        open(Project.EMPTY);
        interact(() -> stage().setWidth(stage().getMinWidth()));
        Node bar = node(() -> lookup(".status-bar"));
        double height = read(() -> bar.getLayoutBounds().getHeight());
        CompletableFuture<Void> finish = new CompletableFuture<>();

        interact(() -> {
            workbench().background().run("A job with a long title ".repeat(3), finish::join, () -> {});
            workbench()
                    .announceEdit(
                            Notice.info("Done: Bucket by hour.").offering("What the application must do", () -> {}));
        });
        awaitJob("A job");
        double busyHeight = read(() -> bar.getLayoutBounds().getHeight());
        finish.complete(null);

        assertThat(busyHeight).isEqualTo(height);
    }
}
