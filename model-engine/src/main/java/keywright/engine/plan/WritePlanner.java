package keywright.engine.plan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Precondition;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.JsonRow;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import org.jspecify.annotations.Nullable;

/** Plans an INSERT, an UPDATE or a DELETE. */
final class WritePlanner {
    /** Limits the operations that read a list first, since each one scans the whole list. */
    private static final int MOST_CHANGES_THAT_READ = 1000;

    private final Table table;
    private final TermCompiler terms;
    private final Modification statement;
    private final @Nullable IfClause ifClause;
    private final List<ColumnOperation> changes = new ArrayList<>();

    WritePlanner(Table table, TermCompiler terms, Modification statement) {
        this.table = table;
        this.terms = terms;
        this.statement = statement;
        Precondition precondition = statement.precondition();
        ifClause = precondition == null ? null : IfClause.of(table, terms, precondition);
    }

    WritePlan plan() {
        checkUsing();
        if (statement instanceof Modification.Update update) {
            ColumnOperations checker = new ColumnOperations(table, terms);
            update.assignments().forEach(assignment -> changes.add(checker.assignment(assignment, ifClause != null)));
            return plan(WritePlan.Kind.UPDATE, StatementRestrictions.of(table, terms, update.where()));
        }
        if (statement instanceof Modification.Delete delete) {
            ColumnOperations checker = new ColumnOperations(table, terms);
            delete.targets().forEach(target -> changes.add(checker.deletion(target)));
            return plan(WritePlan.Kind.DELETE, StatementRestrictions.of(table, terms, delete.where()));
        }
        if (table.hasCounters()) {
            throw new Refusal(
                    ErrorCode.INVALID_COUNTER_USE,
                    statement.span(),
                    table.name() + " holds counters, which cannot be inserted.",
                    "Use UPDATE, which makes the row if it is missing.");
        }
        StatementRestrictions key = new StatementRestrictions(table);
        if (statement instanceof Modification.Insert insert) {
            takeValues(insert, key);
        } else if (statement instanceof Modification.InsertJson insert) {
            JsonRow document = terms.document(insert.json(), insert.defaultUnset());
            table.columns()
                    .forEach(column ->
                            take(column, document.column(column), insert.json().span(), key));
        }
        checkCompactValue();
        return plan(WritePlan.Kind.INSERT, key);
    }

    private void checkCompactValue() {
        if (changes.isEmpty()
                && table.options().compactStorage()
                && !table.valueColumns().isEmpty()) {
            throw new Refusal(
                    ErrorCode.INVALID_ASSIGNMENT,
                    statement.span(),
                    "A row of the compact table " + table.name() + " exists only through its values.",
                    supply(WritePlan.Kind.INSERT, table.valueColumns()));
        }
    }

    private void takeValues(Modification.Insert insert, StatementRestrictions key) {
        List<Name> names = insert.columns();
        if (names.size() != insert.values().size()) {
            throw new Refusal(
                    ErrorCode.INVALID_ASSIGNMENT,
                    insert.span(),
                    "An INSERT needs one value for each column, but the columns number " + names.size()
                            + " and the values " + insert.values().size() + ".",
                    "");
        }
        Set<ColumnId> seen = new HashSet<>();
        for (int i = 0; i < names.size(); i++) {
            Column column = NameResolver.column(table, names.get(i));
            if (!seen.add(column.id())) {
                throw new Refusal(
                        ErrorCode.INVALID_ASSIGNMENT, names.get(i).span(), column.name() + " is named twice.", "");
            }
            Term term = insert.values().get(i);
            if (!table.key().contains(column.id())) {
                ColumnOperations.checkNamesFields(column, term);
            }
            take(column, terms.value(term, column.name().text(), column.type()), term.span(), key);
        }
    }

    private void take(Column column, CompiledTerm value, Span span, StatementRestrictions key) {
        if (table.key().contains(column.id())) {
            key.add(Restriction.on(table, column, Operator.EQ, ComparedValues.of(value), span));
        } else {
            changes.add(new ColumnOperation(ColumnPart.whole(column), ColumnOperation.Kind.SET, value));
        }
    }

    private void checkUsing() {
        Term timestamp = statement.using().timestamp();
        if (timestamp != null && ifClause != null) {
            throw new Refusal(
                    ErrorCode.INVALID_TTL_OR_TIMESTAMP,
                    timestamp.span(),
                    "A write with IF gets its timestamp from the agreement of its replicas.",
                    "Remove USING TIMESTAMP.");
        }
        Term either = timestamp == null ? statement.using().ttl() : timestamp;
        if (either != null && table.hasCounters()) {
            throw new Refusal(
                    ErrorCode.INVALID_COUNTER_USE,
                    either.span(),
                    "Counters take neither a timestamp nor a TTL.",
                    "Remove the USING clause.");
        }
    }

    private WritePlan plan(WritePlan.Kind kind, StatementRestrictions where) {
        if (changes.stream().filter(ColumnOperation::readsFirst).count() > MOST_CHANGES_THAT_READ) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED,
                    statement.span(),
                    "A statement can change lists by position or by value at most "
                            + Amounts.count(MOST_CHANGES_THAT_READ) + " times.",
                    "Set the whole list.");
        }
        checkOnlyKey(kind, where);
        checkPartitionKey(kind, where);
        ClusteringRestrictions rows = where.rows();
        checkClustering(kind, where, rows);
        PartitionKeyRestrictions partitions = where.partitions();
        if (ifClause != null && (partitions.usesIn() || rows.usesIn())) {
            throw new Refusal(
                    ErrorCode.INVALID_CONDITION,
                    ifClause.span(),
                    "A write with IF must name a single row, so it cannot use IN.",
                    "Write one statement for each row.");
        }
        rows.warnings(table).forEach(terms::warn);
        UsingClause stamp = UsingClause.of(terms, statement.using());
        return new WritePlan(
                kind,
                table,
                partitions,
                rows,
                List.copyOf(changes),
                stamp,
                ifClause,
                terms.markers(),
                terms.warnings(),
                statement.span());
    }

    private void checkOnlyKey(WritePlan.Kind kind, StatementRestrictions where) {
        if (where.others().isEmpty()) {
            return;
        }
        Restriction stray = where.others().get(0);
        Column column = stray.column();
        String evenIndexed = table.indexesOn(column.id()).isEmpty() ? "" : ": an index serves only SELECT";
        throw new Refusal(
                ErrorCode.INVALID_RESTRICTION,
                stray.span(),
                kind + " finds rows by their primary key alone, and " + column.name() + " is not in it" + evenIndexed
                        + ".",
                "SELECT "
                        + ColumnPhrases.listed(table.keyColumns()) + " of the matching rows first, or test "
                        + column.name()
                        + " of a single row with IF.");
    }

    private void checkPartitionKey(WritePlan.Kind kind, StatementRestrictions where) {
        if (!where.namesPartitions()) {
            List<Column> open = where.openPartitionColumns();
            throw new Refusal(
                    ErrorCode.INCOMPLETE_KEY,
                    statement.span(),
                    kind + " must give the whole partition key of " + table.name() + ", and this one does not fix "
                            + ColumnPhrases.all(open) + ".",
                    supply(kind, open) + (kind == WritePlan.Kind.DELETE ? " To empty the table, use TRUNCATE." : ""));
        }
    }

    private void checkClustering(WritePlan.Kind kind, StatementRestrictions where, ClusteringRestrictions rows) {
        boolean onlyStatic = touchesOnlyStatic();
        if (onlyStatic && where.clustering().isEmpty()) {
            return;
        }
        if (onlyStatic && kind != WritePlan.Kind.INSERT) {
            Restriction restriction = where.clustering().get(0);
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    restriction.span(),
                    "This " + kind + " touches only static columns, which belong to the partition and not to a row.",
                    "Remove the restriction on " + restriction.column().name() + ".");
        }
        if (rows.namesRows(table)) {
            return;
        }
        List<Column> open = new ArrayList<>(table.clusteringColumns());
        where.clustering().stream()
                .filter(Restriction::fixesColumns)
                .forEach(restriction -> open.removeAll(restriction.columns()));
        if (kind != WritePlan.Kind.DELETE || ifClause != null) {
            throw new Refusal(
                    ErrorCode.INCOMPLETE_KEY,
                    statement.span(),
                    kind + (ifClause == null ? "" : " with IF") + " must give the whole primary key of " + table.name()
                            + ", and this one does not fix " + ColumnPhrases.all(open) + ".",
                    supply(kind, open));
        }
        if (!where.strayClustering().isEmpty()) {
            throw new Refusal(
                    ErrorCode.INCOMPLETE_KEY,
                    where.strayClustering().get(0).span(),
                    where.whyStray(),
                    supply(kind, open.subList(0, 1)));
        }
    }

    private boolean touchesOnlyStatic() {
        for (ColumnOperation change : changes) {
            if (!change.column().isStatic()) {
                return false;
            }
        }
        return !changes.isEmpty() && (ifClause == null || !ifClause.tests(false));
    }

    private static String supply(WritePlan.Kind kind, List<Column> open) {
        return kind == WritePlan.Kind.INSERT
                ? "Give " + ColumnPhrases.all(open) + " a value."
                : "Put " + ColumnPhrases.equalities(open) + " in WHERE; IN will do too.";
    }
}
