package keywright.engine.plan;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Marker;
import keywright.language.expression.Selection;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import org.jspecify.annotations.Nullable;

/**
 * The plan of a SELECT.
 *
 * @param distinct whether it returns one row for each partition
 * @param grouping null without GROUP BY; the selection may still aggregate all rows into one
 */
public record ReadPlan(
        Table table,
        PartitionKeyRestrictions partitions,
        ClusteringRestrictions rows,
        Filtering filtering,
        Selection selection,
        boolean distinct,
        @Nullable Grouping grouping,
        ReadOrder order,
        Limit perPartitionLimit,
        Limit limit,
        List<Marker> markers,
        List<String> warnings)
        implements Plan {

    /** A read that names its partitions keeps that path, even where an index finds the rows in them. */
    public AccessPath access() {
        return filtering.usesIndex() && !partitions.isNamed() ? AccessPath.INDEX : partitions.access();
    }

    /** Whether a row of the result may stand for many that were read. */
    public boolean aggregates() {
        return grouping != null || selection.isAggregate();
    }

    /**
     * Whether no restriction selects among a partition's rows. A partition with only static values is then returned
     * too.
     */
    public boolean takesWholePartitions() {
        return rows.isAll() && tests().allMatch(test -> isPartitionWide(test.column()));
    }

    /** Whether the column has one value for all rows of a partition. */
    public boolean isPartitionWide(Column column) {
        return column.isStatic() || table.key().partition().contains(column.id());
    }

    /** All that is tested row by row, with an index or without. */
    public Stream<Restriction> tests() {
        return Stream.concat(filtering.indexed().stream(), filtering.filters().stream());
    }

    /** What its author should know, if it seems to take a range of tokens for a range of keys. */
    public Optional<String> tokensAsKeys() {
        if (!partitions.isBetweenKeys()) {
            return Optional.empty();
        }
        return Optional.of("token() is a hash, so this range holds an arbitrary part of " + table.name()
                + ", and not the rows whose " + Column.names(table.partitionKey()) + " lies between the two values.");
    }

    /** Whether the rows of several partitions are sorted together, which needs them all at once. */
    public boolean sortsAcrossPartitions() {
        return partitions.usesIn()
                && order instanceof ReadOrder.Clustering by
                && !by.columns().isEmpty();
    }

    /** Whether those rows are sorted by their JSON, as Cassandra by mistake sorts those of a plain {@code SELECT JSON *}. */
    public boolean sortsByJsonText() {
        return sortsAcrossPartitions()
                && selection.isWholeRowAsJson()
                && grouping == null
                && table.columns().stream().allMatch(column -> column.mask() == null);
    }

    /** Whether Cassandra finds no row through its index, whatever the table holds. A warning says why. */
    public boolean isBlind() {
        return new ReadPitfalls(this).blindSpot().isPresent();
    }

    /**
     * Whether Cassandra returns only the first page, as it does for a read of a named partition through a legacy index
     * on a static column.
     */
    public boolean endsAfterFirstPage() {
        return filtering.findsPartitions() && partitions.isNamed();
    }

    ReadPlan withWarnings(List<String> more) {
        List<String> all =
                Stream.concat(warnings.stream(), more.stream()).distinct().toList();
        return new ReadPlan(
                table,
                partitions,
                rows,
                filtering,
                selection,
                distinct,
                grouping,
                order,
                perPartitionLimit,
                limit,
                markers,
                all);
    }

    /** Refuses what Cassandra cannot return page by page, as drivers ask by default. */
    public void checkPageable() {
        if (sortsAcrossPartitions() && order instanceof ReadOrder.Clustering by) {
            throw new Refusal(
                    ErrorCode.INVALID_ORDERING,
                    by.span(),
                    "ORDER BY cannot be combined with IN on the partition key while paging is on, as it is by default.",
                    "Query each partition of " + table.name()
                            + " on its own and merge the results, or turn paging off (PAGING OFF).");
        }
    }
}
