package keywright.advice;

import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import keywright.advice.key.Candidate;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.FedTable;
import keywright.advice.query.QueryRewriter;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Origin;
import keywright.data.model.Entity;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.Ids;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.workspace.Snapshot;

/** Finds a table for a query: one that it can share with others, or a new one that draws on the same dataset. */
public final class ServingTables {
    private final Snapshot snapshot;
    private final Project project;
    private final DoubleConsumer progress;

    public ServingTables(Snapshot snapshot, DoubleConsumer progress) {
        this.snapshot = snapshot;
        this.project = snapshot.project();
        this.progress = progress;
    }

    /** A table that it can share, and else a new one. Throws a {@link Refusal} that says why, if no key can serve it. */
    public ServingTable best(SavedRead read) {
        return shared(read).orElseGet(() -> own(read));
    }

    /** A new table, or the one that it names if that has no key yet. Throws as {@link #best} does. */
    public ServingTable own(SavedRead read) {
        Advice advice = new Advisor(snapshot, progress).forOwnTable(read);
        Candidate best = advice.best().orElseThrow(() -> new Refusal(ErrorCode.NO_SERVING_KEY, advice.remark(), ""));
        String title = read.from().table().isDraft() ? "Key the table for this query" : "Create a table for this query";
        return home(title, best.edit(), best);
    }

    /** A table of the same records whose partitions the query names, if a sound key serves it and that table's reads. */
    public Optional<ServingTable> shared(SavedRead read) {
        AccessPattern access = AccessPattern.of(read, project.schema());
        Table source = read.from().table();
        return project.schema().keyspaceOf(source).tables().stream()
                .filter(table -> !table.isDraft() && !table.isView() && hasSameRecords(table, source))
                .filter(table -> access.namesPartitionsOf(FedTable.of(project, table)))
                .flatMap(table -> sharing(read, table).stream())
                .findFirst();
    }

    private boolean hasSameRecords(Table table, Table source) {
        Optional<Entity> entity = project.entityOf(source.id());
        return table.equals(source)
                || (entity.isPresent()
                        && entity.equals(project.entityOf(table.id()))
                        && !FedTable.of(project, table).keepsLatest()
                        && !FedTable.of(project, source).keepsLatest());
    }

    private Optional<ServingTable> sharing(SavedRead read, Table table) {
        Edit move = new Edit("Read from " + table.name(), (before, ids) -> moved(read, table.id(), before, ids));
        try {
            Snapshot moved = snapshot.after(move);
            TableReads workload = TableReads.of(
                    moved.project(), TableEdits.existing(moved.project().schema(), table.id()));
            boolean joins = workload.shared().stream()
                    .anyMatch(access ->
                            access.read().query().name().equals(read.query().name()));
            return joins ? asItIs(workload, moved, move).or(() -> rekeyed(workload, moved, move)) : Optional.empty();
        } catch (Refusal unfit) {
            return Optional.empty();
        }
    }

    private Optional<ServingTable> asItIs(TableReads workload, Snapshot moved, Edit move) {
        if (!workload.shared().stream()
                .allMatch(access -> access.read().isServed(moved.project().schema()))) {
            return Optional.empty();
        }
        Candidate today = new Advisor(moved, progress)
                .judge(workload, workload.table().key())
                .candidate();
        return Optional.of(today).filter(Candidate::isTolerable).map(sound -> home(move.label(), move, sound));
    }

    /** Its partitions stay those of the same owners, and it keeps its order unless saved reads vouch for another. */
    private Optional<ServingTable> rekeyed(TableReads workload, Snapshot moved, Edit move) {
        TrialKey today = workload.todayUnsplit();
        TrialKey outline = workload.outline().orElseThrow();
        boolean sameOwners = Set.copyOf(outline.partition()).equals(Set.copyOf(today.partition()));
        if (!sameOwners || (workload.shared().size() < 2 && !leading(outline).equals(leading(today)))) {
            return Optional.empty();
        }
        String title = "Rekey " + workload.table().table().name() + " for this query";
        return new Advisor(moved, progress)
                .forTableAsLikely(workload)
                .best()
                .filter(Candidate::isTolerable)
                .map(best -> home(
                        title,
                        new Edit(title, (before, ids) -> best.edit().applyTo(move.applyTo(before, ids), ids)),
                        best));
    }

    private static Optional<Origin> leading(TrialKey key) {
        return key.clustering().stream().map(TrialKey.Ordered::origin).findFirst();
    }

    /** The table gains the columns that the query needs. */
    private static Project moved(SavedRead read, TableId id, Project project, Ids ids) {
        FedTable source = read.from();
        Project widened = project;
        for (Column column : source.table().columns()) {
            FedTable target = FedTable.of(widened, TableEdits.existing(widened.schema(), id));
            if (!source.isDerived(column) && read.needs(column.name()) && !holds(target, column, source)) {
                Column added = new Column(ids.nextColumn(), column.name(), column.type(), false, column.mask());
                Origin origin = new Origin.Copy(source.source(column.name()));
                widened = widened.withSchema(
                        TableEdits.change(widened.schema(), id, table -> ColumnEdits.add(table, added)));
                widened = widened.withFeed(id, widened.feed(id).orElseThrow().with(column.name(), origin));
            }
        }
        FedTable target = FedTable.of(widened, TableEdits.existing(widened.schema(), id));
        SavedQuery rewritten = QueryRewriter.withoutNeedlessFiltering(
                new QueryRewriter(project.schema(), source, target).of(read.query()), widened);
        return QueryDesign.change(rewritten.name(), old -> rewritten).applyTo(widened, ids);
    }

    private static boolean holds(FedTable target, Column column, FedTable source) {
        return target.holding(source.source(column.name()))
                .filter(held -> held.name().equals(column.name()))
                .isPresent();
    }

    private static ServingTable home(String title, Edit edit, Candidate key) {
        return new ServingTable(
                title, edit, key.table().name() + " has the key " + key.key() + ". " + key.why(), key.recipes());
    }
}
