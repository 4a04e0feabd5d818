package keywright.engine.plan;

import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.tree.Select;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Selection;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.VectorType;

/** Checks a SELECT against the schema, and makes its {@link ReadPlan}. */
final class ReadPlanner {
    private final Table table;
    private final TermCompiler terms;
    private final Select select;
    private final Selection selection;
    private final StatementRestrictions where;

    ReadPlanner(Table table, TermCompiler terms, Select select) {
        this.table = table;
        this.terms = terms;
        this.select = select;
        selection = terms.select(select.projection());
        where = StatementRestrictions.of(table, terms, select.where());
    }

    ReadPlan plan() {
        Orderings orderings = new Orderings(where, terms);
        ReadOrder order = orderings.order(select.orderBy());
        checkStaticSelection();
        checkVectors(order);
        IndexSelection search =
                new IndexSelection(where, order instanceof ReadOrder.Nearest nearest ? nearest.index() : null);
        checkPath(search, order);
        Filtering filtering = search.filtering(select.filteringClause(), select.span());
        ReadPlan plan = new ReadPlan(
                table,
                where.partitions(),
                where.rows(),
                filtering,
                selection,
                select.projection().distinct(),
                orderings.grouping(select.groupBy()),
                order,
                Limit.of(terms, select.limits().perPartition(), "[per_partition_limit]"),
                Limit.of(terms, select.limits().total(), "[limit]"),
                terms.markers(),
                terms.warnings());
        checkLimits(plan);
        if (plan.distinct()) {
            checkDistinct(plan);
        }
        return plan.withWarnings(new ReadPitfalls(plan).warnings());
    }

    private void checkStaticSelection() {
        if (where.clustering().isEmpty() || select.projection().selectors().isEmpty()) {
            return;
        }
        List<Column> beyondKey = new ArrayList<>(selection.used());
        beyondKey.removeAll(table.partitionKey());
        if (!beyondKey.isEmpty() && beyondKey.stream().allMatch(Column::isStatic)) {
            Restriction restriction = where.clustering().get(0);
            throw new Refusal(
                    ErrorCode.INVALID_SELECTION,
                    restriction.span(),
                    "This query selects only static columns, which belong to the partition and not to a row.",
                    "Remove the restriction on " + restriction.column().name() + ", or select that column too.");
        }
    }

    private void checkVectors(ReadOrder order) {
        for (Restriction restriction : where.others()) {
            Column column = restriction.column();
            if (column.type() instanceof VectorType
                    && !(order instanceof ReadOrder.Nearest)
                    && !table.indexesOn(column.id()).isEmpty()) {
                throw new Refusal(
                        ErrorCode.INVALID_VECTOR_SEARCH,
                        restriction.span(),
                        "The index on the vector " + column.name() + " answers only searches by similarity.",
                        "Use ORDER BY " + column.name() + " ANN OF [...] with a LIMIT.");
            }
        }
    }

    private void checkPath(IndexSelection search, ReadOrder order) {
        if (search.countsAsIndexed() && KeyCombinations.anyIn(where.partition())) {
            boolean scansTokens =
                    !where.namesPartitions() && !where.partitions().tokens().isEmpty();
            if (!scansTokens) {
                throw new Refusal(
                        ErrorCode.INVALID_RESTRICTION,
                        where.partition().get(0).span(),
                        "A query that uses an index cannot have IN on the partition key.",
                        "Run one query for each partition.");
            }
        }
        if (!(order instanceof ReadOrder.Clustering by) || by.columns().isEmpty()) {
            return;
        }
        if (search.countsAsIndexed()) {
            throw new Refusal(
                    ErrorCode.INVALID_ORDERING,
                    by.span(),
                    "A query that uses an index cannot have ORDER BY.",
                    "Sort in the application, or keep a table whose key holds the indexed column.");
        }
        if (!where.namesPartitions()) {
            throw new Refusal(
                    ErrorCode.INVALID_ORDERING,
                    by.span(),
                    "Rows are sorted only within a partition, so ORDER BY needs the whole partition key.",
                    "Add " + ColumnPhrases.equalities(where.openPartitionColumns()) + " to WHERE.");
        }
    }

    private void checkLimits(ReadPlan plan) {
        Limit perPartition = plan.perPartitionLimit();
        if (perPartition.isPresent() && plan.distinct()) {
            throw new Refusal(
                    ErrorCode.INVALID_LIMIT,
                    perPartition.span(),
                    "SELECT DISTINCT returns one row for each partition, so it takes no PER PARTITION LIMIT.",
                    "Use LIMIT.");
        }
        if (perPartition.isPresent() && selection.isAggregate() && plan.grouping() == null) {
            throw new Refusal(
                    ErrorCode.INVALID_LIMIT,
                    perPartition.span(),
                    "An aggregate of all rows takes no PER PARTITION LIMIT.",
                    "Remove it, or add GROUP BY " + ColumnPhrases.listed(table.partitionKey()) + ".");
        }
        if (plan.order() instanceof ReadOrder.Nearest
                && (!plan.limit().isPresent() || perPartition.isPresent() || plan.aggregates() || plan.distinct())) {
            throw new Refusal(
                    ErrorCode.INVALID_VECTOR_SEARCH,
                    select.span(),
                    "ANN OF needs a LIMIT, and takes no PER PARTITION LIMIT, DISTINCT, GROUP BY or aggregate.",
                    "");
        }
    }

    private void checkDistinct(ReadPlan plan) {
        List<Column> touched = new ArrayList<>(selection.used());
        where.all().forEach(restriction -> touched.addAll(restriction.columns()));
        if (plan.sortsAcrossPartitions() && plan.order() instanceof ReadOrder.Clustering by) {
            touched.addAll(by.columns());
        }
        Grouping grouping = plan.grouping();
        touched.addAll(table.clusteringColumns().subList(0, grouping == null ? 0 : grouping.clusteringColumns()));
        for (Column column : touched) {
            if (!plan.isPartitionWide(column)) {
                throw new Refusal(
                        ErrorCode.INVALID_SELECTION,
                        select.projection().span(),
                        "SELECT DISTINCT lists partitions, so it can use only the partition key and static columns, not "
                                + column.name() + ".",
                        "For the distinct values of " + column.name() + ", keep a table that is keyed by it.");
            }
        }
        if (!where.namesPartitions() && !selection.used().containsAll(table.partitionKey())) {
            throw new Refusal(
                    ErrorCode.INVALID_SELECTION,
                    select.projection().span(),
                    "SELECT DISTINCT over many partitions must select the whole partition key.",
                    "Select " + ColumnPhrases.listed(table.partitionKey()) + ".");
        }
    }
}
