package keywright.analysis.partition;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import keywright.analysis.partition.KeyShape.Role;
import keywright.analysis.sstable.RowSize;
import keywright.storage.ByteSize;

/** Answers for an entity from a sample's joint counts, scaled. At the sample's own rate and span it gives the sample. */
record SampledEntity(KeyedSample sample, Scaling scaling, DoubleFunction<Scaling> underBucket, RowSize rowSize)
        implements KeyedEntity {
    /** How many times its mean rate a service is taken to reach in the rhythm of its days and weeks. */
    private static final double USUAL_RHYTHM = 3;

    @Override
    public KeyShape shape() {
        return sample.shape;
    }

    @Override
    public RowSize rowSize(double age) {
        return rowSize;
    }

    @Override
    public double streams() {
        return sample.streams * scaling.partitions();
    }

    @Override
    public PartitionKey largestKey() {
        return sample.largest.key();
    }

    /** With more partitions at a time, each takes less of the writes, but for the tail. */
    @Override
    public List<Heat.Spot> hottest(Arrivals arrivals, double time) {
        double diluted = dilution();
        return diluted == 1
                ? sample.hottest
                : sample.hottest.stream()
                        .map(spot -> spot.withShare(spot.share().times(diluted).as(Basis.PROJECTED)))
                        .toList();
    }

    private double dilution() {
        double more = Math.max(1, scaling.partitions());
        return Math.min(1, sample.leaders.tail().among(more) / more);
    }

    /** Further partitions even the nodes out, but not so far as the largest keeps its share. */
    @Override
    public List<NodeLoad> nodes(GroupSizes sizes, ByteSize total, List<Heat.Spot> spots) {
        double shareKept = sizes.largest().value() / sizes.rows() / (sample.leaders.rows() / sample.rows.distinct());
        double further = Math.min(sizes.groups() / sample.partitions.distinct(), 1 / (shareKept * shareKept));
        return sample.loads.projected(total, Double.isNaN(further) ? 1 : further, spots);
    }

    @Override
    public GroupSizes sizes(Arrivals arrivals, double time) {
        double written = arrivals.alive(time);
        if (written == 0) {
            return new GroupSizes(0, 0, 0, Estimate.exactly(0, Basis.PROJECTED), 0, List.of());
        }
        Scale scale = new Scale(arrivals, time);
        double surviving = Math.max(1, written * scale.survivingShare());
        Estimate found = scale.largestRows();
        double needed = scaling.largestStream().isPresent() && scaling.keys().isEmpty() ? surviving / found.value() : 0;
        double groups = Math.min(surviving, Math.max(needed, scale.groups()));
        double rows = groups
                * scale.withinDomain(Estimate.exactly(surviving / groups, Basis.PROJECTED))
                        .value();
        Estimate largest = found.atLeast(rows / groups).atMost(Math.max(1, rows));
        return new GroupSizes(written, rows, groups, largest, scale.busiestShare(), bands(rows, groups, largest));
    }

    /** The sample's sizes, in their proportions. */
    private List<GroupSizes.Band> bands(double rows, double groups, Estimate largest) {
        double more = groups / sample.partitions.distinct();
        double fuller = rows / sample.rows.distinct() / more;
        return sample.rowsOfPartitions.bands().stream()
                .map(band -> new GroupSizes.Band(
                        band.groups() * more, Math.max(1, Math.min(largest.value(), band.count() * fuller))))
                .toList();
    }

    /** Production at one time, in multiples of the sample. */
    private final class Scale {
        private final Leaders leaders;
        private final Scaling scaling;
        private final Arrivals arrivals;
        private final double time;
        private final KeyedSample.Ratio ratio;
        private final double sampleSeconds = sample.seconds.orElse(1);
        private final double bucket;

        /** The seconds for which a partition is written. */
        private final double age;

        private final double longer;

        /** The instances that the table takes while its fullest bucket is written. */
        private final double inBucket;

        Scale(Arrivals arrivals, double time) {
            this(arrivals, time, sample.leaders);
        }

        private Scale(Arrivals arrivals, double time, Leaders leaders) {
            this.arrivals = arrivals;
            this.time = time;
            this.leaders = leaders;
            bucket = leaders.busiest().seconds();
            scaling = bucket == sample.bucketSeconds() ? scaling() : underBucket.apply(bucket);
            ratio = sample.ratioTo(arrivals, time);
            age = Math.min(bucket, seconds());
            longer = age / Math.min(bucket, sampleSeconds);
            inBucket = sample.isFlow(arrivals)
                    ? arrivals.inFullest(age, time).low()
                    : arrivals.alive(time) * age / seconds();
        }

        private double seconds() {
            return ratio.spans() * sampleSeconds;
        }

        private double records() {
            return ratio.density() * ratio.spans();
        }

        private boolean has(Role role) {
            return shape().parts().anyMatch(part -> part.role() == role);
        }

        double survivingShare() {
            double fresh = Math.max(scaling.partitions(), scaling.clusterings());
            double busier = ratio.density() / fresh;
            boolean movesOn = has(Role.TIME) || has(Role.PASSING);
            double crowding = movesOn ? Math.min(busier, LargestGroup.MOST_CROWDING) : busier;
            double ofDenser = sample.rows.denser(crowding) / crowding;
            double ofLonger = movesOn ? 1 : overTime(sample.rows, crowding, ratio.spans()) / ratio.spans();
            double share = sample.rows.distinct() / sample.records * ofDenser * ofLonger;
            return sample.collisions
                    .map(ticks -> Math.min(share, ticks.surviving(busier * filled(ticks.tick()))))
                    .orElse(Math.min(1, share));
        }

        /** Rows that are kept for less than a tick of the clock meet only that part of the tick's writes. */
        private double filled(double tick) {
            return Math.min(1, seconds() / Math.min(tick, sampleSeconds));
        }

        /** As far as streams come and go, each span brings as many new values; beyond that, values are met again. */
        private double overTime(Accumulation values, double busier, double spans) {
            double renewal = leaders.turnover().renewal();
            double again = values.denser(busier * spans) / values.denser(busier);
            return Math.pow(spans, renewal) * Math.pow(again, 1 - renewal);
        }

        double groups() {
            double busier = ratio.density() / scaling.partitions();
            double periods = ratio.spans() / longer;
            double found = sample.partitions.distinct()
                    * scaling.partitions()
                    * sample.partitions.denser(busier)
                    * overTime(sample.partitions, busier, longer)
                    * periods;
            boolean bucketed = Double.isFinite(bucket);
            OptionalDouble keys = bucketed && sample.partitionColumns().isEmpty() && !shape().hasPassingPartitions()
                    ? OptionalDouble.of(1)
                    : scaling.keys();
            if (keys.isEmpty()) {
                return Math.max(1, found);
            }
            double possible = keys.getAsDouble() * sample.shards * (bucketed ? Math.ceil(seconds() / bucket) + 1 : 1);
            return Math.max(1, bucketed || sample.shards > 1 ? Math.min(found, possible) : possible);
        }

        private LargestGroup largest() {
            double density = inBucket / age / (sample.records / sampleSeconds);
            return new LargestGroup(
                    leaders,
                    scaling,
                    density / scaling.partitions(),
                    Math.max(1, scaling.clusterings() / scaling.partitions()),
                    scaling.partitions(),
                    longer,
                    ratio.spans() / longer,
                    Math.max(1, sampleSeconds / bucket),
                    Math.max(USUAL_RHYTHM, peak()) * usual(leaders.stream().deserved()) / fuller(),
                    has(Role.TIME));
        }

        /** The writes of the largest partition, overwritten ones too. */
        private double largestWrites() {
            return leaders.writes() * fuller() * largest().writes();
        }

        Estimate largestRows() {
            if (shape().clustering().isEmpty()) {
                return Estimate.exactly(1, Basis.PROJECTED);
            }
            LargestGroup largest = largest();
            Estimate grown = largest.rows().times(leaders.rows() * fuller());
            Estimate rows =
                    Double.isFinite(bucket) ? grown.atMost(inWiderBuckets()).covering(grown) : grown;
            if (sample.records < KeyedSample.FEW_RECORDS) {
                rows = rows.covering(Estimate.exactly(leaders.rows() * largest.rowsIfLasting(), Basis.PROJECTED));
            }
            if (scaling.largestStream().isEmpty()) {
                return bounded(rows);
            }
            Estimate stated = rows.times(toStated());
            boolean whole = age == seconds() && sample.shards == 1 && sample.rows.elasticity() == 1;
            return withinDomain(whole ? Estimate.exactly(stated.value(), Basis.PROJECTED) : stated);
        }

        /**
         * The least that is forecast for the same key without a bucket, under a usual bucket that holds this one, or under
         * any wider one that holds the whole sample. No bucket inside those can have more.
         */
        private double inWiderBuckets() {
            double narrowest = Math.max(bucket, sampleSeconds);
            DoubleStream halved = DoubleStream.iterate(seconds() / 2, width -> width > narrowest, width -> width / 2);
            Stream<Leaders> aroundSample = DoubleStream.concat(
                            DoubleStream.of(Double.POSITIVE_INFINITY, narrowest), halved)
                    .mapToObj(leaders::inOneBucket);
            return Stream.concat(aroundSample, leaders.wider().stream().map(leaders::under))
                    .mapToDouble(wider -> new Scale(arrivals, time, wider).largestWrites())
                    .min()
                    .orElseThrow();
        }

        /** The factor that gives the largest stream its stated size at the horizon. */
        private double toStated() {
            if (scaling.largestStream().isEmpty()) {
                return 1;
            }
            Scale end = new Scale(arrivals, scaling.horizon(), leaders.inOneBucket(Double.POSITIVE_INFINITY));
            return scaling.largestStream().getAsDouble() / (end.largestWrites() * sample.shards);
        }

        /**
         * How much fuller than the sample's largest partition a bucket must be: one that the sample holds only a part
         * of gets its stream's usual writes, and a short one may fall in the peak.
         */
        private double fuller() {
            double usual = usual(leaders.stream().records());
            double later = 1 + Math.max(0, usual - 1) * Math.max(0, Math.min(1, ratio.spans() - 1));
            double cutShort = Math.max(later, Math.min(usual, 1 / longer));
            return peak() > 1 ? Math.max(cutShort, usual * peak()) : cutShort;
        }

        /** What a bucket gets of a stream's records if they come evenly, in multiples of the busiest partition's. */
        private double usual(double ofStream) {
            return ofStream * Math.min(1, bucket / sampleSeconds) / leaders.writes();
        }

        /** How many times the mean a bucket holds if the stated peak falls in it. */
        private double peak() {
            return Math.max(1, arrivals.peakFactor() * Math.min(1, Arrivals.USUAL_PEAK / bucket));
        }

        /** The sample is a part of production: the largest keeps its rows, and gains no more than the unseen records. */
        private Estimate bounded(Estimate rows) {
            double seen = leaders.rows();
            double ofRate = Math.max(ratio.density() * longer, 1 / records());
            double kept = Math.min(Math.min(1, longer), Math.min(records(), ofRate));
            return withinDomain(rows.atLeast(seen * kept)).atMost(seen + Math.max(0, records() - 1) * sample.records);
        }

        /** No more than the clustering values that there are: one for each tick of a time, and those of the other columns. */
        Estimate withinDomain(Estimate rows) {
            if (shape().clustering().isEmpty()) {
                return rows.atMost(1);
            }
            double likely = Math.max(1, scaling.clusterings());
            double most = likely;
            double ticks = 1;
            for (KeyShape.Part part : shape().clustering()) {
                if (part.role() == Role.TIME) {
                    ticks = Math.ceil(age / tick());
                } else if (part.role() == Role.LASTING) {
                    Estimate values = sample.valuesOf(part.column()).in(ratio.density(), ratio.spans());
                    likely *= values.value();
                    most *= values.high();
                } else {
                    return rows;
                }
            }
            return rows.atMost(likely * ticks).covering(rows.atMost(most * ticks));
        }

        /** In seconds; 0 where writers keep to a timetable, which says nothing of the clock. */
        private double tick() {
            return sample.collisions
                    .map(Collisions::tick)
                    .orElse(shape().hasOneRowADay() ? WriteTimeline.SECONDS_PER_DAY : 0);
        }

        double busiestShare() {
            double writes = largestWrites() * toStated();
            return Math.min(1, Math.max(writes / inBucket, ratio.spans() / longer / groups()));
        }
    }
}
