package keywright.engine.execute;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Describe;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.cql.tree.Statement;
import keywright.language.ddl.Ddl;
import keywright.language.ddl.DescribeRows;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.Bindings;
import keywright.language.expression.Marker;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.storage.store.PartitionSource;
import org.jspecify.annotations.Nullable;

/**
 * One client of an {@link Engine}, with its own keyspace and page size; for one thread at a time. A long read ends in a
 * {@link java.util.concurrent.CancellationException} when its thread is interrupted.
 */
public final class Session {
    /** What the drivers ask for unless told otherwise. */
    private static final int DEFAULT_PAGE_SIZE = 5000;

    private final Engine engine;
    private @Nullable PreparedPlan last;
    private @Nullable Identifier keyspace;
    private int pageSize = DEFAULT_PAGE_SIZE;

    Session(Engine engine) {
        this.engine = engine;
    }

    /** The keyspace of names that have none. */
    public @Nullable Identifier keyspace() {
        return keyspace;
    }

    /** Like USE, but the keyspace need not exist. */
    public void use(@Nullable Identifier newKeyspace) {
        keyspace = newKeyspace;
    }

    /** The most rows of one page, or 0 when paging is off. */
    public int pageSize() {
        return pageSize;
    }

    public void setPageSize(int rows) {
        if (rows < 0) {
            throw new IllegalArgumentException("A page cannot have " + rows + " rows");
        }
        pageSize = rows;
    }

    /** Runs a statement of a script, which has no values for bind markers. */
    public Outcome execute(ParsedStatement parsed) {
        if (parsed instanceof ParsedStatement.Malformed malformed) {
            return new Outcome.Refused(malformed.diagnostic());
        }
        ParsedStatement.Valid valid = (ParsedStatement.Valid) parsed;
        if (!valid.markers().isEmpty()) {
            return new Outcome.Refused(new Diagnostic(
                    ErrorCode.UNBOUND_MARKER,
                    valid.markers().get(0).span(),
                    "This bind marker has no value.",
                    "Write a literal in its place."));
        }
        return execute(valid.statement(), Map.of());
    }

    /** Runs a statement with a value for each {@link Marker#index}. A marker that is left out is unset. */
    @SuppressWarnings("ReferenceEquality") // Comparing whole trees would cost more than planning.
    public Outcome execute(Statement statement, Map<Integer, @Nullable Bytes> values) {
        PreparedPlan prepared = last;
        if (prepared == null || prepared.statement() != statement || !Objects.equals(prepared.keyspace(), keyspace)) {
            prepared = new PreparedPlan(statement, keyspace);
            last = prepared;
        }
        return execute(new BoundPlan(prepared, values), RequestOptions.NONE);
    }

    /** Runs a statement in the keyspace in which it was prepared. */
    public Outcome execute(BoundPlan bound, RequestOptions options) {
        Statement statement = bound.prepared().statement();
        try {
            if (statement instanceof Select) {
                return run(bound, options);
            }
            synchronized (engine) {
                return run(bound, options);
            }
        } catch (Refusal refusal) {
            return new Outcome.Refused(refusal.diagnostic().orAt(statement.span()));
        }
    }

    /** Runs writes that were prepared one by one as a batch. */
    public Outcome executeBatch(Batch.Kind kind, List<BoundPlan> writes, RequestOptions options) {
        try {
            synchronized (engine) {
                BatchPlan batch = Planner.batch(
                        kind,
                        writes.stream()
                                .map(write -> Planner.inBatch(write.prepared().planFor(engine.schema())))
                                .toList());
                List<Bindings> bindings = writes.stream()
                        .map(write -> engine.bind(write.values()))
                        .toList();
                return withWarnings(new WriteExecutor(engine, options).write(batch, bindings), batch.warnings());
            }
        } catch (Refusal refusal) {
            return new Outcome.Refused(refusal.diagnostic());
        }
    }

    private Outcome run(BoundPlan bound, RequestOptions options) {
        Schema schema = engine.schema();
        Plan plan = bound.prepared().planFor(schema);
        Outcome outcome = withWarnings(carryOut(bound, plan, schema, options), plan.warnings());
        return plan instanceof ReadPlan read
                ? withWarnings(outcome, read.tokensAsKeys().stream().toList())
                : outcome;
    }

    private static Outcome withWarnings(Outcome outcome, List<String> more) {
        if (more.isEmpty()) {
            return outcome;
        }
        List<String> all =
                Stream.concat(more.stream(), outcome.warnings().stream()).toList();
        if (outcome instanceof Outcome.Rows page) {
            return new Outcome.Rows(page.columns(), page.rows(), page.cost(), all, page.rest());
        }
        return outcome instanceof Outcome.Done ? new Outcome.Done(all) : outcome;
    }

    private Outcome carryOut(BoundPlan bound, Plan plan, Schema schema, RequestOptions options) {
        Statement statement = bound.prepared().statement();
        Bindings bindings = engine.bind(bound.values());
        if (plan instanceof ReadPlan read) {
            PagingState resumed = options.pagingState()
                    .map(state -> PagingState.deserialize(state, read.table()))
                    .orElse(null);
            ReadCommand lookup = new ReadCommand(read, bindings, options.now(engine.clock()), resumed);
            PartitionSource rows = engine.sources().of(lookup, schema);
            return new ResultPager(lookup, rows, new ReadCounters(lookup, true), pageSize, statement.span()).nextPage();
        }
        if (plan instanceof WritePlan write) {
            return new WriteExecutor(engine, options).write(write, bindings);
        }
        if (plan instanceof BatchPlan batch) {
            return new WriteExecutor(engine, options).write(batch, bindings);
        }
        if (plan instanceof Plan.Truncate truncate) {
            engine.written().truncate(truncate.table());
            return Outcome.Done.QUIETLY;
        }
        return runUnplanned(statement, new NameResolver(schema, bound.prepared().keyspace()));
    }

    private Outcome runUnplanned(Statement statement, NameResolver scope) {
        if (statement instanceof Statement.Use use) {
            NameResolver owner =
                    new Planner(scope.schema(), keyspace).scopeOf(use.keyspace().identifier());
            keyspace = owner.keyspace(use.keyspace()).name();
            return Outcome.Done.QUIETLY;
        }
        if (statement instanceof SchemaChange change) {
            return change(change, scope);
        }
        if (statement instanceof Describe describe) {
            // As in Cassandra, DESCRIBE SCHEMA leaves out the system's keyspaces.
            Schema described = describe.subject() == Describe.Subject.SCHEMA
                    ? scope.schema()
                    : engine.systemRows().node().describable();
            DescribeRows description = DescribeRows.of(describe, new NameResolver(described, scope.current()));
            return Outcome.Rows.of(description.columns(), description.rows());
        }
        if (statement instanceof ShellCommand.Setting setting) {
            return ShellSettings.apply(setting, this);
        }
        if (statement instanceof ShellCommand command) {
            return new Outcome.NeedsFiles(command);
        }
        String action = ((Statement.AccessControl) statement).action();
        return new Outcome.Skipped(action + " is skipped: the embedded engine has no roles or permissions.");
    }

    private Outcome change(SchemaChange change, NameResolver scope) {
        Ddl.Applied applied =
                Ddl.apply(change, scope, engine.ids(), engine.clock().nextTimestamp());
        Schema schema = applied.schema();
        List<String> warnings = new ArrayList<>(applied.warnings());
        SchemaChangeWarnings.of(change, scope, schema, engine.written().snapshot())
                .ifPresent(warnings::add);
        if (schema.equals(scope.schema())) {
            return new Outcome.Done(warnings);
        }
        if (change instanceof SchemaChange.CreateView create) {
            checkFilters(schema, new NameResolver(schema, scope.current()).table(create.name()), change.span());
        }
        engine.setSchema(schema);
        return new Outcome.SchemaChanged(schema, warnings);
    }

    /** A view's WHERE clause is planned from the schema's text of it, so a refusal must be put back in the statement. */
    private static void checkFilters(Schema schema, Table view, Span statement) {
        try {
            new Planner(schema, null).baseRead(requireNonNull(view.view()));
        } catch (Refusal refusal) {
            throw new Refusal(
                    ErrorCode.INVALID_VIEW,
                    statement,
                    refusal.diagnostic().problem(),
                    refusal.diagnostic().advice());
        }
    }
}
