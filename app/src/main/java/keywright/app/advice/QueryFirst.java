package keywright.app.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import keywright.advice.DuplicationCost;
import keywright.advice.ServingTable;
import keywright.advice.ServingTables;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import keywright.workspace.Snapshot;

/** Gives a query its table: one that it can share, or a new one that draws on the same dataset. */
public final class QueryFirst {
    private QueryFirst() {}

    /** A table that serves the query, with the cost of storing the data once more. */
    private record Found(Edit edit, List<String> notes) {}

    /**
     * Asks what a query reads, and then saves it with its table, as one step.
     *
     * @param placing wraps that step, to say where on the canvas it goes
     */
    public static void describe(Workbench workbench, Dialogs dialogs, UnaryOperator<Edit> placing) {
        Project project = workbench.project();
        List<Table> sources = project.schema().tables().stream()
                .filter(table -> !table.isView() && !table.columns().isEmpty())
                .toList();
        if (sources.isEmpty()) {
            workbench
                    .notices()
                    .show(Notice.info(
                            "A query reads the columns of some table. Open a data file, or add a table, first."));
            return;
        }
        Table first = workbench.selectedTable().filter(sources::contains).orElse(sources.get(0));
        QuestionForm form = new QuestionForm(project, sources, first);
        form.addTo(dialogs.form("New table from a query", "Find its table")).show(() -> {
            SavedQuery query = form.query();
            AccessPattern.of(
                    SavedRead.of(workbench.project(), query),
                    workbench.project().schema());
            house(workbench, query, placing);
        });
    }

    /** Finds a table for a query in the background, and saves the query if the project does not have it. */
    public static void house(Workbench workbench, SavedQuery query, UnaryOperator<Edit> placing) {
        Snapshot snapshot = workbench.snapshot();
        workbench
                .background()
                .run(
                        "Finding a table for " + query.name(),
                        job -> find(snapshot, query, job::report),
                        found -> new AdviceApplier(workbench).apply(placing.apply(found.edit()), found.notes()));
    }

    private static Found find(Snapshot snapshot, SavedQuery query, DoubleConsumer progress) {
        Edit saving = new Edit(
                "Add query",
                (project, ids) -> project.queries().contains(query) ? project : QueryDesign.with(project, query));
        Snapshot saved = snapshot.after(saving);
        SavedRead read = SavedRead.of(saved.project(), query);
        ServingTable home = new ServingTables(saved, progress).best(read);
        Edit edit =
                new Edit(home.edit().label(), (project, ids) -> home.edit().applyTo(saving.applyTo(project, ids), ids));
        List<String> notes = new ArrayList<>(home.recipes());
        DuplicationCost.of(
                        snapshot.after(edit).review(share -> {}),
                        read.from().table().id())
                .map(DuplicationCost::sentence)
                .ifPresent(notes::add);
        return new Found(edit, notes);
    }
}
