package keywright.app.ui;

import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import keywright.analysis.cost.SavedQuery;
import keywright.data.model.Entity;
import keywright.design.diagram.Statuses;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.project.UndoHistory;
import keywright.engine.rows.HiddenRows;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.workspace.Review;
import keywright.workspace.Snapshot;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * The observable state of an open project that all panes share: its value, its latest review and the selection, with
 * the ways to edit it. It follows its {@link Workspace}, whichever thread changes that.
 */
public final class Workbench implements AutoCloseable {
    private final Workspace workspace;
    private final Background background;
    private final Notices notices;
    private final Executor afterFrame;
    private final Background.Lane reviews;
    private final ReadOnlyObjectWrapper<UndoHistory> history = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Project> project = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Snapshot> snapshot = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Review> tableReview = new ReadOnlyObjectWrapper<>(Review.NONE);
    private final ReadOnlyObjectWrapper<Review> review = new ReadOnlyObjectWrapper<>(Review.NONE);
    private final ReadOnlyBooleanWrapper reviewing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<SelectedItems> selection = new ReadOnlyObjectWrapper<>(SelectedItems.NONE);
    private final IdentityHashMap<Project, SelectedItems> selectionWhenLeft = new IdentityHashMap<>();
    private final Signal<String> cqlRequests = new Signal<>();
    private final Signal<Item> openRequests = new Signal<>();
    private final Signal<Item> showRequests = new Signal<>();
    private final AtomicBoolean behind = new AtomicBoolean();
    private @Nullable Notice announcement;
    private Statuses statuses = Statuses.UNKNOWN;
    private long reviewedRevision = -1;
    private boolean closed;

    /** @param afterFrame runs a callback once the window has next been drawn */
    public Workbench(Workspace workspace, Background background, Notices notices, Executor afterFrame) {
        this.afterFrame = afterFrame;
        this.workspace = workspace;
        this.background = background;
        this.notices = notices;
        reviews = background.lane("Analysing", this::reviewAbandoned);
        workspace.addListener(() -> {
            if (!behind.getAndSet(true)) {
                background.publish(this::catchUp);
            }
        });
        project.subscribe((before, after) -> Optional.ofNullable(announcement).ifPresent(notices::withdraw));
        follow();
    }

    /** For work in the background, and for what the workbench does not offer itself. */
    public Workspace workspace() {
        return workspace;
    }

    public Project project() {
        return project.get();
    }

    public ObservableValue<Project> projectProperty() {
        return project.getReadOnlyProperty();
    }

    public ObservableValue<UndoHistory> historyProperty() {
        return history.getReadOnlyProperty();
    }

    /** The project and its rows as they are now. Its questions may be slow, so ask them in the background. */
    public Snapshot snapshot() {
        return snapshot.get();
    }

    /** Changes with every edit, write and save. */
    public ObservableValue<Snapshot> snapshotProperty() {
        return snapshot.getReadOnlyProperty();
    }

    /** The latest finished review. While another is under way, it is of an earlier design. Its layout may be old. */
    public Review review() {
        return review.get();
    }

    public ObservableValue<Review> reviewProperty() {
        return review.getReadOnlyProperty();
    }

    /** The status of each table and query in the latest finished review. */
    public Statuses statuses() {
        return statuses;
    }

    /** The latest review of the tables alone, which is ready before the saved queries have been costed. At first it may have only one. */
    public ObservableValue<Review> tableReviewProperty() {
        return tableReview.getReadOnlyProperty();
    }

    /** Whether a review is under way. */
    public ObservableValue<Boolean> reviewingProperty() {
        return reviewing.getReadOnlyProperty();
    }

    public SelectedItems selection() {
        return selection.get();
    }

    public ObservableValue<SelectedItems> selectionProperty() {
        return selection.getReadOnlyProperty();
    }

    /** The selected table, or the selected column's. */
    public Optional<Table> selectedTable() {
        return selection().table().flatMap(project().schema()::table);
    }

    /** The selected entity, or the one that the selected table holds. */
    public Optional<Entity> selectedEntity() {
        return selection().lead().orElse(null) instanceof Item.OfEntity chosen
                ? project().entity(chosen.name())
                : selection().table().flatMap(project()::entityOf);
    }

    public Optional<SavedQuery> selectedQuery() {
        return selection().lead().orElse(null) instanceof Item.OfQuery chosen
                ? project().query(chosen.name())
                : Optional.empty();
    }

    public void select(SelectedItems chosen) {
        selection.set(chosen);
    }

    public void select(Item item) {
        select(SelectedItems.of(item));
    }

    /** Turns to a view that has the item, and selects it. */
    public void show(Item item) {
        showRequests.send(item);
        select(item);
    }

    public Signal<Item> showRequests() {
        return showRequests;
    }

    /** Makes an edit, or shows why it is refused. Returns whether it was made. */
    public boolean edit(Edit edit) {
        try {
            editOrRefuse(edit);
            return true;
        } catch (Refusal refusal) {
            notices.failed(refusal);
            return false;
        }
    }

    /**
     * Makes an edit, for callers that show a refusal in a place of their own.
     *
     * @throws Refusal if the edit is illegal
     */
    public void editOrRefuse(Edit edit) {
        Schema before = project().schema();
        workspace.edit(edit);
        catchUp();
        if (!before.equals(project().schema())) {
            Snapshot after = snapshot();
            background.run("Counting written rows", job -> rowsHidden(before, after), hidden -> warnOf(hidden, after));
        }
    }

    /** Tells of the edit that was just made, and offers to undo it, until the project changes again. */
    public void announceEdit(String text) {
        announceEdit(Notice.info(text));
    }

    /** The same, for a notice that has offers of its own. */
    public void announceEdit(Notice news) {
        announcement = news.offering("Undo", this::undo);
        notices.show(announcement);
    }

    public void undo() {
        workspace.undo();
        returnToSelection();
    }

    public void redo() {
        workspace.redo();
        returnToSelection();
    }

    /** Statements that some pane wants shown in the editor. */
    public Signal<String> cqlRequests() {
        return cqlRequests;
    }

    /** Items that the user wants to edit, by a double click or Enter. The pane that has the item's form answers. */
    public Signal<Item> openRequests() {
        return openRequests;
    }

    public Background background() {
        return background;
    }

    /** Writes a file in the background, whole or not at all, unless it is a part of the project. */
    public void write(Path file, Function<Job, byte[]> content, Runnable then) {
        Function<Job, Path> work = job -> {
            workspace.outputGuard().write(file, content.apply(job));
            return file;
        };
        background.run("Writing " + file.getFileName(), work, written -> then.run());
    }

    public Notices notices() {
        return notices;
    }

    /** Stops following the workspace, which is its owner's to close. */
    @Override
    public void close() {
        closed = true;
        reviews.close();
    }

    private void returnToSelection() {
        catchUp();
        Optional.ofNullable(selectionWhenLeft.get(project())).ifPresent(this::select);
    }

    private void catchUp() {
        if (behind.getAndSet(false) && !closed) {
            selectionWhenLeft.put(project(), selection());
            follow();
        }
    }

    private void follow() {
        long revision = workspace.revision();
        Snapshot now = workspace.snapshot();
        if (revision != reviewedRevision) {
            reviewedRevision = revision;
            startReview(now);
        }
        history.set(workspace.history());
        snapshot.set(now);
        Project before = project.get();
        project.set(now.project());
        if (selection().items().isEmpty()
                && (before == null || before.schema().tables().isEmpty())) {
            now.project().schema().tables().stream()
                    .findFirst()
                    .ifPresent(first -> select(new Item.OfTable(first.id())));
        }
    }

    private void startReview(Snapshot reviewed) {
        boolean isOpening = tableReview.get().equals(Review.NONE);
        reviewing.set(true);
        reviews.run(job -> reviewTables(reviewed, isOpening, job), ofTables -> {
            // The charts are drawn before the queries are costed: on few cores, doing both at once would delay them.
            afterFrame.execute(background.holdBack());
            reviews.run(job -> reviewed.withQueries(ofTables), this::finishReview);
            tableReview.set(ofTables);
        });
    }

    /** A project opens with its first table selected, whose charts need not wait for hundreds of others. */
    private Review reviewTables(Snapshot reviewed, boolean isOpening, Job job) {
        if (isOpening) {
            reviewed.reviewFirstTable().ifPresent(ofFirst -> publish(ofFirst, job));
        }
        return reviewed.reviewTables(job::report);
    }

    private void finishReview(Review found) {
        statuses = found.statuses();
        review.set(found);
        reviewing.set(false);
    }

    private void publish(Review ofTables, Job job) {
        background.publish(() -> {
            if (!job.isCancelled()) {
                tableReview.set(ofTables);
            }
        });
    }

    private void reviewAbandoned() {
        if (!closed) {
            workspace.cancelReading();
            reviewing.set(false);
            notices.show(Notice.warning("The analysis was stopped, so charts and findings may be out of date.")
                    .offering("Analyse again", () -> startReview(snapshot())));
        }
    }

    /** For each table whose new design hides other written rows or values than its old one did, a sentence. */
    private static List<String> rowsHidden(Schema before, Snapshot after) {
        return after.project().schema().tables().stream()
                .filter(table -> !table.isView())
                .flatMap(table -> before.table(table.id()).stream()
                        .filter(old -> !old.equals(table))
                        .flatMap(old -> rowsHidden(old, table, after)))
                .toList();
    }

    private static Stream<String> rowsHidden(Table before, Table after, Snapshot rows) {
        HiddenRows impact = rows.impact(after);
        return impact.hidesAnything() && !impact.equals(rows.impact(before))
                ? Stream.of(after.qualifiedName() + ": " + impact.description())
                : Stream.empty();
    }

    private void warnOf(List<String> hidden, Snapshot after) {
        if (!hidden.isEmpty()) {
            notices.show(
                    Notice.warning(String.join("\n", hidden)).offering("Undo", () -> undoThrough(after.project())));
        }
    }

    /** Undoes the edit that made this project, unless other edits have come since. */
    private void undoThrough(Project edited) {
        if (project().equals(edited)) {
            undo();
        } else {
            notices.show(Notice.info("Other edits have come since. Undo in the Edit menu goes back through them all."));
        }
    }
}
