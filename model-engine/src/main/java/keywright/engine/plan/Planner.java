package keywright.engine.plan;

import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.cql.tree.Using;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.Marker;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Names;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableProblems;
import keywright.language.schema.View;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Turns statements into plans against one schema. It is pure, and any thread may use it. */
public final class Planner {
    private final Schema schema;
    private final NameResolver names;

    /** Takes the keyspace that USE chose, if any. */
    public Planner(Schema schema, @Nullable Identifier keyspace) {
        this.schema = schema;
        this.names = new NameResolver(schema, keyspace);
    }

    /**
     * The plan, or why a driver with its default settings would get a refusal. This covers all that can be known without
     * data: a null key, a LIMIT of 0 and a query that cannot be paged too.
     */
    public Plan plan(Statement statement) {
        return plan(statement, true);
    }

    /** The same for a driver that has paging turned off. */
    public Plan planUnpaged(Statement statement) {
        return plan(statement, false);
    }

    private Plan plan(Statement statement, boolean paged) {
        try {
            Plan plan = prepare(statement);
            if (paged && plan instanceof ReadPlan read) {
                read.checkPageable();
            }
            new RuntimeRefusals(schema).of(plan);
            return plan;
        } catch (Refusal refusal) {
            return new Plan.Refused(refusal.diagnostic().orAt(statement.span()));
        }
    }

    /**
     * The plan, for a caller that will run it. Throws a {@link Refusal} for errors that do not depend on bound values.
     */
    public Plan prepare(Statement statement) {
        if (statement instanceof Modification modification) {
            ColumnOperations.checkCompatible(modification);
            return write(modification);
        }
        if (statement instanceof Select select) {
            NameResolver scope = scopeOf(names.keyspaceName(select.table()));
            Table table = table(scope, select.table());
            return new ReadPlanner(table, new TermCompiler(scope.schema(), table), select).plan();
        }
        if (statement instanceof Batch batch) {
            return writtenBatch(batch);
        }
        if (statement instanceof Statement.Truncate truncate) {
            return new Plan.Truncate(writableTable(truncate.table()));
        }
        return new Plan.Unplanned(statement);
    }

    /** The read of its base table that gives a materialized view its rows. Throws a {@link Refusal} if there is none. */
    public ReadPlan baseRead(View view) {
        Table base = schema.table(view.base()).orElseThrow().withIndexes(List.of());
        List<Relation> where = new ArrayList<>(Cql.parseWhere(SchemaCql.whereClause(view, base)));
        where.removeIf(Relation.NotNull.class::isInstance);
        Select select = new Select(
                new Select.Projection(false, false, List.of(), Span.NONE),
                new QualifiedName(null, new Name(base.name(), Span.NONE)),
                where,
                List.of(),
                List.of(),
                new Select.Limits(null, null),
                Span.NONE,
                Span.NONE);
        return new ReadPlanner(base, new TermCompiler(schema, base), select).plan();
    }

    private WritePlan write(Modification modification) {
        Table table = writableTable(modification.table());
        return new WritePlanner(table, new TermCompiler(schema, table), modification).plan();
    }

    private BatchPlan writtenBatch(Batch batch) {
        batch.statements().forEach(ColumnOperations::checkCompatible);
        List<WritePlan> writes = batch.statements().stream().map(this::write).toList();
        List<Marker> markers = new ArrayList<>();
        UsingClause stamp = new UsingClause(null, null);
        if (!writes.isEmpty()) {
            TermCompiler terms = new TermCompiler(schema, writes.get(0).table());
            stamp = UsingClause.of(terms, batch.using());
            markers.addAll(terms.markers());
        }
        writes.forEach(write -> markers.addAll(write.markers()));
        BatchPlan plan = new BatchPlan(batch.kind(), writes, stamp, List.copyOf(markers));
        BatchRules.check(batch.using(), plan);
        return plan;
    }

    /** A batch of writes that were planned one by one. Each keeps its own markers, so the batch has none. */
    public static BatchPlan batch(Batch.Kind kind, List<WritePlan> writes) {
        BatchPlan plan = new BatchPlan(kind, writes, new UsingClause(null, null), List.of());
        BatchRules.check(Using.NOTHING, plan);
        return plan;
    }

    /** Throws a {@link Refusal} unless the plan is one that a batch can hold. */
    public static WritePlan inBatch(Plan plan) {
        if (plan instanceof WritePlan write) {
            return write;
        }
        throw new Refusal(ErrorCode.INVALID_BATCH, "A batch holds only INSERT, UPDATE and DELETE.", "");
    }

    /** Where the tables of a keyspace are found: in the schema, or among the system's. */
    public NameResolver scopeOf(Identifier keyspace) {
        if (!Names.isSystemKeyspace(keyspace)) {
            return names;
        }
        if (SystemKeyspaces.SCHEMA.keyspace(keyspace).isEmpty()) {
            throw new Refusal(
                    ErrorCode.UNKNOWN_KEYSPACE,
                    "The embedded engine has no keyspace " + keyspace + ".",
                    "Of a server's own tables it has those of system_schema, system.local and system.peers.");
        }
        return new NameResolver(SystemKeyspaces.SCHEMA, names.current());
    }

    private static Table table(NameResolver scope, QualifiedName name) {
        Table table = scope.table(name);
        List<Diagnostic> problems = TableProblems.ofStructure(table);
        if (!problems.isEmpty()) {
            throw new Refusal(problems.get(0).orAt(name.span()));
        }
        return table;
    }

    private Table writableTable(QualifiedName name) {
        if (Names.isSystemKeyspace(names.keyspaceName(name))) {
            throw new Refusal(ErrorCode.SYSTEM_KEYSPACE, name.span(), "The system's tables can only be read.", "");
        }
        Table table = table(names, name);
        View view = table.view();
        if (view != null) {
            throw new Refusal(
                    ErrorCode.WRONG_OBJECT_KIND,
                    name.span(),
                    table.name() + " is a materialized view, which only follows its base table.",
                    "Write to " + schema.table(view.base()).orElseThrow().name() + ".");
        }
        return table;
    }
}
