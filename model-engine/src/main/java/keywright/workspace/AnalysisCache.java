package keywright.workspace;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Executor;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.forecast.ForecastInput;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.partition.Analyzer;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.partition.TableContents;
import keywright.analysis.ring.Cluster;
import keywright.analysis.ring.Ring;
import keywright.analysis.subset.SubsetPlan;
import keywright.concurrent.LruCache;
import keywright.concurrent.Workers;
import keywright.data.dataset.Feed;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.engine.rows.RowSnapshot;
import keywright.language.schema.Replication;
import keywright.language.schema.Table;
import keywright.storage.store.PartitionSource;

/** Analyses tables, and remembers the answers so that an edit costs only the tables that it touches. Thread-safe. */
final class AnalysisCache {
    private static final int RINGS_KEPT = 16;

    /** Beside one for each table: the keys that were tried, and those that undo may return to. */
    private static final int TRIALS_KEPT = 32;

    /** Few, since each holds an analysis. The key that was tried last is the one that a drop asks for. */
    private static final int TRIALS_KEPT_FROM_ROWS = 8;

    /** More than one search for a key makes, so that a search does not push the project's own tables out. */
    private static final int TRIALS_KEPT_FROM_FACTS = 512;

    private final Analyzer analyzer;
    private final LoadedData data;
    private final LruCache<Topology, Ring> rings = new LruCache<>();
    private final LruCache<Question, TableAnalysis> answers = new LruCache<>();
    private final ForecastCache fromRows = new ForecastCache(TRIALS_KEPT_FROM_ROWS);
    private final ForecastCache fromFacts = new ForecastCache(TRIALS_KEPT_FROM_FACTS);

    private record Topology(Cluster cluster, Replication replication) {}

    /** All that an answer depends on, but for what a data file holds. Only written rows expire, so only they have a time. */
    private record Question(
            Table table,
            Optional<Feed> feed,
            Optional<Entity> entity,
            Optional<SubsetPlan> generated,
            PartitionSource written,
            long now,
            Topology topology,
            OptionalDouble perSecond) {}

    AnalysisCache(LoadedData data, Executor workers) {
        this.data = data;
        this.analyzer = new Analyzer(workers);
    }

    Workers workers() {
        return analyzer.workers();
    }

    /**
     * The analysis of a table that is no draft; empty if it has neither records nor written rows.
     *
     * @param perSecond the rows that production adds, if that is known
     */
    Optional<TableAnalysis> of(Table table, Project project, RowSnapshot rows, long now, OptionalDouble perSecond) {
        Optional<SubsetPlan> plan = data.planOf(table, project);
        boolean hasRows = plan.isPresent()
                || project.entityOf(table.id()).filter(Entity::hasRecords).isPresent();
        Optional<Feed> feed = project.feed(table.id()).filter(fed -> hasRows && !rows.isTruncated(table.id()));
        PartitionSource written = rows.of(table);
        boolean unwritten = written.equals(PartitionSource.EMPTY);
        if (feed.isEmpty() && unwritten) {
            return Optional.empty();
        }
        Topology topology = topologyOf(table, project);
        Question question = new Question(
                table,
                feed,
                feed.map(Feed::entity).flatMap(project::entity),
                plan,
                written,
                unwritten ? 0 : now,
                topology,
                perSecond);
        return Optional.of(answers.get(
                question,
                project.feeds().size() + TRIALS_KEPT,
                () -> analyzer.analyze(
                        new TableContents(table, data.of(table, project), Optional.of(rows), now, perSecond),
                        ringOf(table, project))));
    }

    /** One that has answered before, if there is one. */
    Forecaster forecaster(ForecastInput input, Project project) {
        return forecastsFrom(input).forecaster(input, project);
    }

    /** The same for the findings on a table. */
    TableJudge judge(TableFacts facts, Project project) {
        return forecastsFrom(facts.forecaster().input()).judge(facts, project);
    }

    private ForecastCache forecastsFrom(ForecastInput input) {
        return input.measured().isPresent() ? fromRows : fromFacts;
    }

    Ring ringOf(Table table, Project project) {
        Topology topology = topologyOf(table, project);
        return rings.get(topology, RINGS_KEPT, () -> Ring.of(topology.cluster(), topology.replication()));
    }

    private static Topology topologyOf(Table table, Project project) {
        return new Topology(
                project.cluster(), project.schema().keyspaceOf(table).replication());
    }

    /** To be called when a data file has changed. */
    void forget() {
        answers.clear();
        fromRows.clear();
    }
}
