package keywright.analysis.partition;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import keywright.analysis.ring.Ring;
import keywright.analysis.sstable.RecordSizes;
import keywright.analysis.sstable.RowTotals;
import keywright.concurrent.SoftLruCache;
import keywright.concurrent.Workers;
import keywright.data.dataset.TableData;
import keywright.data.dataset.WriteTimes;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/**
 * Analyses tables. It remembers what does not depend on the key, so keep one and use it for every key that is tried.
 * Thread-safe. Interrupting the calling thread ends an analysis with a
 * {@link java.util.concurrent.CancellationException}.
 */
public final class Analyzer {
    private static final int REMEMBERED_TABLES = 8;

    private final Workers workers;
    private final SoftLruCache<RowTotals> rowTotals = new SoftLruCache<>(REMEMBERED_TABLES);
    private final SoftLruCache<WriteTimeline> chronologies = new SoftLruCache<>(REMEMBERED_TABLES);
    private final KeyShapes shapes = new KeyShapes();

    /** The executor may be the one that runs the caller, and may have any number of threads. */
    public Analyzer(Executor executor) {
        workers = new Workers(executor, Runtime.getRuntime().availableProcessors());
    }

    /** The threads that it shares its work with. */
    public Workers workers() {
        return workers;
    }

    public TableAnalysis analyze(TableContents given, Ring ring) {
        TableContents contents = given.wholeIfFew();
        contents.data().ifPresent(Analyzer::requireSample);
        Optional<DatasetMeasure> dataset = contents.base().map(data -> {
            MeasuredSample sample = sample(data);
            return data.spilled()
                    .<DatasetMeasure>map(file -> new MeasuredFile(sample, file, contents, ring))
                    .orElse(sample);
        });
        return new TableSummarizer(contents, dataset, ring, workers).analysis();
    }

    private static void requireSample(TableData data) {
        if (data.size() == 0 && data.total() > 0) {
            throw new Refusal(
                    ErrorCode.NO_DATA,
                    data.table().qualifiedName() + " takes only " + Amounts.count(data.total(), "record")
                            + " of a file that does not fit in memory, and they are too large to analyze there.",
                    "Give it a file of its own, or allow more memory (KEYWRIGHT_OPTS=-Xmx16g).");
        }
    }

    private MeasuredSample sample(TableData data) {
        try (var timing = workers.start(() -> timeline(data))) {
            KeyedRecords records = new KeyedRecords(data, new RecordSizes(data, rowTotals, workers), workers);
            Optional<WriteTimeline> timeline = timing.join();
            KeyShape shape = timeline.map(known -> shapes.dated(data, known)).orElseGet(() -> shapes.undated(data));
            return new MeasuredSample(records, shape, new PartitionSeries(records, shape, workers), timeline);
        }
    }

    private Optional<WriteTimeline> timeline(TableData data) {
        WriteTimes times = data.writeTimes();
        return times.areKnown()
                ? Optional.of(chronologies.get(List.of(times), () -> new WriteTimeline(times, data.size())))
                : Optional.empty();
    }
}
