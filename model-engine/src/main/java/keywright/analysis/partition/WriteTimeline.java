package keywright.analysis.partition;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import keywright.concurrent.Memo;
import keywright.data.dataset.TableData;
import keywright.data.dataset.WriteTimes;
import keywright.storage.columns.RadixSort;

/** When a dataset's records were written. It does not depend on the key. Times are in microseconds. */
final class WriteTimeline {
    static final int STEPS = 48;
    static final double MICROS_PER_SECOND = 1e6;
    static final double SECONDS_PER_DAY = 86_400;

    private static final int SAMPLE = 100_000;
    private static final long SEED = 1;
    /** The share of records, at each end of time, that may be strays with a wrong date. */
    private static final double STRAYS = 0.01;

    /** Only if they stretch the span so many times are they strays, and not a slow start. */
    private static final int STRAY_STRETCH = 5;

    /** The share of records that one instant may have without tipping the halves of the sample out of balance. */
    private static final double SMALL_INSTANT = 0.02;

    private final WriteTimes times;
    private final int records;
    private final int[] sample;
    private final long[] sampleMicros;
    private final Duration tick;
    private final long start;
    private final long span;
    private final Memo<BitSet> firstHalf = new Memo<>();
    private final double stepsPerMicro;
    private final byte[] stepOfRecord;
    private final long[] writesOfStep = new long[STEPS];

    WriteTimeline(WriteTimes times, int records) {
        this.times = times;
        this.records = records;
        sample = draw(records);
        sampleMicros = sortByTime(sample, times);
        shuffleTies();
        tick = ClockTicks.of(sampleMicros);

        long low = sampleMicros[(int) (sample.length * STRAYS)];
        long high = sampleMicros[(int) (sample.length * (1 - STRAYS))];
        boolean hasStrays = high > low && times.latest() - times.earliest() > STRAY_STRETCH * (high - low);
        long length = hasStrays ? Math.round((high - low) / (1 - 2 * STRAYS)) : times.latest() - times.earliest();
        start = hasStrays ? low : times.earliest();
        span = length + Math.max(micros(tick), length / Math.max(1, records - 1));
        stepsPerMicro = (double) STEPS / span;
        stepOfRecord = findSteps(times, records);
        for (byte step : stepOfRecord) {
            writesOfStep[step]++;
        }
    }

    /** Shuffles the sample's records of each instant, since a file may list those in any order, such as by their key. */
    private void shuffleTies() {
        Random random = new Random(SEED);
        int firstOfInstant = 0;
        for (int place = 1; place < sample.length; place++) {
            if (sampleMicros[place] == sampleMicros[firstOfInstant]) {
                IntArrays.swap(sample, place, firstOfInstant + random.nextInt(place - firstOfInstant + 1));
            } else {
                firstOfInstant = place;
            }
        }
    }

    /** Puts records in order of time, leaving those of one instant as they stand, and gives their times. */
    private static long[] sortByTime(int[] records, WriteTimes times) {
        // The sort takes its keys as unsigned, so their signs are flipped for it.
        long[] micros = new long[records.length];
        Arrays.setAll(micros, place -> times.micros(records[place]) ^ Long.MIN_VALUE);
        RadixSort.sort(micros, records, 0, records.length);
        Arrays.setAll(micros, place -> micros[place] ^ Long.MIN_VALUE);
        return micros;
    }

    /** Takes each record with the same chance, by skipping a geometric number of them. */
    private static int[] draw(int records) {
        double logOfSkipChance = Math.log1p(-Math.min(1.0, (double) SAMPLE / records));
        Random random = new Random(SEED);
        IntArrayList drawn = new IntArrayList();
        for (long record = 0;
                record < records;
                record += 1 + (long) (Math.log1p(-random.nextDouble()) / logOfSkipChance)) {
            drawn.add((int) record);
        }
        return drawn.toIntArray();
    }

    static long micros(Duration duration) {
        return duration.toMillis() * 1000;
    }

    static double seconds(Duration duration) {
        return duration.getSeconds() + duration.getNano() / 1e9;
    }

    /** A random sample of the records, in order of time; those of one instant are shuffled. Not a copy. */
    int[] sample() {
        return sample;
    }

    /** When the record at a place in the {@link #sample} was written. */
    long microsAt(int place) {
        return sampleMicros[place];
    }

    /** Whether two records of the sample were written at one instant. */
    boolean hasTies() {
        return IntStream.range(1, sample.length).anyMatch(place -> sampleMicros[place] == sampleMicros[place - 1]);
    }

    /** The records that were written before the others, about half of all. Not a copy. */
    BitSet firstHalf() {
        return firstHalf.get(this::findFirstHalf);
    }

    /** The order of the file is a last resort, for a clock so coarse that no cut between instants is near the middle. */
    private BitSet findFirstHalf() {
        long median = median();
        boolean cutsInstant =
                Arrays.stream(sampleMicros).filter(time -> time == median).count()
                        > Math.max(1, SMALL_INSTANT * sample.length);
        BitSet earlier = new BitSet(records);
        for (int record = 0; record < records; record++) {
            long time = times.micros(record);
            if (time < median || (cutsInstant && time == median && record < records / 2)) {
                earlier.set(record);
            }
        }
        return earlier;
    }

    /** The precision of the clock. */
    Duration tick() {
        return tick;
    }

    /** The time over which the records were written. */
    double seconds() {
        return span / MICROS_PER_SECOND;
    }

    /** The time by which half of the records were written. */
    long median() {
        return sampleMicros[sample.length / 2];
    }

    List<Long> writesOfSteps() {
        return LongStream.of(writesOfStep).boxed().toList();
    }

    /**
     * In which of {@value #STEPS} equal steps each record was written; without a timeline, in the first. The data may be a
     * segment of a spilled file. The caller must only read the result.
     */
    static byte[] stepsOf(TableData data, Optional<WriteTimeline> timeline) {
        WriteTimes written = data.writeTimes();
        return timeline.map(known ->
                        written.equals(known.times) ? known.stepOfRecord : known.findSteps(written, data.size()))
                .orElseGet(() -> new byte[data.size()]);
    }

    private byte[] findSteps(WriteTimes ofRecords, int count) {
        byte[] steps = new byte[count];
        for (int record = 0; record < count; record++) {
            double place = (ofRecords.micros(record) - start) * stepsPerMicro;
            steps[record] = (byte) Math.max(0, Math.min((int) place, STEPS - 1));
        }
        return steps;
    }

    Heat.Timeline timeline(List<Long> allWrites, List<Heat.Lane> lanes) {
        return new Heat.Timeline(
                Instant.EPOCH.plus(start, ChronoUnit.MICROS),
                Duration.of(span / STEPS, ChronoUnit.MICROS),
                allWrites,
                lanes);
    }
}
