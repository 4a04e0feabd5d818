package keywright.analysis.forecast;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import keywright.analysis.partition.Estimate;
import keywright.concurrent.Memo;
import keywright.storage.ByteSize;

/** A table from launch to the horizon. Nothing is worked out until it is asked for. Thread-safe. */
public final class Growth {
    private static final int POINTS = 60;
    private static final int HALVINGS = 20;
    private static final double SECONDS_PER_DAY = 86_400;

    /** The bytes of the largest partition, the median partition and the table, some days after launch. */
    public record Point(double day, Estimate largest, ByteSize typical, ByteSize total) {}

    private final DoubleFunction<TableCensus> censusAt;
    private final UnaryOperator<Estimate> widened;
    private final double horizon;
    private final double[] corners;
    private final Map<ByteSize, OptionalDouble> crossings = new ConcurrentHashMap<>();
    private final Memo<List<Point>> curve = new Memo<>();

    /**
     * @param censusAt the table, some seconds after launch
     * @param widened gives the largest partition's bytes the range that assumptions add
     * @param corners the seconds after launch at which a bucket closes or rows start to leave
     */
    Growth(DoubleFunction<TableCensus> censusAt, UnaryOperator<Estimate> widened, double horizon, double[] corners) {
        this.censusAt = censusAt;
        this.widened = widened;
        this.horizon = horizon;
        this.corners = corners.clone();
    }

    /** The table's bytes on a day, which may lie beyond the horizon. */
    public ByteSize totalOnDay(double day) {
        return new ByteSize(Math.round(censusAt.apply(day * SECONDS_PER_DAY).totalBytes()));
    }

    private Point at(double time) {
        TableCensus then = censusAt.apply(time);
        return new Point(
                time / SECONDS_PER_DAY,
                widened.apply(then.largestBytes()),
                then.sizes().median(),
                new ByteSize(Math.round(then.totalBytes())));
    }

    /** Even steps and the corners, in order of time. */
    public List<Point> curve() {
        return curve.get(() -> DoubleStream.concat(
                        IntStream.rangeClosed(1, POINTS).mapToDouble(step -> horizon * step / POINTS),
                        Arrays.stream(corners).filter(corner -> corner < horizon))
                .sorted()
                .distinct()
                .mapToObj(this::at)
                .toList());
    }

    /** How many days after launch the largest partition passes a size, if it does by the horizon. */
    public OptionalDouble daysUntilLargestPasses(ByteSize limit) {
        return crossings.computeIfAbsent(limit, this::search);
    }

    private OptionalDouble search(ByteSize limit) {
        double late = horizon;
        double lateBytes = largestAt(late);
        if (lateBytes <= limit.bytes()) {
            return OptionalDouble.empty();
        }
        // Most partitions grow in a straight line from launch to a corner, which interpolation finds at once.
        for (double corner : corners) {
            double bytes = corner < late ? largestAt(corner) : 0;
            late = bytes > limit.bytes() ? corner : late;
            lateBytes = bytes > limit.bytes() ? bytes : lateBytes;
        }
        double early = 1;
        double earlyBytes = largestAt(early);
        double bytes = earlyBytes;
        double time = 0;
        for (int step = 0;
                step < HALVINGS && earlyBytes < limit.bytes() && Math.abs(bytes / limit.bytes() - 1) > 0.001;
                step++) {
            time = step % 2 == 0
                    ? early + (late - early) * (limit.bytes() - earlyBytes) / (lateBytes - earlyBytes)
                    : (early + late) / 2;
            bytes = largestAt(time);
            if (bytes > limit.bytes()) {
                late = time;
                lateBytes = bytes;
            } else {
                early = time;
                earlyBytes = bytes;
            }
        }
        return OptionalDouble.of(time / SECONDS_PER_DAY);
    }

    private double largestAt(double time) {
        return censusAt.apply(time).largestBytes().value();
    }
}
