package keywright.analysis.partition;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import keywright.analysis.partition.KeyShape.Part;
import keywright.analysis.partition.KeyShape.Role;
import keywright.concurrent.Workers;
import keywright.language.schema.Column;
import keywright.storage.columns.Groups;

/**
 * How many writes will make a new row at another rate than the sample's, and not land on an old one.
 *
 * <p>Writes can collide only if they agree in the key's lasting columns and fall in one tick of its finest time. With a
 * Poisson mean of m such writes to a tick, (1 - e<sup>-m</sup>) / m of them survive. A key without a time has one tick,
 * as long as the table is old. The sample's own losses calibrate the model. A key that holds an id, or whose writers
 * keep to a timetable, loses the same share at any rate.
 */
final class Collisions {
    /** The sample shows that writers keep to a timetable if it should have had this many collisions, and has not half. */
    private static final double TELLING = 10;

    private final double sampleRate;
    private final double records;
    private final double measured;
    private final Optional<Model> model;

    /** The groups that can collide, in the whole table and in its largest stream, and the seconds in a tick. */
    private record Model(
            FrequencyOfFrequencies all, FrequencyOfFrequencies ofLargest, double tick, double calibration) {}

    Collisions(KeyedRecords keyed, KeyShape shape, WriteTimeline timeline, IntPredicate inLargest, Workers workers) {
        records = keyed.data().size();
        sampleRate = records / timeline.seconds();
        measured = 1 - keyed.overwrites().rows() / records;
        if (shape.parts().anyMatch(part -> part.role() == Role.PASSING)) {
            model = Optional.empty();
            return;
        }
        List<Column> lasting = shape.parts()
                .filter(part -> part.role() == Role.LASTING)
                .map(Part::column)
                .toList();
        Groups groups = keyed.groupedBy(lasting, workers);
        int[] sizes = groups.sizes();
        int[] examples = groups.firstRows();
        FrequencyOfFrequencies all = new FrequencyOfFrequencies(sizes);
        int[] sizesInLargest = IntStream.range(0, sizes.length)
                .filter(group -> sizes[group] > 0 && inLargest.test(examples[group]))
                .map(group -> sizes[group])
                .toArray();
        FrequencyOfFrequencies ofLargest =
                sizesInLargest.length == 0 ? all : new FrequencyOfFrequencies(sizesInLargest);
        model = shape.tick()
                .map(tick -> calibrated(all, ofLargest, tick, timeline))
                .orElse(Optional.of(new Model(all, ofLargest, Double.POSITIVE_INFINITY, 1)));
    }

    /**
     * Where no two records share an instant although chance would have them, they were spaced out evenly, and their
     * spacing says nothing about the clock: it is then taken to tick in milliseconds.
     */
    private Optional<Model> calibrated(
            FrequencyOfFrequencies all, FrequencyOfFrequencies ofLargest, Duration tick, WriteTimeline timeline) {
        double seconds = WriteTimeline.seconds(tick);
        double predicted = survivors(all, sampleRate * Math.min(seconds, timeline.seconds()));
        boolean timetabled = (1 - predicted) * records >= TELLING && 1 - measured < (1 - predicted) / 2;
        if (!timetabled) {
            return Optional.of(new Model(all, ofLargest, seconds, Math.min(1, measured / predicted)));
        }
        boolean spacedOut = !timeline.hasTies() && all.highest() < records && tick.toDays() == 0;
        return spacedOut && tick.toMillis() > 1
                ? Optional.of(new Model(all, ofLargest, WriteTimeline.seconds(RoleHints.MILLISECOND), measured))
                : Optional.empty();
    }

    /** The share of the table's writes that survive, at a rate, when it has been written for some seconds. */
    double ofTable(double rate, double age) {
        return model.map(known -> known.calibration() * survivors(known.all(), rate * Math.min(known.tick(), age)))
                .orElse(measured);
    }

    /** The same for its largest stream, given the share of that stream's writes that survived in the sample. */
    double ofLargest(double rate, double age, double measuredThere) {
        return model.map(known ->
                        known.calibration() * survivors(known.ofLargest(), rate * Math.min(known.tick(), age)))
                .orElse(measuredThere);
    }

    private double survivors(FrequencyOfFrequencies frequencies, double tableWritesPerTick) {
        double surviving = 0;
        for (FrequencyOfFrequencies.Band band : frequencies.bands()) {
            double mean = frequencies.expected(band) / records * tableWritesPerTick;
            surviving += band.records() * BinomialBounds.ofAny(mean) / mean;
        }
        return surviving / frequencies.records();
    }
}
