package keywright.conformance.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import keywright.conformance.node.CassandraProgram;
import keywright.storage.ByteSize;

/**
 * Keywright and its peers on one file, in seconds. Keywright's way from the file is timed as a whole process, type
 * inference included. The peers are given the types, and their times leave out the start of their process.
 *
 * @param writer {@code CQLSSTableWriter} with the first key, where the file is small enough to wait for it
 */
record Race(
        DataShape shape,
        int records,
        ByteSize size,
        List<Heat> keys,
        double oneKey,
        OptionalDouble writer,
        double fourKeys,
        double duckDb) {
    private static final int MOST_FOR_THE_WRITER = 1_000_000;
    private static final int FOUR = 4;

    /** Keywright's launcher chooses a collector and a first heap size for batch work, so the writer has them chosen too. */
    private static final List<String> FOR_THROUGHPUT = List.of("-XX:+UseParallelGC", "-XX:InitialRAMPercentage=15");

    /** One key on loaded records: Keywright's first trial of it, and the better of DuckDB's two. */
    record Heat(TimedKey key, long partitions, double ours, double theirs) {
        double ratio() {
            return theirs / ours;
        }
    }

    double fourKeysRatio() {
        return duckDb / fourKeys;
    }

    static Race run(DataShape shape, int records, Path file, Launcher launcher)
            throws IOException, InterruptedException, SQLException {
        List<KeyTiming> ours;
        try (LoadedFile loaded = new LoadedFile(file)) {
            ours = shape.keys().stream().map(loaded::trial).toList();
        }
        List<Heat> heats = new ArrayList<>();
        double duckDb;
        try (DuckDb peer = new DuckDb(shape)) {
            duckDb = peer.load(file);
            for (TimedKey key : shape.keys()) {
                KeyTiming own = ours.get(heats.size());
                KeyTiming first = peer.trial(key);
                if (!first.agreesWith(own)) {
                    throw new IllegalStateException(key + ": Keywright found " + own + " and DuckDB " + first);
                }
                duckDb += heats.size() < FOUR ? first.seconds() : 0;
                double best = Math.min(first.seconds(), peer.trial(key).seconds());
                heats.add(new Heat(key, own.partitions(), own.seconds(), best));
            }
        }
        return new Race(
                shape,
                records,
                new ByteSize(Files.size(file)),
                heats,
                analyze(file, shape.keys().subList(0, 1), launcher),
                records <= MOST_FOR_THE_WRITER ? OptionalDouble.of(writeSSTables(shape, file)) : OptionalDouble.empty(),
                analyze(file, shape.keys().subList(0, FOUR), launcher),
                duckDb);
    }

    private static double analyze(Path file, List<TimedKey> keys, Launcher launcher)
            throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of("analyze", file.toString(), "--time", DataShape.TIME));
        keys.forEach(key -> arguments.addAll(List.of("--key", key.toString())));
        return launcher.seconds(arguments);
    }

    private static double writeSSTables(DataShape shape, Path file) throws IOException, InterruptedException {
        List<String> arguments = List.of(
                file.toString(),
                file.resolveSibling("sstables").toString(),
                shape.definitions(),
                shape.keys().get(0).toString(),
                shape.exporter().times.name(),
                shape.exporter().missing,
                shape.exporter().escape());
        return Double.parseDouble(new CassandraProgram(Race.class, "WriteSSTables", FOR_THROUGHPUT)
                .run("seconds", arguments)
                .get(0));
    }
}
