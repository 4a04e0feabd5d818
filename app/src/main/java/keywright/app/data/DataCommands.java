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
import keywright.app.ui.Item;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.Subscriptions;
import keywright.app.ui.Tone;
import keywright.app.ui.Workbench;
import keywright.data.dataset.DataFile;
import keywright.data.dataset.Dataset;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Proposal;
import keywright.design.edits.DatasetDesign;
import keywright.language.schema.Table;
import keywright.workspace.DatasetReport;
import keywright.workspace.Review;
import keywright.workspace.Workspace;

/** The window's actions on datasets. It opens a dataset's form when asked, and speaks up when one cannot be read. */
public final class DataCommands implements AutoCloseable {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final FileImport files;
    private final List<Action> waysToData;
    private final Subscriptions subscriptions = new Subscriptions();
    /** What the last review said of the datasets, which is not said again. */
    private Set<String> shown = Set.of();

    public DataCommands(Workbench workbench, Dialogs dialogs) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        files = new FileImport(workbench, dialogs);
        waysToData = actionsOnTables();
        subscriptions.add(
                workbench.openRequests().subscribe(item -> datasetOf(item).ifPresent(this::edit)));
        subscriptions.follow(workbench.reviewProperty(), this::showNews);
    }

    public List<Action> actions() {
        return Stream.concat(waysToData.stream(), actionsOnDatasets().stream()).toList();
    }

    /** The actions that give the selected table records. */
    public List<Action> waysToData() {
        return waysToData;
    }

    private List<Action> actionsOnTables() {
        return List.of(
                on(this::selectedTable, "Generate data for the table…", this::generate),
                on(
                        () -> selectedTable()
                                .filter(table -> !workbench.project().datasets().isEmpty()),
                        "Choose the table's data…",
                        table -> new FeedDialog(workbench, table).show(dialogs)),
                Action.of(MenuSection.DATA_SETS, "Add data from a file…", this::chooseFile)
                        .withShortcut("Shortcut+I"));
    }

    private List<Action> actionsOnDatasets() {
        return List.of(
                on(this::selectedDataset, "Edit the dataset…", this::edit),
                on(
                        this::selectedDataset,
                        "Describe the production load…",
                        dataset -> change(dataset, form(dataset).atLoad())),
                on(
                        () -> selectedDataset().filter(dataset -> dataset.file() != null),
                        "Locate the dataset's file…",
                        dataset -> locate(dataset.name())),
                on(
                        this::selectedDataset,
                        "Remove the dataset",
                        dataset -> workbench.edit(DatasetDesign.remove(dataset.name()))));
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

    /** The dataset that is selected, or that the selected table draws on. */
    private Optional<Dataset> selectedDataset() {
        return workbench
                .selection()
                .lead()
                .flatMap(this::datasetOf)
                .or(() -> selectedTable()
                        .flatMap(table -> workbench.project().feed(table.id()))
                        .map(Feed::dataset)
                        .flatMap(workbench.project()::dataset));
    }

    private Optional<Dataset> datasetOf(Item item) {
        return item instanceof Item.OfDataset named ? workbench.project().dataset(named.name()) : Optional.empty();
    }

    /** The file is offered to the selected table if that has no data yet. */
    private void chooseFile() {
        Optional<Table> unfed = selectedTable()
                .filter(table -> workbench.project().feed(table.id()).isEmpty());
        dialogs.files()
                .open("Add data from a file", FileForm.KINDS)
                .ifPresent(file -> files.afterPreview(file, unfed.orElse(null)));
    }

    private void generate(Table table) {
        Proposal proposal = Proposal.of(
                table, DatasetDesign.freeName(workbench.project(), table.name().text()));
        new DatasetDialog(
                        dialogs.form("Generate data for " + table.name(), "Generate"),
                        proposal.dataset(),
                        workbench.background(),
                        dialogs)
                .show((dataset, retyped) ->
                        workbench.editOrRefuse(DatasetDesign.addFor(table.id(), dataset, proposal.feed(), retyped)));
    }

    private DatasetDialog form(Dataset dataset) {
        return new DatasetDialog(
                dialogs.form("Dataset " + dataset.name(), "Apply"), dataset, workbench.background(), dialogs);
    }

    private void edit(Dataset dataset) {
        change(dataset, form(dataset));
    }

    private void change(Dataset dataset, DatasetDialog form) {
        form.show((changed, retyped) -> {
            workbench.editOrRefuse(DatasetDesign.replace(dataset.name(), changed, retyped));
            if (changed.file() != null) {
                rememberFile(changed);
            }
            if (workbench.selection().contains(new Item.OfDataset(dataset.name()))) {
                workbench.select(new Item.OfDataset(changed.name()));
            }
        });
    }

    /** The fingerprint stays, so that a file which is not the same one is noticed. */
    private void locate(String name) {
        workbench.project().dataset(name).ifPresent(dataset -> {
            DataFile file = dataset.file();
            if (file != null) {
                dialogs.files()
                        .open("Locate the file of " + name, FileForm.KINDS)
                        .ifPresent(found -> {
                            DataFile moved = file.withPath(
                                    found.toAbsolutePath().normalize().toString());
                            workbench.edit(DatasetDesign.replace(name, dataset.withFile(moved), Map.of()));
                        });
            }
        });
    }

    /**
     * Stores a file's present fingerprint, after the user has looked at it, so that only a later change is pointed out.
     */
    private void rememberFile(Dataset dataset) {
        Workspace workspace = workbench.workspace();
        workbench
                .background()
                .run(
                        "Reading " + dataset.name(),
                        job -> workspace.importData(dataset, job::report).dataset(),
                        read -> {
                            if (!read.equals(dataset)
                                    && workbench.project().datasets().contains(dataset)) {
                                workbench.edit(DatasetDesign.replace(dataset.name(), read, Map.of()));
                            }
                        },
                        shownByTheReview -> {});
    }

    private void showNews(Review review) {
        Set<String> news = new HashSet<>();
        review.datasets()
                .forEach((name, report) -> noticeOf(name, report).ifPresent(notice -> {
                    if (news.add(notice.text()) && !shown.contains(notice.text())) {
                        workbench.notices().show(notice);
                    }
                }));
        shown = news;
    }

    private Optional<Notice> noticeOf(String name, DatasetReport report) {
        Notice.Offer form =
                new Notice.Offer("Review…", () -> workbench.openRequests().send(new Item.OfDataset(name)));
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
