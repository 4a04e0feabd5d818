package keywright.conformance.analysis;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Estimate;
import keywright.analysis.partition.TableAnalysis;
import keywright.conformance.node.ScratchFolder;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records;
import keywright.data.dataset.TableData;
import keywright.data.model.Entity;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.records.ExpectedKeys;

/** Forecasts a log from parts of it, under many keys, and holds each forecast against the whole. */
final class Backtest {
    /**
     * One forecast of the largest partition's bytes.
     *
     * @param worstError the furthest that its largest partition, its rows, its bytes or its partitions are off, as a share
     */
    record Trial(String log, String key, EventLog.Part part, double truth, Estimate forecast, double worstError) {
        boolean holds() {
            return Math.round(forecast.low()) <= truth && truth <= Math.round(forecast.high());
        }

        double width() {
            return forecast.high() / forecast.low();
        }

        boolean isWithinTwice() {
            return forecast.value() <= 2 * truth && truth <= 2 * forecast.value();
        }
    }

    private final AnalysisFixture fixture = new AnalysisFixture();
    private final EventLog log;
    private final List<EventLog.Key> keys;
    private final List<Table> tables = new ArrayList<>();

    private Backtest(EventLog log) {
        this.log = log;
        keys = log.keys();
        keys.forEach(key -> tables.add(fixture.create("t" + tables.size(), log.definition(key))));
    }

    static List<Trial> run(Path file, long seed) throws IOException {
        return new Backtest(new EventLog(file)).trials(seed);
    }

    private List<Trial> trials(long seed) throws IOException {
        List<Trial> trials = new ArrayList<>();
        List<Truth> truths = new ArrayList<>();
        try (ScratchFolder folder = new ScratchFolder()) {
            for (EventLog.Part part : EventLog.Part.values()) {
                Entity entity = log.sample(part, seed, folder.path());
                Records records = Records.load(entity, ExpectedKeys.MANY, progress -> {});
                for (int index = 0; index < keys.size(); index++) {
                    TableAnalysis sample = analyze(index, entity, records);
                    if (part == EventLog.Part.WHOLE) {
                        truths.add(new Truth(sample));
                    }
                    trials.add(trial(keys.get(index), part, truths.get(index), fixture.forecast(sample)));
                }
            }
        }
        return trials;
    }

    private TableAnalysis analyze(int index, Entity entity, Records records) {
        Feed feed = Feed.of(entity.name()).with(new Identifier(EventLog.ID), new Origin.NewId(log.time()));
        Optional<Origin> bucket = keys.get(index).bucket();
        Feed derived = bucket.map(origin -> feed.with(new Identifier(EventLog.BUCKET), origin))
                .orElse(feed);
        Table table = tables.get(index);
        return fixture.analyze(table, Optional.of(TableData.of(table, derived, entity, records)));
    }

    private record Truth(long largest, long rows, long bytes, long partitions) {
        Truth(TableAnalysis whole) {
            this(
                    whole.sizes().max().bytes(),
                    whole.rows(),
                    whole.sizes().total().bytes(),
                    whole.partitions());
        }
    }

    private Trial trial(EventLog.Key key, EventLog.Part part, Truth truth, TableForecast forecast) {
        Estimate largest = forecast.largest().bytes();
        double worst = Math.max(
                Math.max(
                        error(largest.value(), truth.largest()),
                        error(forecast.rows().value(), truth.rows())),
                Math.max(
                        error(forecast.totalBytes().value(), truth.bytes()),
                        error((double) forecast.partitions(), truth.partitions())));
        return new Trial(log.name(), key.toString(), part, (double) truth.largest(), largest, worst);
    }

    private static double error(double forecast, long truth) {
        return Math.abs(forecast / (double) truth - 1);
    }
}
