package keywright.analysis.partition;

import java.util.List;
import java.util.function.DoubleSupplier;
import keywright.data.dataset.Origin;
import keywright.data.dataset.TableData;

/**
 * How the shards of a partition key divide its writes.
 *
 * @param count 1 without shards
 * @param byChance whether each write draws its shard anew, as one of a new id does
 */
record Sharding(double count, boolean byChance) {
    static Sharding of(TableData data) {
        List<Origin.Shard> shards = data.table().key().partition().stream()
                .map(data::origin)
                .filter(Origin.Shard.class::isInstance)
                .map(Origin.Shard.class::cast)
                .toList();
        return new Sharding(
                shards.stream().mapToDouble(Origin.Shard::count).reduce(1, (one, other) -> one * other),
                shards.size() == 1 && shards.get(0).input() instanceof Origin.NewId);
    }

    boolean divides() {
        return count > 1;
    }

    /**
     * The busiest shard deserves at least its part of what the busiest undivided group does, and at most all. If writes
     * fall by chance, anything over its part is luck.
     */
    HighestCount busiest(FrequencyOfFrequencies ofShards, DoubleSupplier deservedUndivided) {
        HighestCount seen = HighestCount.of(ofShards);
        if (!divides()) {
            return seen;
        }
        double whole = deservedUndivided.getAsDouble();
        double part = whole / count;
        return new HighestCount(seen.records(), byChance ? part : Math.min(whole, Math.max(seen.deserved(), part)));
    }
}
