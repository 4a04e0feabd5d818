package keywright.engine.execute;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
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

    /** The plan of the last statement, which serves again if that is run with other values. */
    private record Prepared(
            Statement statement, Schema schema, @Nullable Identifier keyspace, Plan plan) {}

    private final Engine engine;
    private @Nullable Prepared last;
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
    public Outcome execute(Statement statement, Map<Integer, @Nullable Bytes> values) {
        try {
            Bindings bindings = engine.bind(values);
            if (statement instanceof Select) {
                return run(statement, bindings);
            }
            synchronized (engine) {
                return run(statement, bindings);
            }
        } catch (Refusal refusal) {
            return new Outcome.Refused(refusal.diagnostic().orAt(statement.span()));
        }
    }

    private Outcome run(Statement statement, Bindings bindings) {
        Schema schema = engine.schema();
        Plan plan = prepare(statement, schema);
        Outcome outcome = carryOut(statement, plan, schema, bindings);
        return plan.warnings().isEmpty() ? outcome : withWarnings(outcome, plan.warnings());
    }

    private static Outcome withWarnings(Outcome outcome, List<String> more) {
        List<String> all =
                Stream.concat(more.stream(), outcome.warnings().stream()).toList();
        if (outcome instanceof Outcome.Rows page) {
            return new Outcome.Rows(page.columns(), page.rows(), page.cost(), all, page.rest());
        }
        return outcome instanceof Outcome.Done ? new Outcome.Done(all) : outcome;
    }

    private Outcome carryOut(Statement statement, Plan plan, Schema schema, Bindings bindings) {
        if (plan instanceof ReadPlan read) {
            ReadCommand lookup = new ReadCommand(read, bindings, engine.clock().seconds());
            PartitionSource rows = new RowSources(engine, schema).of(lookup);
            return new ResultPager(lookup, rows, new ReadCounters(lookup, true), pageSize, statement.span()).nextPage();
        }
        if (plan instanceof WritePlan write) {
            return new WriteExecutor(engine, bindings).write(write);
        }
        if (plan instanceof BatchPlan batch) {
            return new WriteExecutor(engine, bindings).write(batch);
        }
        if (plan instanceof Plan.Truncate truncate) {
            engine.written().truncate(truncate.table());
            return Outcome.Done.QUIETLY;
        }
        return runUnplanned(statement, new NameResolver(schema, keyspace));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing whole trees and schemas would cost more than planning.
    private Plan prepare(Statement statement, Schema schema) {
        Prepared known = last;
        if (known == null
                || known.statement() != statement
                || known.schema() != schema
                || known.keyspace() != keyspace) {
            known = new Prepared(statement, schema, keyspace, new Planner(schema, keyspace).prepare(statement));
            last = known;
        }
        return known.plan();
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
            DescribeRows description = DescribeRows.of(describe, scope);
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
        if (schema.equals(scope.schema())) {
            return new Outcome.Done(applied.warnings());
        }
        if (change instanceof SchemaChange.CreateView create) {
            checkFilters(schema, new NameResolver(schema, keyspace).table(create.name()), change.span());
        }
        engine.setSchema(schema);
        return new Outcome.SchemaChanged(schema, applied.warnings());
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
