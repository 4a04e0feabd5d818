package keywright.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import keywright.design.edits.LayoutDesign;
import keywright.design.examples.Example;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkbenchTest {
    private static final Edit KEYS_ONLY = LayoutDesign.showKeysOnly(true);
    private static final Edit NO_QUERIES = new Edit("Delete queries", (project, ids) -> project.withQueries(List.of()));

    private final Queue<Runnable> pending = new ArrayDeque<>();
    private final Notices notices = new Notices();
    private final Background background = new Background(pending::add, pending::add, notices);
    private final Project example = Example.CLOUD_AUDIT.project();
    private final Workspace workspace =
            Workspace.untitled(example, new Resources(InstantSource.system(), Runnable::run));
    private final Workbench workbench = new Workbench(workspace, background, notices, pending::add);
    private final OpenQuestions questions = new OpenQuestions(workbench);

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void aChangeOfLayoutAndItsUndoingStartNoWork() {
        runAll();

        workbench.edit(KEYS_ONLY);

        assertThat(workbench.project().layout()).isNotEqualTo(example.layout());
        assertThat(background.jobs()).isEmpty();

        workbench.undo();

        assertThat(workbench.project()).isEqualTo(example);
        assertThat(background.jobs()).isEmpty();
        assertThat(questions.upToDateProperty().getValue()).isTrue();
    }

    @Test
    void aChangeOfLayoutLetsTheRunningReviewFinish() {
        workbench.edit(KEYS_ONLY);
        runAll();

        assertThat(workbench.review().project()).isEqualTo(example);
        assertThat(workbench.tableReviewProperty().getValue().tables()).isNotEmpty();
        assertThat(questions.upToDateProperty().getValue()).isTrue();
    }

    @Test
    void aChangeOfDesignIsReviewedEvenIfAChangeOfLayoutFollowsAtOnce() {
        runAll();
        assertThat(workbench.review().queries()).isNotEmpty();

        workspace.edit(NO_QUERIES);
        workspace.edit(KEYS_ONLY);
        runAll();

        assertThat(workbench.review().queries()).isEmpty();
    }

    private void runAll() {
        while (!pending.isEmpty()) {
            pending.remove().run();
        }
    }
}
