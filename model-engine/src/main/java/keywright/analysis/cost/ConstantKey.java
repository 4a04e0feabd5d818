package keywright.analysis.cost;

import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.PartitionKey;
import keywright.engine.plan.PartitionKeyRestrictions;
import keywright.engine.plan.Restriction;
import keywright.language.schema.Table;
import keywright.storage.Bytes;

/** The one partition that a statement names by values that are written out. */
public final class ConstantKey {
    private ConstantKey() {}

    /** Empty if a part of the key is bound, null or one of several. */
    public static Optional<PartitionKey> of(Table table, PartitionKeyRestrictions partitions) {
        List<Bytes> values = partitions.key().stream()
                .filter(Restriction::isEquality)
                .flatMap(restriction -> RecordFilter.constantsOf(restriction).stream())
                .toList();
        return values.size() == table.key().partition().size()
                ? Optional.of(PartitionKey.of(table, values))
                : Optional.empty();
    }
}
