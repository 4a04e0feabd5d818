package keywright.workspace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.cost.TableStatements;
import keywright.analysis.findings.workload.ApplicationWrites;
import keywright.analysis.findings.workload.ClientSettings;
import keywright.analysis.forecast.WriteStatement;
import keywright.data.model.Fact;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.engine.plan.ForeignIndexReads;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.engine.plan.SystemKeyspaces;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Names;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema;
import org.jspecify.annotations.Nullable;

/** The application's statements, each planned once: the saved queries, and the reads and writes of scripts. Thread-safe. */
final class PlannedWorkload {
    private final Project project;
    private final List<ImportedSchema.Query> scripted;
    private final Set<TableId> unknownTtls;
    private @Nullable List<PlannedQuery> saved;
    private @Nullable Map<TableId, List<PlannedQuery>> savedByTable;
    private @Nullable Map<TableId, TableStatements> ofTables;
    private @Nullable ApplicationWrites writes;

    PlannedWorkload(Project project) {
        this(project, List.of(), Set.of());
    }

    PlannedWorkload(Project project, ImportedSchema scripts) {
        this(project, scripts.queries(), scripts.unknownTtls());
    }

    private PlannedWorkload(Project project, List<ImportedSchema.Query> scripted, Set<TableId> unknownTtls) {
        this.unknownTtls = unknownTtls;
        this.project = project;
        this.scripted = scripted;
    }

    /** The same scripts, beside another version of the project. */
    PlannedWorkload of(Project edited) {
        return new PlannedWorkload(edited, scripted, unknownTtls);
    }

    Project project() {
        return project;
    }

    synchronized List<PlannedQuery> saved() {
        if (saved == null) {
            saved = project.queries().stream()
                    .map(query -> new PlannedQuery(query.withRatesFrom(project.model()), plan(query)))
                    .toList();
        }
        return saved;
    }

    /** The saved queries that read or write a table. */
    synchronized List<PlannedQuery> savedOn(TableId table) {
        if (savedByTable == null) {
            savedByTable = new HashMap<>();
            for (PlannedQuery query : saved()) {
                for (Table used : Set.copyOf(query.plan().tables())) {
                    savedByTable
                            .computeIfAbsent(used.id(), none -> new ArrayList<>())
                            .add(query);
                }
            }
        }
        return savedByTable.getOrDefault(table, List.of());
    }

    synchronized TableStatements statementsOn(TableId table) {
        if (ofTables == null) {
            ofTables = TableStatements.ofEachTable(saved(), scripted.stream().map(PlannedWorkload::planScripted));
        }
        TableStatements statements = ofTables.getOrDefault(table, TableStatements.NONE);
        // A project remembers such a TTL as an assumption about the table's entity.
        boolean isAssumed = project.entityOf(table)
                        .flatMap(entity -> entity.fact(Quantity.KEEP))
                        .equals(Optional.of(Fact.UNKNOWN_TTL))
                && project.schema()
                        .table(table)
                        .filter(known -> known.options().defaultTimeToLive() == 0)
                        .isPresent();
        return unknownTtls.contains(table) || isAssumed
                ? new TableStatements(
                        statements.ratedReads(), WriteStatement.underUnknownDefaultTtl(statements.writes()))
                : statements;
    }

    synchronized ApplicationWrites writes() {
        if (writes == null) {
            writes = collectWrites();
        }
        return writes;
    }

    /** A copy of its own, to which the caller may add. */
    ApplicationWrites collectWrites() {
        ApplicationWrites all = new ApplicationWrites();
        saved().forEach(query -> all.add(
                query.plan(),
                ClientSettings.of(query.query()),
                "the query \"" + query.query().name() + "\""));
        for (ImportedSchema.Query query : scripted) {
            if (!(query.parsed().statement() instanceof Select)) {
                all.add(
                        plan(query.parsed(), query.scope()),
                        ClientSettings.of(query.settings()),
                        query.file() + ":" + query.span().line());
            }
        }
        return all;
    }

    private static PlannedQuery planScripted(ImportedSchema.Query query) {
        return new PlannedQuery(
                new SavedQuery(query.file(), query.text(), query.scope().current()),
                plan(query.parsed(), query.scope()));
    }

    Plan plan(SavedQuery query) {
        try {
            return plan(Cql.parseOne(query.cql()), new NameResolver(project.schema(), query.keyspace()));
        } catch (Refusal malformed) {
            return new Plan.Refused(malformed.diagnostic().orAt(spanOf(query)));
        }
    }

    static Span spanOf(SavedQuery query) {
        return new Span(0, query.cql().length(), 1, 1);
    }

    static Plan plan(ParsedStatement parsed, NameResolver scope) {
        if (!(parsed instanceof ParsedStatement.Valid valid)) {
            return new Plan.Refused(((ParsedStatement.Malformed) parsed).diagnostic());
        }
        Statement statement = valid.statement();
        if (statement instanceof Select select && isOnlyOnServer(select.table(), scope)) {
            return new Plan.Unplanned(select);
        }
        Plan plan = new Planner(scope.schema(), scope.current()).planUnpaged(statement);
        return plan instanceof Plan.Refused refused
                        && statement instanceof Select select
                        && ForeignIndexReads.mayServe(select, refused.diagnostic(), scope)
                ? new Plan.Unplanned(select)
                : plan;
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
}
