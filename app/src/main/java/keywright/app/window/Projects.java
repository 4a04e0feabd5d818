package keywright.app.window;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import keywright.app.editor.ScriptTabs;
import keywright.app.ui.Action;
import keywright.app.ui.FileChoosers.Kind;
import keywright.app.ui.Frames;
import keywright.app.ui.Job;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.Notice.Offer;
import keywright.design.examples.Example;
import keywright.storage.project.ProjectPaths;
import keywright.workspace.FileKind;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Opens and closes projects. It never loses unsaved work without asking. */
final class Projects {
    private static final Kind ANYTHING = new Kind(
            "Projects, scripts and data",
            Stream.of(Saving.PROJECTS, ScriptTabs.FILES, Kind.DATA)
                    .flatMap(kind -> kind.patterns().stream())
                    .toList());

    private final Services services;
    private final WorkspaceOpener openings;
    private final Saving saving;
    private final ReadOnlyObjectWrapper<Optional<OpenProject>> current = new ReadOnlyObjectWrapper<>(Optional.empty());

    Projects(Services services, WorkspaceOpener openings) {
        this.services = services;
        this.openings = openings;
        saving = new Saving(services);
    }

    ObservableValue<Optional<OpenProject>> current() {
        return current.getReadOnlyProperty();
    }

    List<Action> actions() {
        List<Action> actions = new ArrayList<>();
        actions.add(
                Action.of(MenuSection.FILE_OPEN, "New project", this::create).withShortcut("Shortcut+N"));
        actions.add(
                Action.of(MenuSection.FILE_OPEN, "Open…", this::chooseAndOpen).withShortcut("Shortcut+O"));
        actions.add(Action.of(
                MenuSection.FILE_OPEN,
                "Open a folder…",
                () -> chooseFolderAndOpen("Open a repository, or a folder of data")));
        current.get().ifPresent(project -> actions.addAll(actionsOn(project)));
        for (Example example : Example.values()) {
            actions.add(Action.of(MenuSection.EXAMPLES, example.title(), () -> open(example)));
        }
        for (Path recent : services.preferences().recentProjects()) {
            actions.add(
                    Action.of(MenuSection.FILE_RECENT, "Open " + new ProjectPaths(recent).name(), () -> open(recent)));
        }
        return actions;
    }

    private List<Action> actionsOn(OpenProject project) {
        Runnable save = () -> {
            project.scripts().saveCurrentFile();
            saving.save(project, () -> {});
        };
        return List.of(
                Action.of(MenuSection.FILE_SAVE, "Save", save).withShortcut("Shortcut+S"),
                Action.of(MenuSection.FILE_SAVE, "Save as…", () -> saving.saveAs(project, () -> {}))
                        .withShortcut("Shortcut+Shift+S"),
                Action.of(MenuSection.FILE_IMPORT, "Import CQL…", this::chooseAndImport),
                Action.of(MenuSection.FILE_QUIT, "Close project", () -> leave(() -> close(() -> {}))));
    }

    void create() {
        leave(() -> show(openings.empty(ProjectView.MODEL)));
    }

    void open(Example example) {
        leave(() -> load("Opening the example", job -> openings.example(example)));
    }

    void chooseAndOpen() {
        services.dialogs()
                .files()
                .open("Open", ANYTHING, Saving.PROJECTS, ScriptTabs.FILES, Kind.DATA)
                .ifPresent(this::open);
    }

    /** Asks for a file of one kind, and makes a new project from it. */
    void chooseAndOpen(String title, Kind kind) {
        services.dialogs().files().open(title, kind).ifPresent(this::open);
    }

    /** Asks for a repository or a folder of data, and makes a new project from it. */
    void chooseFolderAndOpen(String title) {
        services.dialogs().files().folder(title).ifPresent(this::open);
    }

    /** Opens a project, or makes a new one from a script or a data file. */
    void open(Path file) {
        leave(() -> {
            boolean isOpen = current.get()
                    .flatMap(project -> project.workspace().paths())
                    .equals(Optional.of(new ProjectPaths(file)));
            if (isOpen) {
                close(() -> load(file));
            } else {
                load(file);
            }
        });
    }

    /** Takes files that were dropped on the window: a project is opened, and anything else joins the open one. */
    void take(List<Path> files) {
        Optional<Path> project = files.stream()
                .filter(file -> FileKind.of(file) == FileKind.PROJECT)
                .findFirst();
        if (project.isPresent()) {
            open(project.get());
        } else {
            if (current.get().isEmpty()) {
                show(openings.empty(ProjectView.TABLES));
            }
            Map<Boolean, List<Path>> fromNodes =
                    files.stream().collect(Collectors.partitioningBy(FileKind::isFromNode));
            addInTurn(
                    current.get().orElseThrow(),
                    requireNonNull(fromNodes.get(false)),
                    requireNonNull(fromNodes.get(true)));
        }
    }

    /** Offers to bring back what crashes have left of projects that had no file. */
    void offerRecovery() {
        Recovery recovery = openings.recovery();
        for (Path orphan : recovery.leftByCrashes()) {
            services.notices()
                    .show(Notice.warning("Keywright did not close properly. It has kept the design of "
                                    + Recovery.projectIn(orphan) + ", which was never saved.")
                            .offering(
                                    "Recover", () -> leave(() -> load("Recovering", job -> openings.recovered(orphan))))
                            .offering("Discard", () -> recovery.discard(orphan)));
        }
    }

    /** Looks whether the project's file, its data files or its open scripts have been changed by something else. */
    void lookAtDisk() {
        current.get().ifPresent(project -> {
            project.scripts().lookAtDisk();
            Workspace workspace = project.workspace();
            Function<Job, Boolean> look = job -> {
                workspace.refreshData();
                return workspace.changedOnDisk();
            };
            services.background().run("Looking for changed files", look, changed -> {
                if (changed) {
                    services.notices()
                            .show(Notice.warning("The file of " + project.name() + " has changed on disk.")
                                    .offering("Reload", () -> reload(project)));
                }
            });
        });
    }

    /** Calls back once the user has saved or discarded whatever is unsaved. */
    void leave(Runnable then) {
        current.get()
                .ifPresentOrElse(project -> project.scripts().settleFiles(() -> saving.settle(project, then)), then);
    }

    /** Closes the open project without asking, and goes on when its files are free. */
    void close(Runnable then) {
        Optional<OpenProject> closing = current.get();
        current.set(Optional.empty());
        closing.ifPresentOrElse(
                project -> project.close(then), () -> services.background().cancelAll(then));
    }

    void show(OpenedWorkspace opened) {
        current.get().ifPresent(project -> project.close(() -> {}));
        opened.workspace().paths().ifPresent(paths -> services.preferences().addRecentProject(paths.file()));
        // A project is drawn before it is analysed: on few cores, doing both at once would delay both.
        Frames.afterNext(services.background().holdBack());
        OpenProject project = new OpenProject(opened, services);
        current.set(Optional.of(project));
        opened.welcome().accept(project);
    }

    private void reload(OpenProject project) {
        Path file = project.workspace().paths().orElseThrow().file();
        Runnable reload = () -> close(() -> load(file));
        if (project.workspace().isModified()) {
            services.dialogs()
                    .ask(
                            "Reload " + project.name() + "?",
                            "Your changes since the last save will be lost.",
                            List.of(new Offer("Reload", reload)));
        } else {
            reload.run();
        }
    }

    /** File choosers then start inside what was opened if it is a repository, and otherwise beside it. */
    private void load(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        boolean isRepository = Files.isDirectory(whole) && FileKind.of(whole) == FileKind.SCRIPT;
        Optional.ofNullable(isRepository ? whole : whole.getParent())
                .ifPresent(services.dialogs().files()::startIn);
        load("Opening " + file.getFileName(), job -> openings.file(file, this::open));
    }

    /** A workspace that arrives after the user has cancelled is closed, or it would hold its files for good. */
    private void load(String title, Function<Job, OpenedWorkspace> opening) {
        AtomicReference<@Nullable OpenedWorkspace> unclaimed = new AtomicReference<>();
        Function<Job, OpenedWorkspace> work = job -> {
            OpenedWorkspace opened = opening.apply(job);
            unclaimed.set(opened);
            return opened;
        };

        Consumer<OpenedWorkspace> claim = opened -> {
            unclaimed.set(null);
            show(opened);
        };
        // The user has already answered about unsaved work, so further edits are blocked while the next project loads.
        Optional<OpenProject> leaving = current.get();
        leaving.ifPresent(project -> project.root().setDisable(true));
        services.background().run(title, work, claim).whenEnded(() -> {
            leaving.ifPresent(project -> project.root().setDisable(false));
            Optional.ofNullable(unclaimed.get())
                    .ifPresent(opened -> opened.workspace().close());
        });
    }

    private void chooseAndImport() {
        services.dialogs().files().open("Import CQL", ScriptTabs.FILES).ifPresent(file -> take(List.of(file)));
    }

    /** Logs come last, since they need the tables, and together, since their rates add up. */
    private void addInTurn(OpenProject project, List<Path> files, List<Path> logs) {
        if (files.isEmpty()) {
            if (!logs.isEmpty()) {
                project.read(logs, () -> {});
            }
            return;
        }
        Path file = files.get(0);
        if (FileKind.of(file) == FileKind.DATA) {
            project.addData(file);
            addInTurn(project, files.subList(1, files.size()), logs);
        } else {
            project.read(List.of(file), () -> addInTurn(project, files.subList(1, files.size()), logs));
        }
    }
}
