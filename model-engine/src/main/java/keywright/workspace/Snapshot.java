package keywright.workspace;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toMap;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.partition.PartitionKey;
import keywright.analysis.partition.TableAnalysis;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Workers;
import keywright.data.dataset.AttributeMismatches;
import keywright.data.dataset.Records;
import keywright.data.dataset.TableData;
import keywright.data.model.Entity;
import keywright.design.diagram.Svg;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.engine.rows.HiddenRows;
import keywright.engine.rows.RowLayout;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.schema.TableProblems;
import keywright.storage.StorageException;
import keywright.storage.store.PartitionSource;
import keywright.text.importer.ImportedSchema;
import keywright.workspace.TableExaminer.Examined;

/**
 * A project and its rows at one moment. Any thread may ask it, and interrupting that thread cancels the question.
 * Questions may be slow the first time, since they read datasets and analyse tables.
 */
public final class Snapshot {
    private final Project project;
    private final EngineState state;
    private final LoadedData data;
    private final AnalysisCache analyses;
    private final PlannedWorkload workload;
    private final StatementChecks statements;
    private final TableExaminer examiner;

    Snapshot(Project project, EngineState state, LoadedData data, AnalysisCache analyses) {
        this(new PlannedWorkload(project), state, data, analyses);
    }

    private Snapshot(PlannedWorkload workload, EngineState state, LoadedData data, AnalysisCache analyses) {
        this.project = workload.project();
        this.state = state;
        this.data = data;
        this.analyses = analyses;
        this.workload = workload;
        examiner = new TableExaminer(project, state, data, analyses, workload);
        statements = new StatementChecks(project, state, workload, examiner, analyses.workers());
    }

    public Project project() {
        return project;
    }

    /** What would be, after an edit that is not made. Throws a {@link Refusal} if the edit is illegal. */
    public Snapshot after(Edit edit) {
        Ids ids = unusedIds();
        Project edited = edit.applyTo(project, ids);
        return new Snapshot(workload.of(edited), state.withIdsUpTo(ids.lastUsed()), data, analyses);
    }

    /** What would be, with the schema that some scripts leave, and their reads and writes among the application's. */
    public Snapshot after(ImportedSchema scripts) {
        EngineState withTheirIds = state.withIdsUpTo(Ids.after(scripts.schema()).lastUsed());
        return new Snapshot(
                new PlannedWorkload(ApplicationImport.withTablesOf(scripts, project), scripts),
                withTheirIds,
                data,
                analyses);
    }

    /** Reads what is not yet read, telling how far it is, and checks everything. */
    public Review review(DoubleConsumer progress) {
        return withQueries(reviewTables(progress));
    }

    /** A quicker review with the same findings. It has no forecast of an entity of which all is guessed. */
    public Review check(DoubleConsumer progress) {
        return withQueries(reviewTables(progress, Examined::judged));
    }

    /** Completes this snapshot's review of its tables. */
    public Review withQueries(Review ofTables) {
        return new Review(
                project,
                ofTables.entities(),
                ofTables.tables(),
                statements.checkSaved(),
                CapacityPlanner.findingsOf(this));
    }

    /** The quicker part of a review, which leaves the saved queries out. */
    public Review reviewTables(DoubleConsumer progress) {
        return reviewTables(progress, Examined::facts);
    }

    /** Of the first table alone, to show while the others are reviewed. Empty if a dataset would have to be read. */
    public Optional<Review> reviewFirstTable() {
        return project.schema().tables().stream()
                .findFirst()
                .filter(first -> project.entities().stream().noneMatch(Entity::hasRecords))
                .map(first -> new Review(project, Map.of(), Map.of(first.id(), report(first)), Map.of(), List.of()));
    }

    private Review reviewTables(DoubleConsumer progress, Function<Examined, TableFacts> forecastFrom) {
        Map<String, DatasetReport> entities = new LinkedHashMap<>();
        project.entities().stream()
                .filter(Entity::hasRecords)
                .forEach(entity -> entities.put(entity.name(), report(entity, progress)));
        Map<TableId, TableReport> tables = watching(progress, () -> reportTables(table -> report(table, forecastFrom)));
        return new Review(project, entities, tables, Map.of(), List.of());
    }

    /** Asks something, and tells how far each pass over a file that does not fit in memory is. Others tell nothing. */
    public <T> T watching(DoubleConsumer progress, Supplier<T> question) {
        return data.watching(progress, question);
    }

    /**
     * Tables without a sample are forecast side by side. Those with one take turns, since the analysis of a sample is
     * parallel itself, and two at once might not fit in memory.
     */
    private Map<TableId, TableReport> reportTables(Function<Table, TableReport> reporter) {
        List<Table> tables = project.schema().tables();
        List<Table> described = tables.stream().filter(examiner::needsNoSample).toList();
        Map<TableId, TableReport> forecast = analyses.workers().map(described, reporter).stream()
                .collect(toMap(report -> report.table().id(), report -> report));
        Map<TableId, TableReport> reports = new LinkedHashMap<>();
        tables.forEach(table ->
                reports.put(table.id(), requireNonNullElseGet(forecast.get(table.id()), () -> reporter.apply(table))));
        return reports;
    }

    /** The threads among which trials of so many keys on a table can be shared: only the caller's, if memory may be short. */
    public Workers workersForTrials(Table table, int keys) {
        boolean hasRoom = project.entityOf(table.id())
                .filter(entity ->
                        entity.hasRecords() && records(entity, share -> {}).hasRoomToTry(keys))
                .isPresent();
        return hasRoom ? analyses.workers() : Workers.ALONE;
    }

    /** Throws a {@link StorageException} or a {@link Refusal} if they cannot be read. */
    public Records records(Entity entity, DoubleConsumer progress) {
        return data.records(entity, progress);
    }

    /** The table's dataset as the table sees it, if it has one. Throws as {@link #records} does. */
    public Optional<TableData> data(Table table) {
        return data.of(table, project);
    }

    private DatasetReport report(Entity entity, DoubleConsumer progress) {
        try {
            Records records = records(entity, progress);
            return new DatasetReport(records.total(), Optional.empty(), records.notes());
        } catch (StorageException | Refusal unreadable) {
            return new DatasetReport(0, Optional.ofNullable(unreadable.getMessage()), List.of());
        }
    }

    public TableReport report(Table table) {
        return report(table, Examined::facts);
    }

    private TableReport report(Table table, Function<Examined, TableFacts> forecastFrom) {
        Cancellation.check();
        Optional<Examined> examined = examiner.examine(table);
        if (examined.isEmpty()) {
            return new TableReport(
                    table, Optional.empty(), Optional.empty(), false, Optional.empty(), List.of(), List.of());
        }
        TableFacts facts = examined.get().facts();
        List<Finding> findings = Waiver.apply(project.waivers(), examined.get().findings());
        return new TableReport(
                table,
                facts.analysis(),
                forecastFrom.apply(examined.get()).forecast(),
                examined.get().isAllGuessed(),
                examined.get().problem(),
                notesOn(facts),
                findings);
    }

    /** What gives a table's list of writes and its forecast. Empty for a draft. */
    public Optional<Forecaster> forecaster(Table table) {
        return examiner.examine(table).map(examined -> examined.facts().forecaster());
    }

    /** The same without its sample, and as if its key told every instance apart. The table may be a draft. */
    public Forecaster forecasterOfInstances(Table table) {
        return examiner.forecasterOfInstances(table);
    }

    /**
     * Counts all rows that a query would find in a table, generated ones too. No forecast or finding reads those.
     * Throws as {@link #records} does.
     */
    public Optional<TableAnalysis> rowsAtHand(Table table) {
        return TableProblems.ofStructure(table).isEmpty() ? examiner.rowsAtHand(table) : Optional.empty();
    }

    /** The assumptions whose answers would change something, those that move a verdict farthest first. */
    public List<OpenQuestion> questions() {
        return new QuestionRanking(project, examiner, statements).ranked(analyses.workers());
    }

    /** The model, the tables with their verdicts, and the assumptions, as an SVG document. */
    public String svg(DoubleConsumer progress) {
        return Svg.of(
                project,
                review(progress).statuses(),
                questions().stream().map(OpenQuestion::question).toList());
    }

    private List<String> notesOn(TableFacts facts) {
        List<String> notes = new ArrayList<>();
        facts.analysis().flatMap(rows -> rows.source().data()).ifPresent(seen -> {
            seen.misfits().forEach(misfit -> notes.add(misfit.message()));
            seen.omissions().sizeCaveat().ifPresent(notes::add);
        });
        project.feed(facts.table().id())
                .ifPresent(feed -> notes.addAll(AttributeMismatches.of(facts.table(), feed, project.model())));
        HiddenRows impact = impact(facts.table());
        if (impact.hidesAnything()) {
            notes.add(impact.description());
        }
        return List.copyOf(notes);
    }

    /** What this design of a table hides of the rows that were written under other keys or types. */
    public HiddenRows impact(Table table) {
        return state.rows().impact(table, state.now());
    }

    /** The start of one partition of a table that is no draft, unless nothing is stored under that key. */
    public Optional<PartitionView> partition(Table table, PartitionKey key) {
        ViewSource source = examiner.sourceOf(table);
        PartitionSource base = data.of(source.table(), source.project())
                .map(TableData::baseRows)
                .orElse(PartitionSource.EMPTY);
        return state.rows()
                .over(table, base)
                .partition(RowLayout.of(table).partitionKey(key.values()))
                .map(partition -> PartitionView.of(table, partition, state.now()));
    }

    /** A copy of this design and its rows to run statements on. Making it reads the design's data, which may be slow. */
    public Sandbox sandbox(InstantSource clock, DoubleConsumer progress) {
        return new Sandbox(this, state.rows(), clock, progress);
    }

    /** Whether nothing is known of the entity that a table holds. */
    boolean isAllGuessed(Table table) {
        return examiner.examine(table).filter(Examined::isAllGuessed).isPresent();
    }

    List<PlannedQuery> savedQueries() {
        return workload.saved();
    }

    /** Checks statements against this snapshot without running them. */
    public StatementChecks statements() {
        return statements;
    }

    /** What the application's reads and writes ask of the cluster. */
    public QueryCosts costs() {
        return new QueryCosts(this, workload);
    }

    /** Ids for a trial. The workspace may yet give out the same ones. */
    public Ids unusedIds() {
        return state.unusedIds();
    }
}
