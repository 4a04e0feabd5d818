package keywright.workspace;

import static java.util.Objects.requireNonNullElseGet;
import static keywright.workspace.PlannedWorkload.plan;
import static keywright.workspace.PlannedWorkload.spanOf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Findings;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.ddl.ChangeFacts;
import keywright.analysis.findings.statement.StatementFacts;
import keywright.analysis.findings.workload.ApplicationWrites;
import keywright.analysis.findings.workload.ClientSettings;
import keywright.analysis.findings.workload.StatementContext;
import keywright.analysis.forecast.Question;
import keywright.concurrent.Cancellation;
import keywright.concurrent.Memo;
import keywright.concurrent.Workers;
import keywright.data.model.FactKey;
import keywright.design.project.Project;
import keywright.engine.execute.ReadCost;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.engine.plan.ReadPlan;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.cql.tree.Statement;
import keywright.language.ddl.Ddl;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema;
import keywright.text.waiver.WaiverComment;
import keywright.text.waiver.WaiverComments;
import org.jspecify.annotations.Nullable;

/** Plans statements against a snapshot and gives their findings. It runs nothing. */
public final class StatementChecks {
    private final Project project;
    private final EngineState state;
    private final PlannedWorkload workload;
    private final TableExaminer examiner;
    private final Workers workers;
    private final Memo<Map<String, StatementReport>> savedReports = new Memo<>();

    /** One statement of a script, planned, with what stood before it and what it leaves. */
    private record Step(Span span, Plan plan, NameResolver before, Schema after, ClientSettings client) {}

    StatementChecks(
            Project project, EngineState state, PlannedWorkload workload, TableExaminer examiner, Workers workers) {
        this.project = project;
        this.state = state;
        this.workload = workload;
        this.examiner = examiner;
        this.workers = workers;
    }

    /** A statement's plan or refusal, without its findings. */
    public Plan planOf(ParsedStatement parsed, @Nullable Identifier keyspace) {
        return plan(parsed, scopeIn(keyspace));
    }

    /**
     * Each statement of a script, as it would fare after the DDL and USE statements before it. One that is a saved query
     * is judged as that query, with its rate and its waivers.
     */
    public List<StatementReport> checkScript(String script, @Nullable Identifier keyspace) {
        List<Step> steps = new ArrayList<>();
        ApplicationWrites writes = workload.collectWrites();
        NameResolver scope = scopeIn(keyspace);
        ClientSettings client = ClientSettings.DEFAULT;
        Ids ids = state.unusedIds();
        for (ParsedStatement parsed : Cql.parse(script)) {
            Cancellation.check();
            NameResolver before = scope;
            Plan plan = plan(parsed, scope);
            try {
                scope = plan instanceof Plan.Unplanned other ? after(other.statement(), scope, ids) : scope;
            } catch (Refusal refusal) {
                plan = new Plan.Refused(refusal.diagnostic().orAt(parsed.span()));
            }
            if (plan instanceof Plan.Unplanned other && other.statement() instanceof ShellCommand.Setting setting) {
                client = client.after(setting);
            }
            writes.add(plan, client, "line " + parsed.span().line());
            steps.add(new Step(parsed.span(), plan, before, scope.schema(), client));
        }
        WaiverComments comments = WaiverComments.in(script);
        return steps.stream()
                .map(step -> report(step, script, writes, comments.beside(step.span())))
                .toList();
    }

    private StatementReport report(Step step, String script, ApplicationWrites writes, List<WaiverComment> comments) {
        Cancellation.check();
        if (step.plan() instanceof Plan.Unplanned other && other.statement() instanceof SchemaChange change) {
            List<Finding> findings =
                    Findings.ofChange(new ChangeFacts(change, step.before(), step.after()), step.span());
            return new StatementReport(step.span(), step.plan(), Waiver.apply(project.waivers(), comments, findings));
        }
        Optional<SavedQuery> saved =
                savedAs(step.span().textIn(script), step.before().current());
        StatementContext context =
                new StatementContext(step.after(), saved.map(ClientSettings::of).orElse(step.client()), writes);
        return report(factsOf(step.span(), step.plan(), saved, Optional.empty(), context), comments);
    }

    /** The saved query that is this statement, given without its semicolon. */
    public Optional<SavedQuery> savedAs(String statement, @Nullable Identifier keyspace) {
        return project.queries().stream()
                .filter(query -> query.cql().contains(statement) && Objects.equals(query.keyspace(), keyspace))
                .filter(query ->
                        query.cql().strip().replaceFirst(";$", "").strip().equals(statement))
                .findFirst();
    }

    private NameResolver after(Statement statement, NameResolver scope, Ids ids) {
        if (statement instanceof SchemaChange change) {
            return new NameResolver(
                    Ddl.apply(change, scope, ids, TimeUnit.SECONDS.toMicros(state.now()))
                            .schema(),
                    scope.current());
        }
        if (statement instanceof Statement.Use use) {
            NameResolver names = new Planner(scope.schema(), scope.current())
                    .scopeOf(use.keyspace().identifier());
            return new NameResolver(
                    scope.schema(), names.keyspace(use.keyspace()).name());
        }
        return scope;
    }

    /** A read or a write of a script, with no waiver applied. Tables that the project has too are judged by their data. */
    List<Finding> findingsOn(ImportedSchema.Query query) {
        StatementContext context =
                new StatementContext(query.scope().schema(), ClientSettings.of(query.settings()), workload.writes());
        Plan plan = plan(query.parsed(), query.scope());
        return Findings.ofStatement(
                factsOf(query.span(), plan, Optional.empty(), Optional.empty(), context), project.limits());
    }

    /** One statement that is not saved. */
    public StatementReport check(ParsedStatement parsed, @Nullable Identifier keyspace) {
        return report(factsOf(parsed, keyspace, Optional.empty()), List.of());
    }

    /** A read that has just been run, judged by what it touched. */
    public StatementReport checkMeasured(ParsedStatement parsed, @Nullable Identifier keyspace, ReadCost cost) {
        return report(factsOf(parsed, keyspace, Optional.of(cost)), List.of());
    }

    /** The project's saved queries, by name. */
    public Map<String, StatementReport> checkSaved() {
        return savedReports.get(this::reportSaved);
    }

    /** The queries on tables without a sample are checked side by side, table by table. Others take turns, as those tables do. */
    private Map<String, StatementReport> reportSaved() {
        List<Table> tables = project.schema().tables();
        Map<String, StatementReport> early = new ConcurrentHashMap<>();
        workers.forEach(
                tables.size(),
                place -> workload.savedOn(tables.get(place).id()).stream()
                        .filter(this::restsOnFactsOfOneTable)
                        .forEach(saved -> early.put(saved.query().name(), report(saved))));
        Map<String, StatementReport> reports = new LinkedHashMap<>();
        for (PlannedQuery saved : workload.saved()) {
            String name = saved.query().name();
            reports.put(name, requireNonNullElseGet(early.get(name), () -> report(saved)));
        }
        return Collections.unmodifiableMap(reports);
    }

    private boolean restsOnFactsOfOneTable(PlannedQuery saved) {
        List<Table> tables = saved.plan().tables();
        return tables.size() == 1 && examiner.needsNoSample(tables.get(0));
    }

    private StatementReport report(PlannedQuery saved) {
        Cancellation.check();
        return report(
                factsOf(saved.query(), saved.plan()),
                WaiverComments.in(saved.query().cql()).all());
    }

    private NameResolver scopeIn(@Nullable Identifier keyspace) {
        return new NameResolver(project.schema(), keyspace);
    }

    /** What a read would touch, on the data at hand and in production; empty for any other statement. */
    public Optional<ReadEstimate> explain(ParsedStatement parsed, @Nullable Identifier keyspace) {
        return explain(factsOf(parsed, keyspace, Optional.empty()));
    }

    /** The same for a saved query, whose parameters are as popular as it says. */
    public Optional<ReadEstimate> explain(SavedQuery query) {
        return explain(factsOf(query, workload.plan(query)));
    }

    /** What a saved read would touch, without a count on generated rows, which may be slow. */
    public Optional<ReadEstimate> estimate(SavedQuery query) {
        return withGuesses(factsOf(query, workload.plan(query))).estimate();
    }

    private Optional<ReadEstimate> explain(StatementFacts facts) {
        Optional<Table> readable = facts.table()
                .filter(table -> facts.plan() instanceof ReadPlan
                        && project.schema().table(table.id()).equals(Optional.of(table)))
                .filter(table -> examiner.examine(table)
                        .filter(known -> known.problem().isEmpty())
                        .isPresent());
        return withGuesses(facts).estimate(readable.flatMap(examiner::rowsAtHand));
    }

    /** The findings on a table's saved queries, with some assumptions held at an end and all taken for facts. */
    List<Finding> asAssumed(Table table, Map<FactKey, Question.End> ends) {
        return workload.savedOn(table.id()).stream()
                .flatMap(saved ->
                        Findings.asAssumed(
                                withGuesses(factsOf(saved.query(), saved.plan()))
                                        .assuming(ends),
                                project.limits())
                                .stream())
                .toList();
    }

    private StatementReport report(StatementFacts facts, List<WaiverComment> comments) {
        List<Finding> findings = Findings.ofStatement(facts, project.limits());
        return new StatementReport(facts.span(), facts.plan(), Waiver.apply(project.waivers(), comments, findings));
    }

    private StatementFacts factsOf(ParsedStatement parsed, @Nullable Identifier keyspace, Optional<ReadCost> measured) {
        StatementContext context = new StatementContext(project.schema(), ClientSettings.DEFAULT, workload.writes());
        return factsOf(parsed.span(), plan(parsed, scopeIn(keyspace)), Optional.empty(), measured, context);
    }

    private StatementFacts factsOf(SavedQuery query, Plan plan) {
        StatementContext context = new StatementContext(project.schema(), ClientSettings.of(query), workload.writes());
        return factsOf(
                spanOf(query), plan, Optional.of(query.withRatesFrom(project.model())), Optional.empty(), context);
    }

    private StatementFacts factsOf(
            Span span, Plan plan, Optional<SavedQuery> query, Optional<ReadCost> measured, StatementContext context) {
        return new StatementFacts(plan, span, query, tablesOf(plan, TableExaminer.Examined::judged), measured, context);
    }

    /** With the guesses too, which estimates and questions need and findings leave out. */
    private StatementFacts withGuesses(StatementFacts facts) {
        return facts.about(tablesOf(facts.plan(), TableExaminer.Examined::facts));
    }

    private Map<TableId, TableFacts> tablesOf(Plan plan, Function<TableExaminer.Examined, TableFacts> view) {
        Map<TableId, TableFacts> tables = new LinkedHashMap<>();
        for (Table table : plan.tables()) {
            project.schema()
                    .table(table.id())
                    .filter(table::equals)
                    .flatMap(examiner::examine)
                    .map(view)
                    .ifPresent(facts -> tables.put(table.id(), facts));
        }
        return tables;
    }
}
