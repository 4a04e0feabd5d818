package keywright.analysis.forecast;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import keywright.analysis.partition.Arrivals;
import keywright.analysis.partition.GroupSizes;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.KeyedEntity;
import keywright.analysis.partition.NodeLoad;
import keywright.analysis.partition.PartitionKey;
import keywright.analysis.sstable.DescribedSizes;
import keywright.analysis.sstable.RowSize;
import keywright.data.dataset.Origin;
import keywright.data.model.AbsentValues;
import keywright.data.model.Quantity;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;

/** Answers for an entity that has no sample, by arithmetic on its facts. Thread-safe. */
final class DescribedEntity implements KeyedEntity {
    /** The bytes of a bucket or a shard that is held as text, such as 2025-01-31. */
    private static final int DERIVED_TEXT = 10;

    private final Table table;
    private final FactSheet sheet;
    private final Dimensions dimensions;
    private final Write write;
    private final DescribedGroups groups;
    private final Map<ColumnId, DoubleFunction<DescribedSizes.ValueFacts>> ofValues = new ConcurrentHashMap<>();

    DescribedEntity(Table table, FactSheet sheet, Dimensions dimensions, Write write, DescribedGroups groups) {
        this.table = table;
        this.sheet = sheet;
        this.dimensions = dimensions;
        this.write = write;
        this.groups = groups;
    }

    /** The same rows in the same partitions, with values of the sizes that another sheet gives. */
    DescribedEntity sizedBy(FactSheet other) {
        return new DescribedEntity(table, other, dimensions, write, groups);
    }

    DescribedGroups groups() {
        return groups;
    }

    @Override
    public RowSize rowSize(double age) {
        return DescribedSizes.of(
                table,
                column -> valueFacts(column, age),
                age,
                write.ttl().isPresent(),
                dimensions.own().entity().nulls() == AbsentValues.BOUND);
    }

    /** The facts of a column's values. */
    DescribedSizes.ValueFacts valueFacts(Column column, double age) {
        return ofValues.computeIfAbsent(column.id(), id -> valuesByAge(column)).apply(age);
    }

    private DoubleFunction<DescribedSizes.ValueFacts> valuesByAge(Column column) {
        Origin origin = dimensions.origin(column);
        Dimension.Value value = dimensions.value(origin.source()).orElseThrow();
        ToDoubleFunction<Quantity> fact =
                quantity -> sheet.amount(value.key(quantity), column.type()).orElse(0);
        DoubleSupplier size = () -> origin instanceof Origin.Copy ? fact.applyAsDouble(Quantity.SIZE) : DERIVED_TEXT;
        double longest = fact.applyAsDouble(Quantity.LARGEST_SIZE);
        double excess = longest == 0 ? 0 : Math.max(0, longest - size.getAsDouble());
        double appends = column.type().isCollection() ? fact.applyAsDouble(Quantity.APPENDS_PER_SECOND) : 0;
        double nulls = origin instanceof Origin.Dropped ? 1 : fact.applyAsDouble(Quantity.NULL_SHARE);
        return age -> new DescribedSizes.ValueFacts(
                size, () -> fact.applyAsDouble(Quantity.LENGTH), appends * age, nulls, excess);
    }

    @Override
    public KeyShape shape() {
        return groups.shape();
    }

    @Override
    public GroupSizes sizes(Arrivals arrivals, double time) {
        return groups.sizes(arrivals, time);
    }

    @Override
    public double streams() {
        return groups.streams();
    }

    @Override
    public PartitionKey largestKey() {
        return groups.largestKey();
    }

    @Override
    public List<Heat.Spot> hottest(Arrivals arrivals, double time) {
        return groups.hottest(arrivals, time);
    }

    @Override
    public List<NodeLoad> nodes(GroupSizes sizes, ByteSize total, List<Heat.Spot> hottest) {
        return groups.nodes(sizes, total, hottest);
    }
}
