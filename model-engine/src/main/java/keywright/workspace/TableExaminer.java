package keywright.workspace;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.KeyspaceFacts;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.forecast.ForecastInput;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.Question;
import keywright.analysis.forecast.WriteStatement;
import keywright.analysis.partition.TableAnalysis;
import keywright.concurrent.LruCache;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.dataset.TableData;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.schema.Names;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.schema.TableProblems;
import keywright.language.schema.View;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.StorageException;

/** Gathers what is known of each table of one snapshot, once. Thread-safe. */
final class TableExaminer {
    private final Project project;
    private final EngineState state;
    private final LoadedData data;
    private final AnalysisCache analyses;
    private final PlannedWorkload workload;
    private final LruCache<Table, Examined> examinedTables = new LruCache<>();

    /**
     * The facts of a table, which leave out its sample if there is a problem with that.
     *
     * @param bare the same without its entity, if nothing is known of that
     */
    record Examined(TableJudge whole, Optional<String> problem, Optional<TableJudge> bare) {
        TableFacts facts() {
            return whole.facts();
        }

        /** What its findings rest on. An entity of which all is guessed gives a forecast and questions, and no verdict. */
        TableFacts judged() {
            return bare.orElse(whole).facts();
        }

        boolean isAllGuessed() {
            return bare.isPresent();
        }

        /** Each with the question that would settle it, if it is a finding on the bare table. */
        List<Finding> findings() {
            List<Finding> found = bare.orElse(whole).findings();
            if (bare.isEmpty() || found.isEmpty()) {
                return found;
            }
            Map<Rule, Optional<Question>> questions = new EnumMap<>(Rule.class);
            whole.findings().forEach(finding -> questions.putIfAbsent(finding.rule(), finding.question()));
            return found.stream()
                    .map(finding -> finding.asking(questions.getOrDefault(finding.rule(), Optional.empty())))
                    .toList();
        }
    }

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

    /** Whether it can be examined without reading a data file. A view may need that of its base. */
    boolean needsNoSample(Table table) {
        return table.view() == null
                && project.entityOf(table.id()).map(Entity::sample).isEmpty();
    }

    private Examined gather(Table table) {
        try {
            ViewSource source = sourceOf(table);
            source.project().feed(table.id()).ifPresent(feed -> feed.requireSuitable(source.table()));
            Optional<Entity> entity = source.project().entityOf(table.id());
            boolean guessed = entity.filter(held -> isAllGuessed(held, table)).isPresent();
            boolean onlyWritten =
                    guessed && data.planOf(source.table(), source.project()).isEmpty();
            boolean described =
                    !onlyWritten && entity.filter(held -> held.sample() == null).isPresent();
            Optional<TableAnalysis> measured = described ? Optional.empty() : rowsAtHand(source);
            return new Examined(
                    judge(table, source.table(), source.project().feed(table.id()), measured),
                    Optional.empty(),
                    guessed ? Optional.of(judge(table, source.table(), Optional.empty(), measured)) : Optional.empty());
        } catch (StorageException | Refusal unreadable) {
            return new Examined(
                    judge(table, table, Optional.empty(), Optional.empty()),
                    Optional.ofNullable(unreadable.getMessage()),
                    Optional.empty());
        }
    }

    private boolean isAllGuessed(Entity entity, Table table) {
        return project.model().lineageOf(entity).stream().allMatch(ModelProposal::isOnlyGuessed)
                && writesTo(table).stream().allMatch(write -> write.perSecond().isEmpty());
    }

    /** @param seenAs the table itself or, for a view, a table of its base's entity */
    private TableJudge judge(Table table, Table seenAs, Optional<Feed> feed, Optional<TableAnalysis> measured) {
        ForecastInput input = new ForecastInput(
                seenAs, feed, project.model(), writesTo(table), measured, analyses.ringOf(table, project));
        Forecaster forecaster = analyses.forecaster(input, project);
        TableFacts facts = new TableFacts(
                KeyspaceFacts.of(
                        project.schema().keyspaceOf(table),
                        table,
                        feed.map(Feed::entity).flatMap(project::entity)),
                table,
                project.cluster(),
                forecaster,
                workload.statementsOn(table.id()).ratedReads(),
                lacksKeys(table, measured) ? holderOfAll(table) : Optional.empty(),
                project.feed(table.id()).flatMap(own -> own.statistics(table)));
        return analyses.judge(facts, project);
    }

    Forecaster forecasterOfInstances(Table table) {
        Identifier name = Names.free("instance", taken -> table.column(taken).isPresent());
        Column id = new Column(Ids.unique().nextColumn(), name, NativeType.TIMEUUID, false);
        Table keyed = table.withColumn(id).withKey(new PrimaryKey(List.of(id.id()), List.of()));
        Optional<Feed> feed = project.feed(table.id()).map(fed -> fed.with(name, new Origin.NewId(name)));
        return new Forecaster(new ForecastInput(
                keyed, feed, project.model(), writesTo(table), Optional.empty(), analyses.ringOf(table, project)));
    }

    /** A view is written whenever its base table is. */
    private List<WriteStatement> writesTo(Table table) {
        View view = table.view();
        return workload.statementsOn(view == null ? table.id() : view.base()).writes();
    }

    /** All rows that a query would find in a table that is no draft, generated ones too. Throws if they cannot be read. */
    Optional<TableAnalysis> rowsAtHand(Table table) {
        return rowsAtHand(sourceOf(table));
    }

    private Optional<TableAnalysis> rowsAtHand(ViewSource source) {
        Table table = source.table();
        Optional<Feed> feed = source.project().feed(table.id());
        OptionalDouble perSecond =
                source.project().entityOf(table.id()).map(Entity::sample).isEmpty()
                        ? OptionalDouble.empty()
                        : Forecaster.writesOf(table, feed, project.model(), writesTo(table))
                                .addedPerSecond();
        return analyses.of(table, source.project(), state.rows(), state.now(), perSecond);
    }

    private boolean lacksKeys(Table table, Optional<TableAnalysis> measured) {
        return measured.map(rows -> rows.keylessRows() > 0).orElseGet(() -> mayLackKey(table));
    }

    private boolean mayLackKey(Table table) {
        return project.feed(table.id()).stream()
                .flatMap(feed -> table.keyColumns().stream()
                        .flatMap(
                                column -> project
                                        .model()
                                        .existing(feed.entity())
                                        .attribute(feed.origin(column.name()).source())
                                        .stream()))
                .anyMatch(attribute -> attribute
                        .fact(Quantity.NULL_SHARE)
                        .filter(share -> share.value() > 0)
                        .isPresent());
    }

    private Optional<Table> holderOfAll(Table partial) {
        return project.schema().tables().stream()
                .filter(other -> !other.isDraft() && !other.isView())
                .filter(other -> project.entityOf(other.id()).isPresent()
                        && project.entityOf(other.id()).equals(project.entityOf(partial.id())))
                .filter(this::takesEveryRecord)
                .findFirst();
    }

    private boolean takesEveryRecord(Table table) {
        try {
            return project.entityOf(table.id()).map(Entity::sample).isPresent()
                    ? data.of(table, project).flatMap(TableData::keyless).isEmpty()
                    : !mayLackKey(table);
        } catch (Refusal reportedOnThatTable) {
            return false;
        }
    }

    /** A view as a table of its base's entity, if it can be seen so; and else the table as it is. */
    ViewSource sourceOf(Table table) {
        View view = table.view();
        ViewSource itself = new ViewSource(table, project);
        if (view == null || !TableProblems.of(project.schema(), table).isEmpty()) {
            return itself;
        }
        return project.schema()
                .table(view.base())
                .flatMap(this::examine)
                .flatMap(base -> ViewSource.of(table, view, base.facts(), project))
                .orElse(ViewSource.unfed(table, view, project));
    }
}
