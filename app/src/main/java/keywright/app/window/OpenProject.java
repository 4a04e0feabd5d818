package keywright.app.window;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import keywright.app.editor.Draft;
import keywright.app.editor.ScriptTabs;
import keywright.app.ui.Action;
import keywright.app.ui.Frames;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.OpenQuestions;
import keywright.app.ui.Workbench;
import keywright.design.project.UndoHistory;
import keywright.storage.project.ProjectPaths;
import keywright.workspace.Workspace;

/** A workspace with the panes that show it. */
final class OpenProject {
    /** What Windows users press. An action has room for one shortcut. */
    private static final KeyCombination OTHER_REDO = KeyCombination.valueOf("Ctrl+Y");

    private final Services services;
    private final Workspace workspace;
    private final String untitledName;
    private final Workbench workbench;
    private final ProjectTools tools;
    private final ViewStack views;
    private final Autosave autosave;

    OpenProject(OpenedWorkspace opened, Services services) {
        this.services = services;
        workspace = opened.workspace();
        untitledName = opened.untitledName();
        workbench = new Workbench(workspace, services.background(), services.notices(), Frames::afterNext);

        tools = new ProjectTools(workbench, services, file -> read(List.of(file), () -> {}));
        views = new ViewStack(tools, opened.firstView());
        views.root().addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (OTHER_REDO.match(key)) {
                workbench.redo();
            }
        });
        List<Draft> restored = draftFile().read();
        autosave = new Autosave(workbench, this::draftFile, restored, tools::drafts);
        restored.forEach(scripts()::restore);
    }

    Workbench workbench() {
        return workbench;
    }

    Workspace workspace() {
        return workspace;
    }

    /** The scripts, with their editor unfolded. */
    ScriptTabs scriptsOnShow() {
        tools.editorWanted.set(true);
        return scripts();
    }

    ScriptTabs scripts() {
        return tools.editor.scripts();
    }

    /** Adds what an application's folder or file holds, in the background, and then goes on. */
    void read(List<Path> files, Runnable then) {
        services.background()
                .run("Reading " + files.get(0).getFileName(), job -> ScriptImport.add(files, workspace), welcome -> {
                    welcome.accept(this);
                    then.run();
                });
    }

    void addData(Path file) {
        tools.data.importFile(file);
    }

    Node root() {
        return views.root();
    }

    OpenQuestions questions() {
        return tools.questions;
    }

    ViewStack views() {
        return views;
    }

    /** The control that says where statements run. */
    Node runOn() {
        return tools.clusters.root();
    }

    String name() {
        return workspace.paths().map(ProjectPaths::name).orElse(untitledName);
    }

    ObservableValue<String> nameProperty() {
        return workbench.snapshotProperty().map(snapshot -> name());
    }

    List<Action> actions() {
        List<Action> actions = new ArrayList<>();
        actions.add(
                historyAction("Undo", workbench::undo, UndoHistory::undoLabel).withShortcut("Shortcut+Z"));
        actions.add(
                historyAction("Redo", workbench::redo, UndoHistory::redoLabel).withShortcut("Shortcut+Shift+Z"));
        actions.addAll(views.actions());
        actions.addAll(tools.actions());
        return actions;
    }

    /** Shows a summary, and offers the remarks behind it. A single remark is shown itself. */
    void tell(String summary, List<String> remarks) {
        services.notices()
                .show(
                        remarks.size() == 1
                                ? Notice.warning(remarks.get(0))
                                : Notice.warning(summary).offering("Show", () -> showRemarks(summary, remarks)));
    }

    void showRemarks(String summary, List<String> remarks) {
        services.dialogs().showText(summary, String.join("\n\n", remarks));
    }

    /** Takes the panes down at once, and goes on when the project's work has ended and its files are free. */
    void close(Runnable then) {
        Runnable keepDrafts = autosave.stop();
        views.close();
        tools.close();
        workbench.close();
        services.background().cancelAll(() -> {
            try (workspace) {
                keepDrafts.run();
            } catch (RuntimeException failure) {
                services.notices().failed(failure);
            }
            then.run();
        });
    }

    private DraftFile draftFile() {
        return services.folder()
                .drafts(workspace.paths().map(paths -> paths.file().toString()).orElse(untitledName));
    }

    private Action historyAction(String verb, Runnable effect, Function<UndoHistory, Optional<String>> step) {
        ObservableValue<Optional<String>> label = workbench.historyProperty().map(step);
        return Action.of(MenuSection.EDIT_HISTORY, verb, effect)
                .withLabel(
                        label.map(edit -> edit.map(text -> verb + ": " + text).orElse(verb)))
                .enabledWhen(label.map(Optional::isPresent));
    }
}
