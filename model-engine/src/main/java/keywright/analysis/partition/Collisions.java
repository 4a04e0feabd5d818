package keywright.analysis.partition;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.KeyShape.Part;
import keywright.analysis.partition.KeyShape.Role;
import keywright.language.schema.Column;

/**
 * How many writes to a key with a time and no id will make a new row at another rate than the sample's.
 *
 * <p>Writes can collide only if they agree in the key's lasting columns and fall in one tick of its finest time. With a
 * Poisson mean of m such writes to a tick, (1 - e<sup>-m</sup>) / m of them survive. The sample's own losses calibrate
 * the model.
 *
 * @param groups the records that agree in the lasting columns
 * @param tick in seconds
 * @param perTick the sample's records in one tick
 */
record Collisions(FrequencyOfFrequencies groups, double tick, double perTick, double calibration) {
    /** The sample shows that writers keep to a timetable if it should have had this many collisions, and has not half. */
    private static final double TELLING = 10;

    /** Empty for another kind of key, and where writers keep to a timetable. */
    static Optional<Collisions> of(KeyShape shape, KeyCounts counts, WriteTimeline timeline) {
        if (shape.tick().isEmpty() || shape.parts().anyMatch(part -> part.role() == Role.PASSING)) {
            return Optional.empty();
        }
        Duration tick = shape.tick().get();
        List<Column> lasting = shape.parts()
                .filter(part -> part.role() == Role.LASTING)
                .map(Part::column)
                .toList();
        FrequencyOfFrequencies groups = counts.writesBy(lasting);
        double records = Math.rint(counts.writes().records());
        double measured = Math.rint(counts.rows().records()) / records;
        Collisions byChance = uncalibrated(groups, tick, timeline);
        double predicted = byChance.surviving(1);
        boolean timetabled = (1 - predicted) * records >= TELLING && 1 - measured < (1 - predicted) / 2;
        if (!timetabled) {
            return Optional.of(byChance.giving(measured));
        }
        // Records that never share an instant were spaced out evenly, which says nothing about the clock.
        boolean spacedOut = !timeline.hasTies() && groups.highest() < records && tick.toDays() == 0;
        return spacedOut && tick.toMillis() > 1
                ? Optional.of(
                        uncalibrated(groups, RoleHints.MILLISECOND, timeline).giving(measured))
                : Optional.empty();
    }

    private static Collisions uncalibrated(FrequencyOfFrequencies groups, Duration tick, WriteTimeline timeline) {
        double seconds = WriteTimeline.seconds(tick);
        return new Collisions(groups, seconds, groups.records() * Math.min(1, seconds / timeline.seconds()), 1);
    }

    private Collisions giving(double measured) {
        return new Collisions(groups, tick, perTick, measured / surviving(1));
    }

    /** The share of the writes that survive if each group is so many times as busy as in the sample. */
    double surviving(double busier) {
        double records = groups.records();
        double surviving = 0;
        for (FrequencyOfFrequencies.Band band : groups.bands()) {
            double mean = groups.expected(band) / records * perTick * busier;
            surviving += band.records() * BinomialBounds.ofAny(mean) / mean;
        }
        return Math.min(1, calibration * surviving / records);
    }
}
