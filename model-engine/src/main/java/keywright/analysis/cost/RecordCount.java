package keywright.analysis.cost;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import keywright.analysis.partition.MeasuredPartition;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.partition.Thinning;
import keywright.concurrent.Workers;
import keywright.data.dataset.TableData;
import keywright.engine.plan.AccessPath;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.engine.rows.RowLayout;
import keywright.language.schema.Column;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Groups;
import keywright.storage.store.Slice;
import org.jspecify.annotations.Nullable;

/** Counts the records of a dataset that a read chooses, on its columns, without sorting them or making rows of them. */
final class RecordCount {
    /** The share of rows that is taken to pass a condition whose bound is not known. */
    static final double UNKNOWN_SHARE = 0.1;

    /** Filters are tried on about this many of the rows found, taken at even steps. */
    private static final int TRIED = 200_000;

    private final ReadPlan read;
    private final TableAnalysis analysis;
    private final TableData data;
    private final ReadSettings settings;
    private final List<Restriction> finding;
    private final List<Restriction> filters;
    private final BitSet foundByConstants;
    private final int filterWitness;
    private final SampleBindings sampleBindings;
    private final List<int[]> nullable;
    private @Nullable Groups partitions;

    RecordCount(ReadPlan read, TableAnalysis analysis, TableData data, ReadSettings settings) {
        SavedQuery.Popularity popularity = settings.popularity();
        this.settings = settings;
        this.read = read;
        this.analysis = analysis;
        this.data = data;
        finding = RecordFilter.finding(read);
        filters = read.filtering().filters();
        foundByConstants = analysis.source().survivors();
        RecordFilter.keepPassing(foundByConstants, finding, data);
        RecordFilter.tokenRange(read).ifPresent(range -> RecordFilter.keep(foundByConstants, within(range)));
        sampleBindings = SampleBindings.among(
                foundByConstants,
                bound(finding),
                data,
                popularity,
                analysis.source().thinning());
        BitSet all = new BitSet();
        all.set(0, data.size());
        filterWitness = SampleBindings.among(all, bound(filters), data, popularity, Thinning.NONE)
                .typical()
                .record();
        nullable = read.table().valueColumns().stream()
                .filter(column -> !column.isStatic() && !column.type().isMultiCell())
                .map(column -> data.column(column.id()).coded())
                .filter(column -> column.unsetCount() > 0)
                .map(CodedColumn::codes)
                .toList();
    }

    private static List<Column> bound(List<Restriction> restrictions) {
        return restrictions.stream()
                .filter(RecordFilter::asksForValue)
                .flatMap(restriction -> restriction.columns().stream())
                .toList();
    }

    private Groups partitions() {
        if (partitions == null) {
            List<Groups> columns = read.table().key().partition().stream()
                    .map(id -> Groups.of(data.column(id).coded()))
                    .toList();
            partitions = Groups.combine(columns, data.size(), Workers.ALONE);
        }
        return partitions;
    }

    private IntPredicate within(Slice range) {
        RowLayout layout = RowLayout.of(read.table());
        int[] examples = partitions().firstRows();
        boolean[] inside = new boolean[examples.length];
        for (int id = 0; id < inside.length; id++) {
            int example = examples[id];
            List<Bytes> key = read.table().key().partition().stream()
                    .map(column -> requireNonNull(data.column(column).coded().value(example)))
                    .toList();
            inside[id] = range.contains(layout.partitionKey(key));
        }
        int[] ids = partitions().ids();
        return record -> inside[ids[record]];
    }

    boolean hasDearerCase() {
        return !sampleBindings.typical().equals(sampleBindings.worst()) || guessedShare(finding) < 1;
    }

    MatchingRows typical() {
        return count(sampleBindings.typical())
                .times(guessedShare(finding) * guessedTokenShare() * boundValues(finding), 1);
    }

    /** A range whose bounds are not known may take all. Of several values asked for, only one can be the most common. */
    MatchingRows worst(MatchingRows typical) {
        MatchingRows one = count(sampleBindings.worst());
        double others = typical.found() * (1 - 1 / boundValues(finding));
        return one.times((one.found() == 0 ? 1 : 1 + others / one.found()) * guessedTokenShare(), 1);
    }

    /** Two bounds on one column count as one range. */
    static double guessedShare(List<Restriction> restrictions) {
        long guessed = restrictions.stream()
                .filter(restriction -> !RecordFilter.isConstant(restriction) && !RecordFilter.asksForValue(restriction))
                .map(Restriction::column)
                .distinct()
                .count();
        return Math.pow(UNKNOWN_SHARE, (double) guessed);
    }

    /** A token range whose bounds are not known is taken to be one of the ring's. */
    private double guessedTokenShare() {
        boolean unknown = read.access() == AccessPath.TOKEN_RANGE
                && RecordFilter.tokenRange(read).isEmpty();
        return unknown ? 1.0 / analysis.ring().vnodes().size() : 1;
    }

    private double boundValues(List<Restriction> restrictions) {
        return settings.values(restrictions.stream().filter(RecordFilter::asksForValue));
    }

    private MatchingRows count(SampleBindings.Witness witness) {
        MatchingRows inMemory = countInMemory(witness.record());
        return data.spilled().isEmpty() || inMemory.found() == 0
                ? inMemory
                : inWholeFile(inMemory, witness.standsFor());
    }

    /** A read finds no more than its named rows, nor more in each named partition than the largest has. */
    private MatchingRows inWholeFile(MatchingRows sample, double standsFor) {
        boolean named = read.partitions().isNamed();
        double factor = named && read.rows().namesRows(read.table()) ? 1 : standsFor;
        long largest = analysis.largest().stream()
                .mapToLong(MeasuredPartition::rows)
                .max()
                .orElse(0);
        double found =
                Math.min(sample.found() * factor, named ? sample.partitions() * (double) largest : Double.MAX_VALUE);
        double holding =
                named ? sample.partitions() : Math.min((double) analysis.partitions(), sample.partitions() * factor);
        return new MatchingRows(
                found,
                sample.hitRate(),
                holding,
                Math.min(found * sample.hitRate(), holding * limitPerPartition().orElse(Integer.MAX_VALUE)),
                sample.nullsPerRow());
    }

    private OptionalInt limitPerPartition() {
        return read.distinct() ? OptionalInt.of(1) : read.perPartitionLimit().constant();
    }

    private MatchingRows countInMemory(int witness) {
        BitSet found = (BitSet) foundByConstants.clone();
        RecordFilter.keepLike(found, witness, bound(finding), data);
        int count = found.cardinality();
        if (count == 0) {
            return new MatchingRows(0, 1, 0, 0, 0);
        }
        OptionalInt perPartition = limitPerPartition();
        BitSet tried = atSteps(found, perPartition.isPresent() ? 1 : 1 + count / TRIED);
        BitSet passing = (BitSet) tried.clone();
        RecordFilter.keepLike(passing, filterWitness, bound(filters), data);
        RecordFilter.keepPassing(passing, filters, data);
        double passingShare = (double) passing.cardinality() / tried.cardinality();
        double hitRate = Math.min(1, passingShare * guessedShare(filters) * boundValues(filters));
        long nulls = nullable.stream()
                .mapToLong(codes -> tried.stream()
                        .filter(record -> codes[record] == CodedColumn.UNSET)
                        .count())
                .sum();
        return new MatchingRows(
                count,
                hitRate,
                partitionsHolding(found),
                perPartition.isPresent() ? atMostEach(passing, perPartition.getAsInt()) : count * hitRate,
                (double) nulls / tried.cardinality());
    }

    private static BitSet atSteps(BitSet records, int step) {
        if (step == 1) {
            return records;
        }
        BitSet taken = new BitSet(records.length());
        int place = 0;
        for (int record = records.nextSetBit(0); record >= 0; record = records.nextSetBit(record + 1)) {
            if (place++ % step == 0) {
                taken.set(record);
            }
        }
        return taken;
    }

    private double partitionsHolding(BitSet records) {
        return switch (read.access()) {
            case ONE_PARTITION -> 1;
            case FULL_SCAN -> (double) analysis.partitions();
            default -> atMostEach(records, 1);
        };
    }

    private double atMostEach(BitSet records, int most) {
        int[] ids = partitions().ids();
        int[] counts = new int[partitions().count()];
        int taken = 0;
        for (int record = records.nextSetBit(0); record >= 0; record = records.nextSetBit(record + 1)) {
            taken += counts[ids[record]]++ < most ? 1 : 0;
        }
        return taken;
    }
}
