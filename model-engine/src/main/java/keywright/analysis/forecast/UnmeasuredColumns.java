package keywright.analysis.forecast;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import keywright.analysis.sstable.DescribedSizes;
import keywright.analysis.sstable.DescribedSizes.ValueFacts;
import keywright.analysis.sstable.RowSize;
import keywright.data.dataset.TableData;
import keywright.data.model.ColumnOwner;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.language.schema.Column;

/** Sizes the columns of a table that its sample lacks, from the model's facts or its assumptions. */
record UnmeasuredColumns(TableData data, FactSheet sheet) {
    private static final ValueFacts ABSENT = new ValueFacts(() -> 0, () -> 0, 0, 1, 0);

    /** The size that the sample's rows would have with those columns. */
    RowSize addedTo(RowSize measured) {
        List<Column> lacked = data.omissions().unmeasured();
        if (lacked.isEmpty()) {
            return measured;
        }
        RowSize with = sizeOf(column -> lacked.contains(column) ? factsOf(column) : ABSENT);
        RowSize without = sizeOf(column -> ABSENT);
        double more = with.mean() - without.mean();
        return new RowSize(
                measured.perPartition() + with.perPartition() - without.perPartition(),
                measured.mean() + more,
                measured.inLargest() + more,
                measured.varying(),
                measured.largestExcess(),
                measured.cells() + with.cells());
    }

    private RowSize sizeOf(Function<Column, ValueFacts> facts) {
        return DescribedSizes.of(data.table(), facts, 0, false, false);
    }

    private ValueFacts factsOf(Column column) {
        List<ColumnOwner> owners = ColumnOwner.chain(
                sheet.model(), data.entity(), data.origin(column.id()).source());
        ColumnOwner owner = owners.get(owners.size() - 1);
        ToDoubleFunction<Quantity> fact =
                quantity -> sheet.amount(FactKey.of(owner.entity(), owner.column(), quantity), column.type())
                        .orElse(0);
        return new ValueFacts(
                () -> fact.applyAsDouble(Quantity.SIZE),
                () -> fact.applyAsDouble(Quantity.LENGTH),
                0,
                fact.applyAsDouble(Quantity.NULL_SHARE),
                0);
    }
}
