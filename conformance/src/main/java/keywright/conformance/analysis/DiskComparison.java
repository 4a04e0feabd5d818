package keywright.conformance.analysis;

import static java.util.stream.Collectors.joining;

import com.datastax.oss.driver.api.core.CqlSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import keywright.analysis.disk.DiskBytes;
import keywright.analysis.disk.DiskProfile;
import keywright.analysis.partition.TableAnalysis;
import keywright.conformance.node.CassandraNode;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Records;
import keywright.data.dataset.TableData;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.workspace.DataImport;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;

/**
 * A log's bytes on disk in one table, as predicted and as a real node flushes them.
 *
 * @param files the codec of an SSTable, or {@link #INDEXES}
 */
record DiskComparison(String log, String shape, String files, long predicted, long real) {
    private static final String INDEXES = "SAI";
    private static final double TOLERANCE = 0.1;

    private record Prediction(String log, String shape, String codec, Table table, DiskBytes bytes) {}

    double error() {
        return (double) predicted / real - 1;
    }

    /** The error of indexes is only reported. */
    boolean holds() {
        return files.equals(INDEXES) || Math.abs(error()) <= TOLERANCE;
    }

    static List<DiskComparison> run(List<Path> logs, int records) throws IOException, InterruptedException {
        AnalysisFixture fixture = new AnalysisFixture();
        List<Prediction> predictions = new ArrayList<>();
        // By default a flush uses LZ4, and only a compaction the table's own codec.
        try (CassandraNode node = CassandraNode.startOwn("flush_compression: table\n");
                CqlSession session = node.connect();
                Workspace workspace = Workspace.untitled(
                        Project.EMPTY, new Resources(InstantSource.system(), ForkJoinPool.commonPool()))) {
            session.execute(AnalysisFixture.CREATE_KEYSPACE);
            session.execute("USE " + AnalysisFixture.KEYSPACE);
            for (Path log : logs) {
                DataImport file = workspace.importData(DataImport.entityOf(log), share -> {});
                Entity entity = file.entity().withTime(file.fields().get(0).name());
                Records all = workspace.snapshot().records(entity, share -> {});
                for (String shape : List.of("narrow", "wide")) {
                    for (String codec : List.of("LZ4", "Zstd")) {
                        Table table = create("t" + predictions.size(), file.fields(), shape, codec, fixture, session);
                        TableData data = TableData.of(table, Feed.of(entity.name()), entity, all);
                        BitSet first = new BitSet();
                        first.set(0, Math.min(records, data.size()));
                        data = data.keeping(first);
                        Loader.load(data, session);
                        TableAnalysis analysis = fixture.analyze(table, Optional.of(data));
                        predictions.add(new Prediction(
                                entity.name(),
                                shape,
                                codec,
                                table,
                                DiskProfile.measured(table, analysis).of(analysis)));
                    }
                }
            }
            return compare(predictions, node.flush(AnalysisFixture.KEYSPACE));
        }
    }

    /** Narrow partitions are keyed by the id, and wide ones by the third column. Under LZ4 the fourth has an index. */
    private static Table create(
            String name,
            List<Records.Field> fields,
            String shape,
            String codec,
            AnalysisFixture fixture,
            CqlSession session) {
        String key = shape.equals("narrow")
                ? fields.get(1).name().toString()
                : fields.get(2).name() + ", " + fields.get(0).name() + ", "
                        + fields.get(1).name();
        String definition =
                fields.stream().map(field -> field.name() + " " + field.type()).collect(joining(", ", "(", ", "))
                        + "PRIMARY KEY (" + key + ")) WITH compression = {'class': '" + codec + "Compressor'}";
        session.execute("CREATE TABLE " + name + " " + definition);
        Table table = fixture.create(name, definition);
        if (!codec.equals("LZ4")) {
            return table;
        }
        Column indexed = table.column(fields.get(3).name()).orElseThrow();
        session.execute("CREATE INDEX ON " + name + " (" + indexed.name() + ") USING 'sai'");
        return table.withIndexes(List.of(Index.sai(new Identifier(name + "_index"), indexed)));
    }

    private static List<DiskComparison> compare(List<Prediction> predictions, Path keyspace) throws IOException {
        List<Path> files;
        try (Stream<Path> found = Files.walk(keyspace)) {
            files = found.filter(Files::isRegularFile).toList();
        }
        List<DiskComparison> comparisons = new ArrayList<>();
        for (Prediction each : predictions) {
            long attached = Math.round(each.bytes().attachedIndexes());
            comparisons.add(new DiskComparison(
                    each.log(),
                    each.shape(),
                    each.codec(),
                    each.bytes().sstable() - attached,
                    weigh(files, each.table(), false)));
            if (attached > 0) {
                comparisons.add(new DiskComparison(
                        each.log(), each.shape(), INDEXES, attached, weigh(files, each.table(), true)));
            }
        }
        return comparisons;
    }

    private static long weigh(List<Path> files, Table table, boolean ofIndexes) {
        return files.stream()
                .filter(file ->
                        String.valueOf(file.getName(file.getNameCount() - 2)).startsWith(table.name() + "-"))
                .filter(file -> String.valueOf(file.getFileName()).contains(INDEXES) == ofIndexes)
                .mapToLong(file -> file.toFile().length())
                .sum();
    }
}
