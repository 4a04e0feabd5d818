package keywright.app.data;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FileChoosers;
import keywright.app.ui.Item;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Tone;
import keywright.app.ui.Workbench;
import keywright.data.dataset.Proposal;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.design.edits.EntityDesign;
import keywright.design.proposal.ModelProposal;
import keywright.language.schema.Table;
import keywright.workspace.DatasetReport;
import keywright.workspace.Review;
import keywright.workspace.Workspace;

/** The window's actions on the records of entities. It speaks up when they cannot be read. */
public final class DataCommands implements AutoCloseable {
    /** What a file chooser offers as data. */
    public static final FileChoosers.Kind FILES = FileChoosers.Kind.of(
            "Data files",
            "*.csv",
            "*.tsv",
            "*.txt",
            "*.json",
            "*.jsonl",
            "*.ndjson",
            "*.parquet",
            "*.gz",
            "*.zst",
            "*.bz2");

    private final Workbench workbench;
    private final Dialogs dialogs;
    private final FileImport files;
    private final List<Action> waysToData;
    private final Subscriptions subscriptions = new Subscriptions();
    /** What the last review said of the records, which is not said again. */
    private Set<String> shown = Set.of();

    public DataCommands(Workbench workbench, Dialogs dialogs) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        files = new FileImport(workbench, dialogs, this::editRecords);
        waysToData = actionsOnTables();

        subscriptions.follow(workbench.reviewProperty(), this::showNews);
    }

    public List<Action> actions() {
        return Stream.concat(waysToData.stream(), actionsOnEntities().stream()).toList();
    }

    /** The actions that give the selected table records. */
    public List<Action> waysToData() {
        return waysToData;
    }

    private List<Action> actionsOnTables() {
        return List.of(
                on(
                        () -> selectedTable().filter(table -> !isDescribed(table)),
                        "Generate data for the table…",
                        this::generate),
                on(
                        () -> selectedTable()
                                .filter(table -> !workbench.project().entities().isEmpty()),
                        "Choose the table's entity…",
                        table -> new FeedDialog(workbench, table).show(dialogs)),
                Action.of(MenuSection.DATA_SETS, "Add data from a file…", this::chooseFile)
                        .withShortcut("Shortcut+I"),
                Action.of(MenuSection.DATA_SETS, "Add data from a folder…", this::chooseFolder));
    }

    private List<Action> actionsOnEntities() {
        return List.of(
                on(
                        () -> workbench.selectedEntity().filter(Entity::hasRecords),
                        "Edit the entity's records…",
                        this::edit),
                on(
                        () -> workbench.selectedEntity().filter(entity -> entity.file() != null),
                        "Locate the entity's file…",
                        entity -> locate(entity.name())));
    }

    /** Adds a data file with a draft table for it, and asks only about what cannot be told from the file. */
    public void importFile(Path file) {
        files.atOnce(file);
    }

    /** An action that is enabled only while the selection gives it a subject. */
    private <T> Action on(Supplier<Optional<T>> subject, String label, Consumer<T> effect) {
        return Action.of(MenuSection.DATA_SETS, label, () -> subject.get().ifPresent(effect))
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> subject.get().isPresent(), workbench.selectionProperty(), workbench.projectProperty()));
    }

    private Optional<Table> selectedTable() {
        return workbench
                .selection()
                .table()
                .flatMap(workbench.project().schema()::table)
                .filter(table -> !table.isView());
    }

    /** Such a table has generated rows already, and recipes for it alone would take the place of its entity's facts. */
    private boolean isDescribed(Table table) {
        return workbench
                .project()
                .entityOf(table.id())
                .filter(held -> !held.hasRecords() && !ModelProposal.isOnlyGuessed(held))
                .isPresent();
    }

    public Optional<Path> askForFile(String title) {
        return dialogs.files().open(title, FileForm.KINDS);
    }

    private void chooseFile() {
        askForFile("Add data from a file").ifPresent(this::preview);
    }

    private void chooseFolder() {
        dialogs.files().folder("Add data from a folder of part files").ifPresent(this::preview);
    }

    /** The data is offered to the selected table if that has none yet. */
    private void preview(Path file) {
        Optional<Table> unfed = selectedTable()
                .filter(table -> workbench
                        .project()
                        .entityOf(table.id())
                        .map(ModelProposal::isOnlyGuessed)
                        .orElse(true));
        files.afterPreview(file, unfed.orElse(null));
    }

    private void generate(Table table) {
        Proposal proposal = Proposal.of(
                table, EntityDesign.freeName(workbench.project(), table.name().text()));
        String title = "Generate data for " + table.name()
                + workbench
                        .project()
                        .entityOf(table.id())
                        .filter(held -> !ModelProposal.isOnlyGuessed(held))
                        .map(held -> ", in place of " + held.name())
                        .orElse("");
        new RecordsDialog(dialogs.form(title, "Generate"), proposal.entity(), workbench.background(), dialogs)
                .show((entity, retyped) ->
                        workbench.editOrRefuse(EntityDesign.addFor(table.id(), entity, proposal.feed(), retyped)));
    }

    private void editRecords(String entity) {
        workbench.project().entity(entity).filter(Entity::hasRecords).ifPresent(this::edit);
    }

    private void edit(Entity entity) {
        new RecordsDialog(
                        dialogs.form("The records of " + entity.name(), "Apply"),
                        entity,
                        workbench.background(),
                        dialogs)
                .show((changed, retyped) -> {
                    workbench.editOrRefuse(EntityDesign.replace(entity.name(), changed, retyped));
                    if (changed.file() != null) {
                        rememberFile(changed);
                    }
                    if (workbench.selection().contains(new Item.OfEntity(entity.name()))) {
                        workbench.select(new Item.OfEntity(changed.name()));
                    }
                });
    }

    /** The fingerprint stays, so that a file which is not the same one is noticed. */
    private void locate(String name) {
        workbench.project().entity(name).ifPresent(entity -> {
            DataFile file = entity.file();
            if (file != null) {
                FileForm.locate(file, "Locate the data of " + name, dialogs.files())
                        .ifPresent(found -> {
                            DataFile moved = file.withPath(
                                    found.toAbsolutePath().normalize().toString());
                            workbench.edit(EntityDesign.replace(name, entity.withFile(moved), Map.of()));
                        });
            }
        });
    }

    /**
     * Stores a file's present fingerprint, after the user has looked at it, so that only a later change is pointed out.
     */
    private void rememberFile(Entity entity) {
        Workspace workspace = workbench.workspace();
        workbench
                .background()
                .run(
                        "Reading " + entity.name(),
                        job -> workspace.importData(entity, job::report).entity(),
                        read -> {
                            if (!read.equals(entity)
                                    && workbench.project().entities().contains(entity)) {
                                workbench.edit(EntityDesign.replace(entity.name(), read, Map.of()));
                            }
                        },
                        shownByTheReview -> {});
    }

    private void showNews(Review review) {
        Set<String> news = new HashSet<>();
        review.entities()
                .forEach((name, report) -> noticeOf(name, report).ifPresent(notice -> {
                    if (news.add(notice.text()) && !shown.contains(notice.text())) {
                        workbench.notices().show(notice);
                    }
                }));
        shown = news;
    }

    private Optional<Notice> noticeOf(String name, DatasetReport report) {
        Notice.Offer form = new Notice.Offer("Review…", () -> editRecords(name));
        Notice.Offer locate = new Notice.Offer("Locate the file…", () -> locate(name));
        return report.problem()
                .map(problem -> new Notice(Tone.ERROR, problem, List.of(locate, form)))
                .or(() -> Optional.of(String.join("\n", report.notes()))
                        .filter(notes -> !notes.isEmpty())
                        .map(notes -> new Notice(Tone.INFO, notes, List.of(form))));
    }

    @Override
    public void close() {
        subscriptions.close();
    }
}
