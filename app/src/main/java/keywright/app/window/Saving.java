package keywright.app.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keywright.app.ui.FileChoosers.Kind;
import keywright.app.ui.Notice.Offer;
import keywright.storage.project.ProjectPaths;
import keywright.workspace.Workspace;

/** Saves a project. Each method calls back once the save has succeeded, and not if it fails or the user cancels. */
record Saving(Services services) {
    static final Kind PROJECTS = Kind.of("Keywright projects", "*" + ProjectPaths.SUFFIX);

    /** Asks whether to save, if anything would be lost. */
    void settle(OpenProject project, Runnable then) {
        if (!project.workspace().isModified()) {
            then.run();
            return;
        }
        services.dialogs()
                .ask(
                        "Save " + project.name() + "?",
                        "The project has changes that are not saved.",
                        List.of(new Offer("Save", () -> save(project, then)), new Offer("Don't save", then)));
    }

    void save(OpenProject project, Runnable then) {
        Workspace workspace = project.workspace();
        if (workspace.paths().isEmpty()) {
            saveAs(project, then);
        } else if (workspace.changedOnDisk()) {
            services.dialogs()
                    .askAboutChangedFile(
                            workspace.paths().get().file(),
                            () -> saveAs(project, then),
                            () -> write(project, workspace::overwrite, then));
        } else {
            write(project, workspace::save, then);
        }
    }

    void saveAs(OpenProject project, Runnable then) {
        services.dialogs()
                .files()
                .save("Save the project", project.name() + ProjectPaths.SUFFIX, PROJECTS)
                .ifPresent(chosen -> saveTo(chosen, project, then));
    }

    /** The chooser has asked about a file of the typed name, but not about that name with the suffix, or rows alone. */
    private void saveTo(Path chosen, OpenProject project, Runnable then) {
        ProjectPaths target = ProjectPaths.named(chosen);
        Path file = target.file();
        Runnable write = () -> write(project, () -> project.workspace().saveAs(file), then);
        if (!target.isTaken() || (ProjectPaths.isProject(chosen) && Files.exists(file))) {
            write.run();
        } else {
            services.dialogs()
                    .ask(
                            "Replace " + file.getFileName() + "?",
                            "That project and its rows will be replaced by this one.",
                            List.of(new Offer("Replace", write)));
        }
    }

    private void write(OpenProject project, Runnable writing, Runnable then) {
        services.background().run("Saving", writing, () -> {
            project.workspace()
                    .paths()
                    .ifPresent(paths -> services.preferences().addRecentProject(paths.file()));
            services.preferences().save();
            then.run();
        });
    }
}
