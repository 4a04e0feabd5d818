package keywright.app.data;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.Job;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.data.dataset.DraftTables;
import keywright.data.dataset.Feed;
import keywright.data.dataset.HeaderlessFile;
import keywright.data.dataset.Records;
import keywright.data.model.Entity;
import keywright.design.edits.EntityDesign;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.StorageException;
import keywright.workspace.DataImport;
import keywright.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Brings a data file into the project, for a new table or for one that is there. */
final class FileImport {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final Consumer<String> review;

    /** The last argument opens the form of an entity's records. */
    FileImport(Workbench workbench, Dialogs dialogs, Consumer<String> review) {
        this.review = review;
        this.workbench = workbench;
        this.dialogs = dialogs;
    }

    /** Reads a file with no option into a draft table, and shows the preview only if that fails. */
    void atOnce(Path file) {
        read(entityOf(file), null);
    }

    void afterPreview(Path file, @Nullable Table table) {
        preview(form(entityOf(file)), table);
    }

    private Entity entityOf(Path file) {
        Entity entity = DataImport.entityOf(file);
        return entity.withName(EntityDesign.freeName(workbench.project(), entity.name()));
    }

    private RecordsDialog form(Entity entity) {
        return new RecordsDialog(dialogs.form("Add data from a file", "Add"), entity, workbench.background(), dialogs);
    }

    private void preview(RecordsDialog form, @Nullable Table table) {
        Choice<Table> target = new Choice<Table>("target-table").with("A new table, with these columns", null);
        workbench.project().schema().tables().stream()
                .filter(each -> !each.isView())
                .forEach(each -> target.with(each.qualifiedName(), each));
        form.field("For", target.choose(table)).show((chosen, retyped) -> {
            // Refuses a name that is taken while the form is still open.
            workbench.project().withNewEntity(chosen);
            read(
                    target.chosen() == null ? chosen.withName(DraftTables.tableName(chosen.name())) : chosen,
                    target.chosen());
        });
    }

    private void read(Entity entity, @Nullable Table table) {
        Workspace workspace = workbench.workspace();
        String title =
                "Reading " + Path.of(requireNonNull(entity.file()).path()).getFileName();
        workbench
                .background()
                .run(title, job -> readAll(workspace, entity, table, job), read -> add(read, table), failure -> {
                    if (failure instanceof Refusal || failure instanceof StorageException) {
                        preview(form(entity).after(String.valueOf(failure.getMessage())), table);
                    } else {
                        workbench.notices().failed(failure);
                    }
                });
    }

    /** For a new table every column is read too, so that a value with two readings is asked about now. */
    private static DataImport readAll(Workspace workspace, Entity entity, @Nullable Table table, Job job) {
        if (table != null) {
            return workspace.importData(
                    entity.withFile(HeaderlessFile.named(requireNonNull(entity.file()), table)), job::report);
        }
        DataImport read = workspace.importData(entity, job::report);
        Records records = workspace.snapshot().records(read.entity(), job::report);
        read.fields().forEach(field -> records.column(field.name(), field.type()));
        return read;
    }

    private void add(DataImport read, @Nullable Table table) {
        List<Table> before = workbench.project().schema().tables();
        Entity entity = read.entity();
        List<Identifier> names = read.fields().stream().map(Records.Field::name).toList();
        if (!workbench.edit(
                table == null
                        ? read.edit()
                        : EntityDesign.addFor(
                                table.id(), entity, Feed.byName(entity.name(), names, table), Map.of()))) {
            return;
        }
        Table fed = table != null
                ? table
                : workbench.project().schema().tables().stream()
                        .filter(each -> !before.contains(each))
                        .findFirst()
                        .orElseThrow();
        workbench.select(new Item.OfTable(fed.id()));
        if (!read.remarks().isEmpty() && table == null) {
            String name = workbench.project().feed(fed.id()).orElseThrow().entity();
            workbench
                    .notices()
                    .show(Notice.info(String.join(
                                    "\n", read.remarks().stream().limit(3).toList()))
                            .offering("Review", () -> review.accept(name)));
        }
        if (table != null && !fillsAll(table, names)) {
            new FeedDialog(workbench, fed).show(dialogs);
        }
    }

    private boolean fillsAll(Table table, List<Identifier> offered) {
        Feed feed = workbench.project().feed(table.id()).orElseThrow();
        return table.columns().stream()
                .allMatch(column -> offered.contains(feed.origin(column.name()).source()));
    }
}
