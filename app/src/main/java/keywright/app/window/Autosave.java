package keywright.app.window;

import java.util.List;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;
import keywright.app.editor.Draft;
import keywright.app.ui.Workbench;
import keywright.design.project.Project;

/** Every second or so, puts unsaved edits and what was typed in the editor where they would survive a crash. */
final class Autosave {
    private static final Duration INTERVAL = Duration.seconds(1.5);

    private record Work(Project project, DraftFile file, List<Draft> drafts) {}

    private final Workbench workbench;
    private final Supplier<DraftFile> file;
    private final Supplier<List<Draft>> drafts;
    private final Timeline beat = new Timeline(new KeyFrame(INTERVAL, event -> keep()));
    private Work kept;
    private volatile Work written;
    private boolean keeping;

    Autosave(Workbench workbench, Supplier<DraftFile> file, List<Draft> restored, Supplier<List<Draft>> drafts) {
        this.workbench = workbench;
        this.file = file;
        this.drafts = drafts;
        kept = new Work(Project.EMPTY, file.get(), restored);
        written = kept;
        beat.setCycleCount(Animation.INDEFINITE);
        beat.play();
    }

    /**
     * Stops autosaving. Returns a callback that saves the editor's tabs as they are now, to be run when other work has
     * ended.
     */
    Runnable stop() {
        beat.stop();
        Work now = now();
        return () -> writeDrafts(now);
    }

    private Work now() {
        return new Work(workbench.project(), file.get(), drafts.get());
    }

    private void keep() {
        Work now = now();
        if (keeping || now.equals(kept)) {
            return;
        }
        kept = now;
        keeping = true;
        Runnable write = () -> {
            workbench.workspace().commit();
            writeDrafts(now);
        };
        workbench.background().run("Keeping unsaved work", write, () -> {}).whenEnded(() -> keeping = false);
    }

    /** When a project that had no file gets one, its tabs move with it. */
    private void writeDrafts(Work now) {
        Work last = written;
        now.file().replace(last.drafts(), now.drafts());
        if (!last.file().equals(now.file())) {
            last.file().replace(last.drafts(), List.of());
        }
        written = now;
    }
}
