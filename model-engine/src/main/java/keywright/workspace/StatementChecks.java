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
import keywright.cost.PlannedQuery;
import keywright.cost.ReadEstimate;
import keywright.cost.SavedQuery;
import keywright.cql.Cql;
import keywright.cql.Parsed;
import keywright.cql.Scope;
import keywright.cql.tree.QualifiedName;
import keywright.cql.tree.SchemaChange;
import keywright.cql.tree.Select;
import keywright.cql.tree.Statement;
import keywright.ddl.Ddl;
import keywright.diagnostics.Refusal;
import keywright.diagnostics.Span;
import keywright.execute.Cost;
import keywright.findings.Finding;
import keywright.findings.TableFacts;
import keywright.findings.TableUse;
import keywright.findings.statement.StatementFacts;
import keywright.findings.statement.StatementRules;
import keywright.importer.Import;
import keywright.plan.Plan;
import keywright.plan.Planner;
import keywright.plan.SystemKeyspaces;
import keywright.schema.Ids;
import keywright.schema.Names;
import keywright.schema.Table;
import keywright.schema.TableId;
import keywright.storage.columns.Cancellation;
import keywright.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Plans statements against a snapshot and gives their findings. It runs nothing. */
public final class StatementChecks {
    private final Snapshot snapshot;
    private final List<Import.Query> scripted;
    private @Nullable List<PlannedQuery> planned;
    private @Nullable Map<TableId, TableUse> uses;

    /** Takes the reads and writes of scripts, which count as the application's beside the saved queries. */
    StatementChecks(Snapshot snapshot, List<Import.Query> scripted) {
        this.snapshot = snapshot;
        this.scripted = scripted;
    }

    /**
     * Each statement of a script, as it would fare after the DDL and USE statements before it. One that is a saved query
     * is judged as that query, with its rate and its waivers.
     */
    public List<StatementReport> checkScript(String script, @Nullable Identifier keyspace) {
        List<StatementReport> reports = new ArrayList<>();
        Scope scope = scopeIn(keyspace);
        Ids ids = snapshot.unusedIds();
        for (Parsed parsed : Cql.parse(script)) {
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

    private Scope after(Statement statement, Scope scope, Ids ids) {
        if (statement instanceof SchemaChange change) {
            return new Scope(
                    Ddl.apply(change, scope, ids, TimeUnit.SECONDS.toMicros(snapshot.now()))
                            .schema(),
                    scope.current());
        }
        if (statement instanceof Statement.Use use) {
            Scope names = new Planner(scope.schema(), scope.current())
                    .scopeOf(use.keyspace().identifier());
            return new Scope(scope.schema(), names.keyspace(use.keyspace()).name());
        }
        return scope;
    }

    /** One statement, against any schema. Tables that the project has too are judged by their data. */
    public StatementReport check(Parsed parsed, Scope scope) {
        return report(parsed.span(), plan(parsed, scope), Optional.empty(), Optional.empty());
    }

    /** A read that has just been run, judged by what it touched. */
    public StatementReport checkMeasured(Parsed parsed, @Nullable Identifier keyspace, Cost cost) {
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

    private static PlannedQuery planScripted(Import.Query query) {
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

    private Scope scopeIn(@Nullable Identifier keyspace) {
        return new Scope(snapshot.project().schema(), keyspace);
    }

    private static Plan plan(Parsed parsed, Scope scope) {
        if (!(parsed instanceof Parsed.Valid valid)) {
            return new Plan.Refused(((Parsed.Malformed) parsed).diagnostic());
        }
        return valid.statement() instanceof Select select && isOnlyOnServer(select.table(), scope)
                ? new Plan.Unplanned(select)
                : new Planner(scope.schema(), scope.current()).plan(valid.statement());
    }

    /** A server has more tables of its own than the embedded engine, and a read of one of those is not judged. */
    private static boolean isOnlyOnServer(QualifiedName table, Scope scope) {
        Identifier keyspace = table.keyspace() == null ? scope.current() : scope.keyspaceName(table);
        return keyspace != null
                && Names.isSystemKeyspace(keyspace)
                && new Scope(SystemKeyspaces.SCHEMA, keyspace).findTable(table).isEmpty();
    }

    /** What a read would touch, on the data at hand and in production; empty for any other statement. */
    public Optional<ReadEstimate> explain(Parsed parsed, @Nullable Identifier keyspace) {
        return factsOf(parsed.span(), plan(parsed, scopeIn(keyspace)), Optional.empty(), Optional.empty())
                .estimate();
    }

    /** The same for a saved query, whose parameters are as popular as it says. */
    public Optional<ReadEstimate> explain(SavedQuery query) {
        return factsOf(spanOf(query), plan(query), Optional.of(query), Optional.empty())
                .estimate();
    }

    private StatementReport report(Span span, Plan plan, Optional<SavedQuery> query, Optional<Cost> measured) {
        List<Finding> findings = StatementRules.check(
                factsOf(span, plan, query, measured), snapshot.project().limits());
        return new StatementReport(span, plan, snapshot.waived(findings));
    }

    private StatementFacts factsOf(Span span, Plan plan, Optional<SavedQuery> query, Optional<Cost> measured) {
        Map<TableId, TableFacts> tables = new HashMap<>();
        for (Table table : StatementFacts.tablesOf(plan)) {
            snapshot.facts(table.id())
                    .filter(facts -> facts.table().equals(table))
                    .ifPresent(facts -> tables.put(table.id(), facts));
        }
        return new StatementFacts(plan, span, query, tables, measured);
    }
}
