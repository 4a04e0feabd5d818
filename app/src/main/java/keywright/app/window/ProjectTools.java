package keywright.app.window;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import keywright.app.cluster.ClusterCommands;
import keywright.app.data.DataCommands;
import keywright.app.editor.Draft;
import keywright.app.editor.EditorPane;
import keywright.app.editor.SchemaPane;
import keywright.app.findings.FindingSettings;
import keywright.app.migration.MigrationActions;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FileChoosers;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.OpenQuestions;
import keywright.app.ui.Workbench;
import keywright.network.cluster.SystemKeyring;
import keywright.workspace.FileKind;

/** What lives as long as a project is open, whichever view is on show. Views are built from it. */
final class ProjectTools implements AutoCloseable {
    final Workbench workbench;
    final Dialogs dialogs;
    final Preferences preferences;
    final ClusterCommands clusters;
    final EditorPane editor;
    final SchemaPane schema;
    final DataCommands data;
    final OpenQuestions questions;

    /** The actions that read an application's files. */
    final List<Action> reading;

    /** Set by whoever opens a script. The view that holds the editor then unfolds it, even if it is built later. */
    final BooleanProperty editorWanted = new SimpleBooleanProperty();

    private final List<Action> actions;

    /** @param reader adds an application's folder or file to the project */
    ProjectTools(Workbench workbench, Services services, Consumer<Path> reader) {
        this.workbench = workbench;
        dialogs = services.dialogs();
        preferences = services.preferences();
        clusters = new ClusterCommands(workbench, dialogs, services.folder().connections(), new SystemKeyring());
        editor = new EditorPane(workbench, dialogs, clusters.liveProperty());
        schema = new SchemaPane(workbench, dialogs);
        data = new DataCommands(workbench, dialogs);
        questions = new OpenQuestions(workbench);
        reading = List.of(
                Action.of(
                        MenuSection.FILE_IMPORT,
                        "Read source code…",
                        () -> dialogs.files().folder("Read source code").ifPresent(reader)),
                Action.of(
                        MenuSection.FILE_IMPORT,
                        "Read a query log…",
                        () -> dialogs.files()
                                .open("Read a log, or the output of nodetool", FileChoosers.Kind.of("All files", "*"))
                                .ifPresent(file -> readLog(file, reader))));
        actions = Stream.of(
                        reading,
                        FindingSettings.actions(workbench, dialogs),
                        clusters.actions(),
                        data.actions(),
                        new MigrationActions(workbench, dialogs).actions())
                .flatMap(List::stream)
                .toList();
    }

    private void readLog(Path file, Consumer<Path> reader) {
        if (FileKind.isFromNode(file)) {
            reader.accept(file);
        } else {
            workbench
                    .notices()
                    .show(
                            Notice.warning(
                                    file.getFileName()
                                            + " is no audit log, and no output of fqltool dump, nodetool tablestats or nodetool tablehistograms."));
        }
    }

    /** The actions that every view offers. */
    List<Action> actions() {
        return actions;
    }

    /** What was typed in the panes and is in no file. */
    List<Draft> drafts() {
        return Stream.concat(editor.scripts().drafts().stream(), schema.draft().stream())
                .toList();
    }

    @Override
    public void close() {
        clusters.close();
        editor.close();
        schema.close();
        data.close();
        questions.close();
    }
}
