package keywright.workspace;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.project.UndoHistory;
import keywright.design.project.file.ProjectFile;
import keywright.design.proposal.ModelProposal;
import keywright.engine.execute.Engine;
import keywright.engine.rows.WrittenRows;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.storage.StorageException;
import keywright.storage.project.ProjectLock;
import keywright.storage.project.ProjectPaths;
import keywright.storage.store.Store;
import keywright.storage.store.StoreContents;
import org.jspecify.annotations.Nullable;

/**
 * An open project. Any thread may use it. Editing, undoing and taking a {@link Snapshot} are quick; whatever touches the
 * disk or the engine may not be. Trouble with files is a {@link StorageException}.
 */
public final class Workspace implements AutoCloseable {
    private static final Duration COMMAND_PATIENCE = Duration.ofSeconds(10);

    private final Store store;
    private final WrittenRows written;
    private final Ids ids = Ids.unique();
    private final Engine engine;
    private final EditedProject edited;
    private final LoadedData data;
    private final AnalysisCache analyses;
    private final ProjectEngine designed;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final AtomicLong revision = new AtomicLong();
    private volatile ProjectStorage home;
    private volatile StoreContents committed;

    private Workspace(ProjectStorage home, Store store, Resources resources) {
        this.home = home;
        this.store = store;
        committed = store.contents();
        written = new WrittenRows(store);
        engine = new Engine(written, ids, resources.clock());
        data = new LoadedData(resources);
        analyses = new AnalysisCache(data, resources.workers());
        edited = new EditedProject(home.saved(), ids, this::follow);
        designed = new ProjectEngine(engine, edited, data);
    }

    /** A project that has no file yet. Its rows are kept in memory until it is saved. */
    public static Workspace untitled(Project project, Resources resources) {
        return new Workspace(ProjectStorage.untitled(project), Store.inMemory(), resources);
    }

    /** Opens a project's file, and keeps other processes from writing its rows. Commands may still change the file. */
    public static Workspace open(Path file, Resources resources) {
        return load(new ProjectPaths(file), null, resources);
    }

    /** Opens a project for a command that changes it. Such commands take turns: this waits a while for its own. */
    public static Workspace openForCommand(Path file, Resources resources) {
        ProjectPaths paths = new ProjectPaths(file);
        ProjectLock turn = ProjectLock.forChanging(paths, COMMAND_PATIENCE);
        try {
            return load(paths, turn, resources);
        } catch (RuntimeException e) {
            turn.close();
            throw e;
        }
    }

    /**
     * Writes an empty project if there is none, and says whether it did. It does not if the data folder exists: the
     * project's file was then probably lost, and an empty one would hide that.
     */
    public static boolean start(ProjectPaths paths) {
        ProjectLock turn = ProjectLock.forChanging(paths, COMMAND_PATIENCE);
        try (turn) {
            boolean isNew = !paths.isTaken();
            if (isNew) {
                ProjectFile.write(paths.file(), Project.EMPTY);
            }
            return isNew;
        }
    }

    private static Workspace load(ProjectPaths paths, @Nullable ProjectLock turn, Resources resources) {
        Store store = Store.open(paths.data());
        try {
            return new Workspace(ProjectStorage.open(paths, turn), store, resources);
        } catch (RuntimeException e) {
            store.close();
            throw e;
        }
    }

    /** A copy in memory of a project and its rows. The files are neither held nor changed. */
    public static Workspace copyOf(Path file, Resources resources) {
        ProjectPaths paths = new ProjectPaths(file);
        Store store = Store.openReadOnly(paths.data());
        return new Workspace(
                ProjectStorage.untitled(
                        ModelProposal.completing(ProjectFile.read(paths.file()).project())),
                store,
                resources);
    }

    public UndoHistory history() {
        return edited.history();
    }

    public Project project() {
        return edited.current();
    }

    /** Makes an edit as one undo step, or throws a {@link Refusal}. */
    public void edit(Edit edit) {
        edited.edit(edit);
    }

    public void undo() {
        edited.move(UndoHistory::undone);
    }

    public void redo() {
        edited.move(UndoHistory::redone);
    }

    private void follow(Project before, Project after) {
        data.forgetRemoved(before.entities(), after.entities());
        after.feeds().keySet().stream()
                .filter(table -> written.snapshot().isTruncated(table) && isFedAnew(table, before, after))
                .forEach(written::restoreBase);
        if (!before.hasSameDesignAs(after)) {
            revision.incrementAndGet();
        }
        listeners.forEach(Runnable::run);
    }

    /** A truncated table shows base rows again once it is given other records. */
    private static boolean isFedAnew(TableId table, Project before, Project after) {
        Optional<Entity> now = after.entityOf(table);
        return before.schema().table(table).isPresent()
                && before.entityOf(table)
                        .filter(old -> now.filter(old::hasSameRecordsAs).isPresent())
                        .isEmpty();
    }

    /** The listener is called, on whichever thread caused it, when the project, its rows, its data or its file changed. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Grows with each change that listeners hear of, unless only the layout has changed. Read it before a snapshot. */
    public long revision() {
        return revision.get();
    }

    private void announce() {
        revision.incrementAndGet();
        listeners.forEach(Runnable::run);
    }

    public Snapshot snapshot() {
        Project project = project();
        return new Snapshot(
                project, new EngineState(written.snapshot(), now().getEpochSecond(), ids.lastUsed()), data, analyses);
    }

    /** Reads a data file, and gives the edit that adds its dataset and a draft table for it. */
    public DataImport importData(Entity entity, DoubleConsumer progress) {
        return DataImport.read(entity, data, progress);
    }

    /** Reads a data file, and gives the edit that makes it an entity's sample and sets the facts that it shows. */
    public Edit measure(String entity, DataFile file, DoubleConsumer progress) {
        return DataImport.measuring(project().model(), entity, file, data, progress);
    }

    /** Looks whether any data file has changed or come back, and if so has it read again. */
    public void refreshData() {
        if (data.forgetStale()) {
            analyses.forget();
            announce();
        }
    }

    /** Stops reading data files. Whoever next needs one starts it again. */
    public void cancelReading() {
        data.forgetUnfinished();
    }

    /** A new client of the engine. Its COPY and SOURCE commands look for files in the given folder. */
    public Console newConsole(Path folder) {
        return new Console(designed, folder, this::outputGuard);
    }

    /** The engine's time. */
    public Instant now() {
        return engine.now();
    }

    public void advanceClock(Duration by) {
        engine.advanceClock(by);
        commit();
    }

    public void compact(TableId table) {
        Engine current = designed.current();
        current.compact(TableEdits.existing(current.schema(), table));
        commit();
    }

    /** Returns when all that was written, and the design that it was written under, would survive a crash. */
    public synchronized void commit() {
        edited.catchUpModel();
        StoreContents contents = store.contents();
        if (contents.equals(committed)) {
            home.keep(project());
        } else {
            home.keepForRows(project());
            store.commit();
            committed = contents;
            announce();
        }
    }

    public Optional<ProjectPaths> paths() {
        return home.paths();
    }

    /** Whether closing would lose anything: edits, or the rows of a project that has no file. */
    public boolean isModified() {
        return !project().equals(home.saved()) || (paths().isEmpty() && !written.isEmpty());
    }

    /** Whether something else has changed or removed the project's file since it was opened or saved. */
    public boolean changedOnDisk() {
        return home.changedOnDisk();
    }

    /** Saves a project that has a file, and refuses if something else has changed that file. */
    public synchronized void save() {
        edited.catchUpModel();
        home.save(project());
        commit();
        announce();
    }

    /** Saves a project that has a file, whatever that file now holds. */
    public synchronized void overwrite() {
        edited.catchUpModel();
        home.overwrite(project());
        commit();
        announce();
    }

    /** Saves the project and its rows under a new name, in place of any project that has it. */
    public synchronized void saveAs(Path file) {
        edited.catchUpModel();
        ProjectPaths target = ProjectPaths.named(file);
        if (paths().filter(target::isSameProjectAs).isPresent()) {
            overwrite();
            return;
        }
        outputGuard().checkProject(target);
        ProjectStorage former = home;
        ProjectStorage next = ProjectStorage.reserve(target);
        try {
            store.saveAs(target.data());
            next.overwrite(project());
        } catch (StorageException e) {
            next.close();
            paths().ifPresent(own -> store.saveAs(own.data()));
            throw e;
        }
        next.share();
        home = next;
        former.close();
        announce();
    }

    /** Keeps what is written to other files from replacing a part of this project. */
    public OutputGuard outputGuard() {
        return OutputGuard.NONE
                .withDatasetsOf(project())
                .withDatasetsOf(home.saved())
                .withInputs(paths().map(ProjectPaths::file).stream().toList());
    }

    /** Where {@link #commit} keeps the edits of a project that has no file. One that has keeps them beside it. */
    public void keepUnsavedIn(Path file) {
        home.keepUnsavedIn(file);
    }

    /** Makes this the only window on the project, or refuses if there is another. */
    public void claimUnsaved() {
        home.claimUnsaved();
    }

    /** Brings back what was unsaved when a process died: if the file is as it was, as an edit that can be undone. */
    public Optional<Recovered> recover() {
        Optional<Recovered> recovered = home.recover(store::copyTo);
        if (recovered.orElse(null) instanceof Recovered.InPlace back) {
            edit(new Edit("Recover unsaved changes", (current, unused) -> back.project()));
        }
        return recovered;
    }

    /** Gives up unsaved edits, and removes the rows of tables whose dropping was saved. */
    @Override
    public synchronized void close() {
        data.forgetUnfinished();
        ProjectStorage last = home;
        // The rows are let go first, so that a command that waits for the project finds them free.
        try (last;
                store) {
            last.keep(last.saved());
            Set<TableId> dropped = edited.droppedFrom(last.saved());
            if (!dropped.isEmpty() && !last.changedOnDisk()) {
                written.purge(dropped);
                store.commit();
            }
        }
    }
}
