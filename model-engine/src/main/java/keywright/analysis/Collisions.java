package keywright.analysis;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import keywright.analysis.KeyShape.Part;
import keywright.analysis.KeyShape.Role;
import keywright.schema.Column;
import keywright.storage.columns.Groups;
import keywright.storage.columns.Workers;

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
    private record Model(Spectrum all, Spectrum ofLargest, double tick, double calibration) {}

    Collisions(KeyedRecords keyed, KeyShape shape, Chronology chronology, IntPredicate inLargest, Workers workers) {
        records = keyed.data().size();
        sampleRate = records / chronology.seconds();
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
        Spectrum all = new Spectrum(sizes);
        int[] sizesInLargest = IntStream.range(0, sizes.length)
                .filter(group -> sizes[group] > 0 && inLargest.test(examples[group]))
                .map(group -> sizes[group])
                .toArray();
        Spectrum ofLargest = sizesInLargest.length == 0 ? all : new Spectrum(sizesInLargest);
        model = shape.tick()
                .map(tick -> calibrated(all, ofLargest, tick, chronology))
                .orElse(Optional.of(new Model(all, ofLargest, Double.POSITIVE_INFINITY, 1)));
    }

    /**
     * Where no two records share an instant although chance would have them, they were spaced out evenly, and their
     * spacing says nothing about the clock: it is then taken to tick in milliseconds.
     */
    private Optional<Model> calibrated(Spectrum all, Spectrum ofLargest, Duration tick, Chronology chronology) {
        double seconds = Chronology.seconds(tick);
        double predicted = survivors(all, sampleRate * Math.min(seconds, chronology.seconds()));
        boolean timetabled = (1 - predicted) * records >= TELLING && 1 - measured < (1 - predicted) / 2;
        if (!timetabled) {
            return Optional.of(new Model(all, ofLargest, seconds, Math.min(1, measured / predicted)));
        }
        boolean spacedOut = !chronology.hasTies() && all.highest() < records && tick.toDays() == 0;
        return spacedOut && tick.toMillis() > 1
                ? Optional.of(new Model(all, ofLargest, Chronology.seconds(RoleHints.MILLISECOND), measured))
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

    private double survivors(Spectrum spectrum, double tableWritesPerTick) {
        double surviving = 0;
        for (Spectrum.Band band : spectrum.bands()) {
            double mean = spectrum.expected(band) / records * tableWritesPerTick;
            surviving += band.records() * Chance.ofAny(mean) / mean;
        }
        return surviving / spectrum.records();
    }
}
