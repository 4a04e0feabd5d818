package keywright.workspace;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import keywright.analysis.PartitionKey;
import keywright.analysis.TableAnalysis;
import keywright.cost.PlannedQuery;
import keywright.cost.SavedQuery;
import keywright.dataset.Dataset;
import keywright.dataset.Records;
import keywright.dataset.TableData;
import keywright.diagnostics.Refusal;
import keywright.findings.Finding;
import keywright.findings.TableFacts;
import keywright.findings.TableUse;
import keywright.findings.Waiver;
import keywright.findings.table.TableRules;
import keywright.importer.Import;
import keywright.project.Edit;
import keywright.project.Project;
import keywright.rows.Impact;
import keywright.rows.RowLayout;
import keywright.rows.RowSnapshot;
import keywright.schema.Ids;
import keywright.schema.Keyspace;
import keywright.schema.Table;
import keywright.schema.TableId;
import keywright.schema.TableProblems;
import keywright.schema.View;
import keywright.storage.StorageException;
import keywright.storage.columns.Cancellation;
import keywright.storage.columns.Recent;
import keywright.storage.store.PartitionSource;
import org.jspecify.annotations.Nullable;

/**
 * A project and its rows at one moment. Any thread may ask it, and interrupting that thread cancels the question.
 * Questions may be slow the first time, since they read datasets and analyse tables.
 */
public final class Snapshot {
    private final Project project;
    private final Written written;
    private final LoadedData data;
    private final Analyses analyses;
    private final List<Import.Query> scripted;
    private final StatementChecks statements = new StatementChecks(this);
    private final Recent<Table, Examined> examinedTables = new Recent<>();
    private @Nullable Map<TableId, TableUse> uses;

    /** The facts of a table, which leave out its data if there is a problem with that. */
    private record Examined(TableFacts facts, Optional<String> problem) {}

    /** What CQL has written, the engine's time in seconds, and the highest id that has been given out. */
    record Written(RowSnapshot rows, long now, int lastId) {}

    Snapshot(Project project, Written written, LoadedData data, Analyses analyses) {
        this(project, written, data, analyses, List.of());
    }

    private Snapshot(
            Project project, Written written, LoadedData data, Analyses analyses, List<Import.Query> scripted) {
        this.scripted = scripted;
        this.project = project;
        this.written = written;
        this.data = data;
        this.analyses = analyses;
    }

    public Project project() {
        return project;
    }

    /** What would be, after an edit that is not made. Throws a {@link Refusal} if the edit is illegal. */
    public Snapshot after(Edit edit) {
        Ids ids = unusedIds();
        Project edited = edit.applyTo(project, ids);
        return new Snapshot(
                edited, new Written(written.rows(), written.now(), ids.lastUsed()), data, analyses, scripted);
    }

    /** What would be, with the schema that some scripts leave, and their reads and writes among the application's. */
    public Snapshot after(Import scripts) {
        Written withTheirIds = new Written(
                written.rows(),
                written.now(),
                Math.max(written.lastId(), Ids.after(scripts.schema()).lastUsed()));
        return new Snapshot(project.withSchema(scripts.schema()), withTheirIds, data, analyses, scripts.queries());
    }

    private static PlannedQuery planned(Import.Query query) {
        return new PlannedQuery(
                new SavedQuery(query.file(), query.text(), query.scope().current()),
                StatementChecks.plan(query.parsed(), query.scope()));
    }

    /** Reads what is not yet read, telling how far it is, and checks everything. */
    public Review review(DoubleConsumer progress) {
        return withQueries(reviewTables(progress));
    }

    /** Completes this snapshot's review of its tables. */
    public Review withQueries(Review ofTables) {
        return new Review(project, ofTables.datasets(), ofTables.tables(), statements.checkSaved());
    }

    /** The quicker part of a review, which leaves the saved queries out. */
    public Review reviewTables(DoubleConsumer progress) {
        Map<String, DatasetReport> datasets = new LinkedHashMap<>();
        project.datasets().forEach(dataset -> datasets.put(dataset.name(), report(dataset, progress)));
        Map<TableId, TableReport> tables = new LinkedHashMap<>();
        project.schema().tables().forEach(table -> tables.put(table.id(), report(table)));
        return new Review(project, datasets, tables, Map.of());
    }

    /** Throws a {@link StorageException} or a {@link Refusal} if they cannot be read. */
    public Records records(Dataset dataset, DoubleConsumer progress) {
        return data.records(dataset, progress);
    }

    /** The table's dataset as the table sees it, if it has one. Throws as {@link #records} does. */
    public Optional<TableData> data(Table table) {
        return data.of(table, project);
    }

    private DatasetReport report(Dataset dataset, DoubleConsumer progress) {
        try {
            Records records = records(dataset, progress);
            return new DatasetReport(records.size(), Optional.empty(), records.notes());
        } catch (StorageException | Refusal unreadable) {
            return new DatasetReport(0, Optional.ofNullable(unreadable.getMessage()), List.of());
        }
    }

    public TableReport report(Table table) {
        Cancellation.check();
        Optional<Examined> examined = examine(table);
        if (examined.isEmpty()) {
            return new TableReport(table, Optional.empty(), Optional.empty(), List.of(), List.of());
        }
        TableFacts facts = examined.get().facts();
        List<Finding> findings = waived(TableRules.check(facts, project.limits()));
        return new TableReport(table, facts.analysis(), examined.get().problem(), notesOn(facts), findings);
    }

    /** All that is known of a table of this project, unless it is a draft. */
    Optional<TableFacts> facts(TableId id) {
        return project.schema().table(id).flatMap(this::examine).map(Examined::facts);
    }

    private Optional<Examined> examine(Table table) {
        if (!TableProblems.ofStructure(table).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(examinedTables.get(table, Integer.MAX_VALUE, () -> gather(table)));
    }

    private Examined gather(Table table) {
        Keyspace keyspace = project.schema().keyspaceOf(table);
        try {
            Optional<ViewSource> view = viewSource(table);
            Table fed = view.map(ViewSource::table).orElse(table);
            Project feeding = view.map(ViewSource::project).orElse(project);
            Optional<TableAnalysis> analysis = analyses.of(fed, feeding, written.rows(), written.now());
            Optional<TableData> records = data.of(fed, feeding);
            Optional<Table> holder =
                    records.filter(some -> some.keyless().isPresent()).flatMap(this::holderOfAll);
            return new Examined(
                    new TableFacts(keyspace, table, project.cluster(), records, analysis, useOf(table), holder),
                    Optional.empty());
        } catch (StorageException | Refusal unreadable) {
            return new Examined(
                    new TableFacts(keyspace, table, project.cluster(), useOf(table)),
                    Optional.ofNullable(unreadable.getMessage()));
        }
    }

    private Optional<Table> holderOfAll(TableData partial) {
        return project.schema().tables().stream()
                .filter(other -> !other.isDraft() && !other.isView())
                .filter(other -> project.datasetOf(other.id()).equals(Optional.of(partial.dataset())))
                .filter(this::takesEveryRecord)
                .findFirst();
    }

    private boolean takesEveryRecord(Table table) {
        try {
            return data(table).flatMap(TableData::keyless).isEmpty();
        } catch (Refusal reportedOnThatTable) {
            return false;
        }
    }

    private synchronized TableUse useOf(Table table) {
        if (uses == null) {
            uses = TableUse.ofEachTable(Stream.concat(
                    statements.planned().stream(), scripted.stream().map(Snapshot::planned)));
        }
        return uses.getOrDefault(table.id(), TableUse.NONE);
    }

    private Optional<ViewSource> viewSource(Table table) {
        View view = table.view();
        if (view == null || !TableProblems.of(project.schema(), table).isEmpty()) {
            return Optional.empty();
        }
        return project.schema()
                .table(view.base())
                .filter(base -> TableProblems.ofStructure(base).isEmpty())
                .flatMap(base -> analyses.of(base, project, written.rows(), written.now()))
                .flatMap(ofBase -> ViewSource.of(table, view, ofBase, project));
    }

    List<Finding> waived(List<Finding> findings) {
        return Waiver.apply(project.waivers(), findings).stream()
                .sorted(Finding.WORST_FIRST)
                .toList();
    }

    private List<String> notesOn(TableFacts facts) {
        List<String> notes = new ArrayList<>();
        facts.data().ifPresent(seen -> seen.misfits().forEach(misfit -> notes.add(misfit.message())));
        Impact impact = impact(facts.table());
        if (impact.hidesAnything()) {
            notes.add(impact.description());
        }
        return List.copyOf(notes);
    }

    /** What this design of a table hides of the rows that were written under other keys or types. */
    public Impact impact(Table table) {
        return written.rows().impact(table, written.now());
    }

    /** The start of one partition of a table that is no draft, unless nothing is stored under that key. */
    public Optional<PartitionView> partition(Table table, PartitionKey key) {
        PartitionSource base = viewSource(table)
                .flatMap(view -> data.of(view.table(), view.project()))
                .or(() -> data(table))
                .map(TableData::baseRows)
                .orElse(PartitionSource.EMPTY);
        return written.rows()
                .over(table, base)
                .partition(RowLayout.of(table).partitionKey(key.values()))
                .map(partition -> PartitionView.of(table, partition, written.now()));
    }

    /** Checks statements against this snapshot without running them. */
    public StatementChecks statements() {
        return statements;
    }

    /** Ids for a trial. The workspace may yet give out the same ones. */
    public Ids unusedIds() {
        return new Ids(written.lastId());
    }

    long now() {
        return written.now();
    }
}
