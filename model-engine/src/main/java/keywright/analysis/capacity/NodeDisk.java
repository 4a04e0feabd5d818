package keywright.analysis.capacity;

import static java.util.Comparator.comparingDouble;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import keywright.analysis.partition.Estimate;
import keywright.analysis.ring.Node;

/**
 * The disk of the node that is fullest at the horizon, in one datacenter.
 *
 * @param size the space that it has for data
 * @param mostFilled the share of that which data may take
 */
public record NodeDisk(Node node, List<TableDisk> tables, double size, double mostFilled, double horizon) {
    private static final int STEPS = 24;
    private static final double PRECISION_IN_DAYS = 0.01;
    private static final double ROUNDING = 1e-9;

    /** A partition that takes this share of a disk keeps its nodes well above the others. */
    private static final double UNWIELDY_SHARE = 0.02;

    /** Empty if no table has a replica there. */
    static Optional<NodeDisk> ofFullest(
            String datacenter, List<TableDisk> tables, double size, double mostFilled, double horizon) {
        return tables.stream()
                .flatMap(table -> table.nodes().stream())
                .filter(node -> node.datacenter().equals(datacenter))
                .distinct()
                .sorted(Comparator.comparing(Node::name))
                .map(node -> new NodeDisk(node, tables, size, mostFilled, horizon))
                .max(comparingDouble(disk -> disk.bytesOnDay(horizon)));
    }

    /** Even steps from launch to the horizon. */
    public List<Double> days() {
        return IntStream.rangeClosed(0, STEPS)
                .mapToObj(step -> horizon * step / STEPS)
                .toList();
    }

    public double bytesOnDay(double day) {
        return tables.stream().mapToDouble(table -> bytesOf(table, day).value()).sum();
    }

    public Estimate bytesOf(TableDisk table, double day) {
        return table.onDay(day).times(table.shareOf(node));
    }

    public double expiredOf(TableDisk table, double day) {
        return table.expiredOnDay(day) * table.shareOf(node);
    }

    public TableDisk largestTable() {
        return tables.stream()
                .max(comparingDouble(table -> bytesOf(table, horizon).value()))
                .orElseThrow();
    }

    /** The table with a partition so large that more nodes would not share the data evenly, if there is one. */
    Optional<TableDisk> tableToSplit() {
        return tables.stream()
                .filter(table -> table.shareOf(node) > 0)
                .max(comparingDouble(table -> table.largestPartitionOnDay(horizon)))
                .filter(table -> table.largestPartitionOnDay(horizon) > size * UNWIELDY_SHARE);
    }

    /** Whether it fills even at the low end of every assumption. */
    boolean isSureToFill() {
        return mostNeeded(Estimate::low) > 1;
    }

    /** The disk that the data needs: to stay within the share that may be filled, and to make its largest compaction. */
    double neededOnDay(double day, ToDoubleFunction<Estimate> end) {
        double data = 0;
        double room = 0;
        for (TableDisk table : tables) {
            double bytes = end.applyAsDouble(bytesOf(table, day));
            data += bytes;
            room = Math.max(room, bytes * table.compactionRoom());
        }
        return Math.max(data / mostFilled, data + room);
    }

    /** The most that it needs on any day, as a multiple of its size. */
    double mostNeeded(ToDoubleFunction<Estimate> end) {
        return days().stream().mapToDouble(day -> neededOnDay(day, end)).max().orElseThrow() / size;
    }

    /** The data that it can hold, in the mix that it has when it is full or else at the horizon. */
    public double usableBytes() {
        double day = fullOnDay().orElse(horizon);
        double needed = neededOnDay(day, Estimate::value);
        return size * (needed == 0 ? mostFilled : bytesOnDay(day) / needed);
    }

    /** Whether room for compaction runs out before the share that may be filled is reached. */
    boolean isLimitedByCompaction() {
        double day = fullOnDay().orElse(horizon);
        return neededOnDay(day, Estimate::value) > bytesOnDay(day) / mostFilled * (1 + ROUNDING);
    }

    /** The days after launch at which it is full, if that is before the horizon. */
    public OptionalDouble fullOnDay() {
        Optional<Double> over = days().stream().filter(this::isFull).findFirst();
        if (over.isEmpty()) {
            return OptionalDouble.empty();
        }
        double late = over.get();
        double early = Math.max(0, late - horizon / STEPS);
        while (late - early > PRECISION_IN_DAYS) {
            double middle = (early + late) / 2;
            if (isFull(middle)) {
                late = middle;
            } else {
                early = middle;
            }
        }
        return OptionalDouble.of(late);
    }

    private boolean isFull(double day) {
        return neededOnDay(day, Estimate::value) > size;
    }
}
