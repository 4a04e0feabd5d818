package keywright.network.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.zip.GZIPOutputStream;
import keywright.concurrent.Cancellation;
import keywright.data.model.Entity;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Names;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.network.cluster.TableScan.Coverage;
import keywright.storage.StorageException;

/** Rows of a live table, copied into a compressed data file that a project can use as it uses any other. */
public final class Measurement {
    /** As the number of rows that are wanted: a full scan. */
    public static final long ALL_ROWS = Long.MAX_VALUE;

    public static final int USUAL_SAMPLE = 100_000;

    private static final String SUFFIX = ".csv.gz";
    private static final int BUFFER_BYTES = 1 << 16;

    /**
     * What to measure, and how.
     *
     * @param table the project's table; its namesake on the cluster is read
     * @param rows how many are wanted; the partition that reaches this number is read to its end
     * @param folder where the file goes, under a name that is free
     */
    public record Request(Table table, long rows, JobLimits pace, Path folder) {
        public Request {
            if (table.isView()) {
                throw new Refusal(
                        ErrorCode.WRONG_OBJECT_KIND, "A view has its base table's rows.", "Measure that table.");
            }
            if (rows < 1) {
                throw new Refusal(ErrorCode.INVALID_INPUT, "A sample needs at least 1 row.", "");
            }
        }
    }

    private final TableId designed;
    private final Table live;
    private final LiveTableLayout copy;
    private final Path file;
    private final Coverage coverage;
    private final ServerSizes serverSizes;

    /** Reads the rows. If that fails or is cancelled, no file is left. */
    public Measurement(LiveCluster cluster, Request request, DoubleConsumer progress) {
        designed = request.table().id();
        live = Pull.counterpartOf(cluster, request.table());
        copy = new LiveTableLayout(live);
        serverSizes = ServerSizes.of(cluster, live);
        String stem = live.keyspace().text() + "_" + live.name().text();
        file = request.folder()
                .resolve(Names.free(stem, name -> Files.exists(request.folder().resolve(name.text() + SUFFIX)))
                                .text()
                        + SUFFIX);
        TokenRangeReader reader = new TokenRangeReader(cluster, live, copy.selectors(), request.pace(), serverSizes);
        try {
            coverage = write(new TableScan(reader, live, request.rows(), progress));
        } catch (IOException e) {
            Cancellation.check();
            throw StorageException.writing(file, e);
        }
    }

    /** A temporary file is its owner's alone, as production's data should be. */
    private Coverage write(TableScan scan) throws IOException {
        Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), ".measuring", ".part");
        try {
            Coverage read;
            try (OutputStream bytes = Files.newOutputStream(draft);
                    Writer out = new BufferedWriter(
                            new OutputStreamWriter(new GZIPOutputStream(bytes, BUFFER_BYTES), UTF_8))) {
                read = scan.into(copy.start(out));
            }
            if (read.rows() == 0) {
                throw new Refusal(
                        ErrorCode.FAILED_ON_CLUSTER, live.qualifiedName() + " has no rows on the cluster.", "");
            }
            Files.move(draft, file);
            return read;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private boolean isWhole() {
        return coverage.ringShare() == 1;
    }

    /** What was read, in a sentence. */
    public String summary() {
        String amount =
                Amounts.count(coverage.rows(), "row") + " in " + Amounts.count(coverage.partitions(), "partition");
        return isWhole()
                ? "Read all of " + live.qualifiedName() + ": " + amount + "."
                : "Sampled " + Amounts.percent(coverage.ringShare()) + " of the ring of " + live.qualifiedName() + ": "
                        + amount + ".";
    }

    /** What the rows cannot show, what the nodes know beyond them, and where they are. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!isWhole()) {
            notes.add(
                    "Each sampled partition is whole, but any one partition, the largest too, is missed with a chance of "
                            + Amounts.percent(1 - coverage.ringShare())
                            + ". Counts and totals are the sample's; shares of the writes are scaled to the whole ring.");
        }
        if (coverage.staticOnly() > 0) {
            notes.add("Not counted, for having static cells and no row: "
                    + Amounts.count(coverage.staticOnly(), "partition") + ".");
        }
        notes.addAll(serverSizes.sentences());
        if (serverSizes.largest().isEmpty() && !isWhole()) {
            notes.add(
                    "The nodes gave no size for the largest partition: they have flushed nothing, are older than 4.0, or do not let this user read system_views.");
        }
        notes.add("A read shows no tombstones, TTLs or overwritten values.");
        if (live.columns().stream().anyMatch(column -> column.mask() != null)) {
            notes.add("Masked columns hold their masks, unless this user may unmask them.");
        }
        notes.add("The rows are in " + file + ". They are real data: keep that file out of version control.");
        return notes;
    }

    /** Adds the dataset, and makes the table draw on it if the project still has that. */
    public Edit edit() {
        return new Edit("Measure " + live.name(), (project, ids) -> {
            String name = Names.free(
                            live.name().text() + (isWhole() ? "_scan" : "_sample"),
                            taken -> project.entity(taken.text()).isPresent())
                    .text();
            // Under another key, a projection would take a sample's few key values for all that there are.
            Entity rows = copy.entity(name, file)
                    .withTime(isWhole() ? copy.timeColumn().orElse(null) : null);
            Project fed = project.withNewEntity(
                    isWhole() ? rows : rows.withRing(copy.sample(coverage.ringShare(), serverSizes.largest())));
            return project.schema()
                    .table(designed)
                    .map(table -> fed.withFeed(designed, copy.feed(table, project.feed(designed), name)))
                    .orElse(fed);
        });
    }
}
