package keywright.analysis.forecast;

import java.util.List;
import keywright.analysis.partition.Arrivals;
import keywright.analysis.partition.GroupSizes;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.KeyedEntity;
import keywright.analysis.partition.NodeLoad;
import keywright.analysis.partition.PartitionKey;
import keywright.analysis.sstable.RowSize;
import keywright.storage.ByteSize;

/**
 * Answers for an entity that has no sample, by arithmetic on its facts. An assumption seldom bears on both its groups and
 * its values, so forecasts under different assumptions share one or the other.
 *
 * @param expiring whether its rows have a TTL
 */
record DescribedEntity(DescribedGroups groups, DescribedValues values, boolean expiring) implements KeyedEntity {
    @Override
    public RowSize rowSize(double age) {
        return values.rowSize(age, expiring);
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
