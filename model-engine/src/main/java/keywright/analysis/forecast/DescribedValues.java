package keywright.analysis.forecast;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import keywright.analysis.sstable.DescribedSizes;
import keywright.analysis.sstable.RowSize;
import keywright.concurrent.Memo;
import keywright.data.dataset.Origin;
import keywright.data.model.AbsentValues;
import keywright.data.model.Quantity;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;

/** How large the values of a {@link DescribedEntity} are, however many rows it has. Thread-safe. */
final class DescribedValues {
    /** The bytes of a bucket or a shard that is held as text, such as 2025-01-31. */
    private static final int DERIVED_TEXT = 10;

    private final Table table;
    private final FactSheet sheet;
    private final Dimensions dimensions;
    private final Map<ColumnId, DoubleFunction<DescribedSizes.ValueFacts>> ofColumns = new ConcurrentHashMap<>();

    DescribedValues(Table table, FactSheet sheet, Dimensions dimensions) {
        this.table = table;
        this.sheet = sheet;
        this.dimensions = dimensions;
    }

    /** Of rows that were written over so many seconds. */
    RowSize rowSize(double age, boolean expiring) {
        boolean nullsBound = dimensions.own().entity().nulls() == AbsentValues.BOUND;
        return DescribedSizes.of(table, column -> of(column, age), age, expiring, nullsBound);
    }

    /** The facts of a column's values, in a row of some age. */
    DescribedSizes.ValueFacts of(Column column, double age) {
        return ofColumns.computeIfAbsent(column.id(), id -> valuesByAge(column)).apply(age);
    }

    private DoubleFunction<DescribedSizes.ValueFacts> valuesByAge(Column column) {
        Origin origin = dimensions.origin(column);
        Dimension.Value value = dimensions.value(origin.source()).orElseThrow();
        ToDoubleFunction<Quantity> fact =
                quantity -> sheet.amount(value.key(quantity), column.type()).orElse(0);
        DoubleSupplier size =
                once(() -> origin instanceof Origin.Copy ? fact.applyAsDouble(Quantity.SIZE) : DERIVED_TEXT);
        DoubleSupplier length = once(() -> fact.applyAsDouble(Quantity.LENGTH));
        double longest = fact.applyAsDouble(Quantity.LARGEST_SIZE);
        double excess = longest == 0 ? 0 : Math.max(0, longest - size.getAsDouble());
        double appends = column.type().isCollection() ? fact.applyAsDouble(Quantity.APPENDS_PER_SECOND) : 0;
        double nulls = origin instanceof Origin.Dropped ? 1 : fact.applyAsDouble(Quantity.NULL_SHARE);
        return age -> new DescribedSizes.ValueFacts(size, length, appends * age, nulls, excess);
    }

    /** Asking for a fact notes its assumption, so that waits until the column's type needs it. */
    private static DoubleSupplier once(Supplier<Double> amount) {
        Memo<Double> known = new Memo<>();
        return () -> known.get(amount);
    }
}
