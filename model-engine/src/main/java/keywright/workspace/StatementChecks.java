package keywright.workspace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Findings;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.TableUse;
import keywright.analysis.findings.statement.StatementFacts;
import keywright.concurrent.Cancellation;
import keywright.engine.execute.ReadCost;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.engine.plan.SystemKeyspaces;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.ddl.Ddl;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Ids;
import keywright.language.schema.Names;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema;
import org.jspecify.annotations.Nullable;

/** Plans statements against a snapshot and gives their findings. It runs nothing. */
public final class StatementChecks {
    private final Snapshot snapshot;
    private final List<ImportedSchema.Query> scripted;
    private @Nullable List<PlannedQuery> planned;
    private @Nullable Map<TableId, TableUse> uses;

    /** Takes the reads and writes of scripts, which count as the application's beside the saved queries. */
    StatementChecks(Snapshot snapshot, List<ImportedSchema.Query> scripted) {
        this.snapshot = snapshot;
        this.scripted = scripted;
    }

    /**
     * Each statement of a script, as it would fare after the DDL and USE statements before it. One that is a saved query
     * is judged as that query, with its rate and its waivers.
     */
    public List<StatementReport> checkScript(String script, @Nullable Identifier keyspace) {
        List<StatementReport> reports = new ArrayList<>();
        NameResolver scope = scopeIn(keyspace);
        Ids ids = snapshot.unusedIds();
        for (ParsedStatement parsed : Cql.parse(script)) {
            Cancellation.check();
            Plan plan = plan(parsed, scope);
            try {
                scope = plan instanceof Plan.Unplanned other ? after(other.statement(), scope, ids) : scope;
            } catch (Refusal refusal) {
                plan = new Plan.Refused(refusal.diagnostic().orAt(parsed.span()));
            }
            Optional<SavedQuery> saved = savedAs(parsed.span().textIn(script), scope.current());
            reports.add(report(parsed.span(), plan, saved, Optional.empty()));
        }
        return reports;
    }

    /** The saved query that is this statement, given without its semicolon. */
    public Optional<SavedQuery> savedAs(String statement, @Nullable Identifier keyspace) {
        return snapshot.project().queries().stream()
                .filter(query -> query.cql().contains(statement) && Objects.equals(query.keyspace(), keyspace))
                .filter(query ->
                        query.cql().strip().replaceFirst(";$", "").strip().equals(statement))
                .findFirst();
    }

    private NameResolver after(Statement statement, NameResolver scope, Ids ids) {
        if (statement instanceof SchemaChange change) {
            return new NameResolver(
                    Ddl.apply(change, scope, ids, TimeUnit.SECONDS.toMicros(snapshot.now()))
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

    /** One statement, against any schema. Tables that the project has too are judged by their data. */
    public StatementReport check(ParsedStatement parsed, NameResolver scope) {
        return report(parsed.span(), plan(parsed, scope), Optional.empty(), Optional.empty());
    }

    /** A read that has just been run, judged by what it touched. */
    public StatementReport checkMeasured(ParsedStatement parsed, @Nullable Identifier keyspace, ReadCost cost) {
        return report(parsed.span(), plan(parsed, scopeIn(keyspace)), Optional.empty(), Optional.of(cost));
    }

    /** The project's saved queries, by name. */
    public Map<String, StatementReport> checkSaved() {
        Map<String, StatementReport> reports = new LinkedHashMap<>();
        for (PlannedQuery saved : planned()) {
            Cancellation.check();
            SavedQuery query = saved.query();
            reports.put(query.name(), report(spanOf(query), saved.plan(), Optional.of(query), Optional.empty()));
        }
        return reports;
    }

    synchronized TableUse useOf(Table table) {
        if (uses == null) {
            uses = TableUse.ofEachTable(
                    Stream.concat(planned().stream(), scripted.stream().map(StatementChecks::planScripted)));
        }
        return uses.getOrDefault(table.id(), TableUse.NONE);
    }

    private static PlannedQuery planScripted(ImportedSchema.Query query) {
        return new PlannedQuery(
                new SavedQuery(query.file(), query.text(), query.scope().current()),
                plan(query.parsed(), query.scope()));
    }

    private synchronized List<PlannedQuery> planned() {
        if (planned == null) {
            planned = snapshot.project().queries().stream()
                    .map(query -> new PlannedQuery(query, plan(query)))
                    .toList();
        }
        return planned;
    }

    private Plan plan(SavedQuery query) {
        try {
            return plan(Cql.parseOne(query.cql()), scopeIn(query.keyspace()));
        } catch (Refusal malformed) {
            return new Plan.Refused(malformed.diagnostic().orAt(spanOf(query)));
        }
    }

    private static Span spanOf(SavedQuery query) {
        return new Span(0, query.cql().length(), 1, 1);
    }

    private NameResolver scopeIn(@Nullable Identifier keyspace) {
        return new NameResolver(snapshot.project().schema(), keyspace);
    }

    private static Plan plan(ParsedStatement parsed, NameResolver scope) {
        if (!(parsed instanceof ParsedStatement.Valid valid)) {
            return new Plan.Refused(((ParsedStatement.Malformed) parsed).diagnostic());
        }
        return valid.statement() instanceof Select select && isOnlyOnServer(select.table(), scope)
                ? new Plan.Unplanned(select)
                : new Planner(scope.schema(), scope.current()).plan(valid.statement());
    }

    /** A server has more tables of its own than the embedded engine, and a read of one of those is not judged. */
    private static boolean isOnlyOnServer(QualifiedName table, NameResolver scope) {
        Identifier keyspace = table.keyspace() == null ? scope.current() : scope.keyspaceName(table);
        return keyspace != null
                && Names.isSystemKeyspace(keyspace)
                && new NameResolver(SystemKeyspaces.SCHEMA, keyspace)
                        .findTable(table)
                        .isEmpty();
    }

    /** What a read would touch, on the data at hand and in production; empty for any other statement. */
    public Optional<ReadEstimate> explain(ParsedStatement parsed, @Nullable Identifier keyspace) {
        return factsOf(parsed.span(), plan(parsed, scopeIn(keyspace)), Optional.empty(), Optional.empty())
                .estimate();
    }

    /** The same for a saved query, whose parameters are as popular as it says. */
    public Optional<ReadEstimate> explain(SavedQuery query) {
        return factsOf(spanOf(query), plan(query), Optional.of(query), Optional.empty())
                .estimate();
    }

    private StatementReport report(Span span, Plan plan, Optional<SavedQuery> query, Optional<ReadCost> measured) {
        List<Finding> findings = Findings.ofStatement(
                factsOf(span, plan, query, measured), snapshot.project().limits());
        return new StatementReport(span, plan, snapshot.waived(findings));
    }

    private StatementFacts factsOf(Span span, Plan plan, Optional<SavedQuery> query, Optional<ReadCost> measured) {
        Map<TableId, TableFacts> tables = new HashMap<>();
        for (Table table : StatementFacts.tablesOf(plan)) {
            snapshot.facts(table.id())
                    .filter(facts -> facts.table().equals(table))
                    .ifPresent(facts -> tables.put(table.id(), facts));
        }
        return new StatementFacts(plan, span, query, tables, measured);
    }
}
