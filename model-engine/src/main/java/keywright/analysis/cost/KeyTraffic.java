package keywright.analysis.cost;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.KeysPerSampledKey;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.GroupSizes;
import keywright.analysis.partition.Heat;
import keywright.analysis.partition.KeyShape;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.partition.Thinning;
import keywright.concurrent.Workers;
import keywright.data.dataset.TableData;
import keywright.engine.plan.Restriction;
import keywright.language.schema.Column;
import keywright.storage.columns.Groups;

/**
 * The rows a second that come under one key, over all its buckets and shards. A reader who walks buckets pays most
 * where they are fewest.
 *
 * @param quiet one read in twenty is of a quieter key
 * @param typical half of the reads are
 * @param ordinary only one key in a hundred is busier
 * @param history how many seconds back the table has rows; infinite if nothing tells
 * @param active for how many of those seconds a key other than the busiest is written
 */
public record KeyTraffic(double quiet, double typical, double ordinary, double busiest, double history, double active) {
    /** Of a table without data, any of whose buckets may be empty. */
    public static final KeyTraffic UNKNOWN =
            new KeyTraffic(0, 0, 0, 0, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    private static final double QUIET = 0.05;
    private static final double MEDIAN = 0.5;
    private static final double ORDINARY = 0.99;

    /** For the keys that some columns make, read as often as they are written. */
    public static KeyTraffic of(Forecaster forecaster, List<Column> key) {
        return of(forecaster, key, List.of(), SavedQuery.Popularity.DATA);
    }

    /** @param given in a sample, only the records that pass those of them which are written out count */
    static KeyTraffic of(
            Forecaster forecaster, List<Column> key, List<Restriction> given, SavedQuery.Popularity popularity) {
        Optional<TableAnalysis> sample = forecaster
                .input()
                .measured()
                .filter(analysis -> analysis.source().data().isPresent());
        if (sample.isEmpty()) {
            return forecaster
                    .groupedBy(key)
                    .map(keys -> of(keys.times(forecaster.writes().liveShare()), forecaster.history(), popularity))
                    .orElse(UNKNOWN);
        }
        TableAnalysis analysis = sample.get();
        GroupSizes keys = counted(analysis, key, given);
        Optional<TableForecast> forecast = forecaster.forecast();
        if (forecast.isEmpty()) {
            KeyTraffic own = of(keys, secondsCovered(analysis), popularity);
            return new KeyTraffic(own.quiet, own.typical, own.ordinary, own.busiest, UNKNOWN.history, UNKNOWN.active);
        }
        double moreRows = forecast.get().rows().value() / (double) Math.max(1, analysis.rows());
        KeysPerSampledKey more = forecaster.keysPerSampledKey();
        KeyTraffic all = of(keys.times(moreRows / more.inAll()), forecaster.history(), popularity);
        return new KeyTraffic(
                all.quiet,
                all.typical,
                all.ordinary,
                all.busiest,
                all.history,
                all.history / Math.max(1, more.inTurn()));
    }

    private static KeyTraffic of(GroupSizes keys, double seconds, SavedQuery.Popularity popularity) {
        if (seconds == 0) {
            return UNKNOWN;
        }
        DoubleUnaryOperator read = popularity == SavedQuery.Popularity.DATA ? keys::sizeByRows : keys::sizeByGroups;
        return new KeyTraffic(
                read.applyAsDouble(QUIET) / seconds,
                read.applyAsDouble(MEDIAN) / seconds,
                keys.sizeByGroups(ORDINARY) / seconds,
                keys.largest().value() / seconds,
                seconds,
                seconds);
    }

    private static GroupSizes counted(TableAnalysis analysis, List<Column> key, List<Restriction> given) {
        TableData data = analysis.source().data().orElseThrow();
        BitSet records = analysis.source().survivors();
        RecordFilter.keepPassing(records, given, data);
        List<Groups> columns = key.stream()
                .map(column -> Groups.of(data.column(column.id()).coded()))
                .toList();
        Groups keys = Groups.combine(columns, data.size(), Workers.ALONE);
        int[] counts = keys.sizes(records);
        Thinning thinning = analysis.source().thinning();
        List<GroupSizes.Band> bands = thinning.bands(counts);
        double rows = records.cardinality() / thinning.share();
        double most = bands.stream().mapToDouble(GroupSizes.Band::rows).max().orElse(0);
        return new GroupSizes(
                rows,
                rows,
                bands.stream().mapToDouble(GroupSizes.Band::groups).sum(),
                Estimate.exactly(most, analysis.basisInMemory()),
                most / Math.max(1, rows),
                bands);
    }

    /** By the time of writing or, where the entity names none, by the key's last column of times. */
    private static double secondsCovered(TableAnalysis analysis) {
        return analysis.heat()
                .map()
                .map(Heat.Timeline::seconds)
                .or(() -> analysis.shape()
                        .parts()
                        .map(KeyShape.Part::column)
                        .filter(column -> ScanDirection.TIMES.contains(column.type()))
                        .reduce((earlier, later) -> later)
                        .flatMap(time -> analysis.source()
                                .data()
                                .map(data -> data.column(time.id()).secondsCovered())))
                .orElse(0.0);
    }

    /** Of the rows that pass a filter. */
    KeyTraffic times(double share) {
        return new KeyTraffic(quiet * share, typical * share, ordinary * share, busiest * share, history, active);
    }
}
