package keywright.analysis;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import keywright.analysis.sstable.RecordSizes;
import keywright.analysis.sstable.RowTotals;
import keywright.dataset.TableData;
import keywright.dataset.WriteTimes;
import keywright.ring.Ring;
import keywright.storage.columns.SoftRecent;
import keywright.storage.columns.Workers;

/**
 * Analyses tables. It remembers what does not depend on the key, so keep one and use it for every key that is tried.
 * Thread-safe. Interrupting the calling thread ends an analysis with a
 * {@link java.util.concurrent.CancellationException}.
 */
public final class Analyzer {
    private static final int REMEMBERED_TABLES = 8;

    private final Workers workers;
    private final SoftRecent<RowTotals> rowTotals = new SoftRecent<>(REMEMBERED_TABLES);
    private final SoftRecent<Chronology> chronologies = new SoftRecent<>(REMEMBERED_TABLES);
    private final KeyShapes shapes = new KeyShapes();

    /** The executor may be the one that runs the caller, and may have any number of threads. */
    public Analyzer(Executor executor) {
        workers = new Workers(executor, Runtime.getRuntime().availableProcessors());
    }

    public TableAnalysis analyze(TableContents contents, Ring ring) {
        Optional<Sample> sample = contents.base().map(this::sample);
        return new Survey(contents, sample, ring, workers).analysis();
    }

    private Sample sample(TableData data) {
        try (var timing = workers.start(() -> chronology(data))) {
            KeyedRecords records = new KeyedRecords(data, new RecordSizes(data, rowTotals, workers), workers);
            Optional<Chronology> chronology = timing.join();
            KeyShape shape = chronology.map(known -> shapes.dated(data, known)).orElseGet(() -> shapes.undated(data));
            return new Sample(records, shape, new Streams(records, shape, workers), chronology);
        }
    }

    private Optional<Chronology> chronology(TableData data) {
        WriteTimes times = data.writeTimes();
        return times.areKnown()
                ? Optional.of(chronologies.get(List.of(times), () -> new Chronology(times, data.size())))
                : Optional.empty();
    }
}
