package keywright.advice.migration;

import java.util.Optional;
import keywright.data.dataset.DerivedValues;
import keywright.data.dataset.Origin;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.types.CqlType;
import keywright.storage.Bytes;

/**
 * A bucket or a shard, which the application has to compute for every write and read.
 *
 * @param origin its source is a column of the table
 */
public record ComputedColumn(Column column, Origin origin, CqlType inputType) {
    /** Empty if the types do not suit the origin. */
    public static Optional<ComputedColumn> of(Column column, Origin origin, CqlType inputType) {
        try {
            DerivedValues.requireFit(origin, inputType, column.type());
            return Optional.of(new ComputedColumn(column, origin, inputType));
        } catch (Refusal unfit) {
            return Optional.empty();
        }
    }

    public Bytes valueFor(Bytes input) {
        return DerivedValues.of(origin, inputType, input, column.type());
    }
}
