package keywright.workspace;

import java.util.Optional;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.partition.TableAnalysis;
import keywright.concurrent.LruCache;
import keywright.data.dataset.TableData;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Table;
import keywright.language.schema.TableProblems;
import keywright.language.schema.View;
import keywright.storage.StorageException;

/** Gathers what is known of each table of one snapshot, once. Thread-safe. */
final class TableExaminer {
    private final Project project;
    private final EngineState state;
    private final LoadedData data;
    private final AnalysisCache analyses;
    private final PlannedWorkload workload;
    private final LruCache<Table, Examined> examinedTables = new LruCache<>();

    /** The facts of a table, which leave out its data if there is a problem with that. */
    record Examined(TableFacts facts, Optional<String> problem) {}

    TableExaminer(
            Project project, EngineState state, LoadedData data, AnalysisCache analyses, PlannedWorkload workload) {
        this.project = project;
        this.state = state;
        this.data = data;
        this.analyses = analyses;
        this.workload = workload;
    }

    /** Empty for a draft. */
    Optional<Examined> examine(Table table) {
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
            Optional<TableAnalysis> analysis = analyses.of(fed, feeding, state.rows(), state.now());
            Optional<TableData> records = data.of(fed, feeding);
            Optional<Table> holder =
                    records.filter(some -> some.keyless().isPresent()).flatMap(this::holderOfAll);
            return new Examined(
                    new TableFacts(
                            keyspace, table, project.cluster(), records, analysis, workload.useOf(table), holder),
                    Optional.empty());
        } catch (StorageException | Refusal unreadable) {
            return new Examined(
                    new TableFacts(keyspace, table, project.cluster(), workload.useOf(table)),
                    Optional.ofNullable(unreadable.getMessage()));
        }
    }

    private Optional<Table> holderOfAll(TableData partial) {
        return project.schema().tables().stream()
                .filter(other -> !other.isDraft() && !other.isView())
                .filter(other -> project.entityOf(other.id()).equals(Optional.of(partial.entity())))
                .filter(this::takesEveryRecord)
                .findFirst();
    }

    private boolean takesEveryRecord(Table table) {
        try {
            return data.of(table, project).flatMap(TableData::keyless).isEmpty();
        } catch (Refusal reportedOnThatTable) {
            return false;
        }
    }

    /** Empty for a table, and for a view that cannot be measured. */
    Optional<ViewSource> viewSource(Table table) {
        View view = table.view();
        if (view == null || !TableProblems.of(project.schema(), table).isEmpty()) {
            return Optional.empty();
        }
        return project.schema()
                .table(view.base())
                .filter(base -> TableProblems.ofStructure(base).isEmpty())
                .flatMap(base -> analyses.of(base, project, state.rows(), state.now()))
                .flatMap(ofBase -> ViewSource.of(table, view, ofBase, project));
    }
}
