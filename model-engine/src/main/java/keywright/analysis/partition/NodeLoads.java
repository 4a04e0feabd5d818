package keywright.analysis.partition;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import keywright.analysis.ring.Ring;
import keywright.storage.ByteSize;

/** A table's bytes and writes, summed over the ranges of a ring. */
public final class NodeLoads {
    private final Ring ring;
    private final double[] bytesOfRange;
    private final double[] writesOfRange;

    NodeLoads(PartitionTally tally, Ring ring) {
        this.ring = ring;
        bytesOfRange = new double[ring.vnodes().size()];
        writesOfRange = new double[bytesOfRange.length];
        add(tally);
    }

    void add(NodeLoads others) {
        Arrays.setAll(bytesOfRange, range -> bytesOfRange[range] + others.bytesOfRange[range]);
        Arrays.setAll(writesOfRange, range -> writesOfRange[range] + others.writesOfRange[range]);
    }

    void add(PartitionTally tally) {
        for (int id = 0; id < tally.size(); id++) {
            int range = ring.rangeOf(tally.tokens[id]);
            bytesOfRange[range] += (double) tally.bytes[id];
            writesOfRange[range] += tally.writes[id];
        }
    }

    ByteSize total() {
        return new ByteSize(Math.round(Arrays.stream(bytesOfRange).sum()));
    }

    /**
     * The loads of a table of another size. The unevenness that chance gives shrinks with the square root of the number
     * of partitions.
     */
    List<NodeLoad> projected(ByteSize total, double timesAsManyPartitions, List<Heat.Spot> hottest) {
        double unevenness = Math.sqrt(1 / Math.max(1, timesAsManyPartitions));
        double[] bytes = ring.spread(shares(bytesOfRange, unevenness));
        double[] writeShares = shares(writesOfRange, unevenness);
        double[] writes = ring.spread(writeShares);
        double[] peaks = ring.relativeToDatacenter(writes);
        for (Heat.Spot spot : hottest) {
            if (spot.momentary()) {
                double[] then = ring.loadWith(spot.key().token(), spot.share().value());
                Arrays.setAll(peaks, node -> Math.max(peaks[node], then[node]));
            }
        }
        return IntStream.range(0, bytes.length)
                .mapToObj(node -> new NodeLoad(
                        ring.nodes().get(node),
                        new ByteSize(Math.round(bytes[node] * total.bytes())),
                        writes[node],
                        peaks[node]))
                .toList();
    }

    private double[] shares(double[] amounts, double unevenness) {
        double sum = Arrays.stream(amounts).sum();
        double[] shares = ring.rangeShares();
        Arrays.setAll(
                shares, range -> sum == 0 ? 0 : unevenness * amounts[range] / sum + (1 - unevenness) * shares[range]);
        return shares;
    }
}
