package keywright.conformance.analysis;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Quantity;
import keywright.data.model.Sample;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.columns.CodedColumn;
import keywright.storage.records.ExpectedKeys;

/**
 * A CSV file with a header and one record on each line. Its first column is the time. Of the others, those whose values
 * repeat are tried as keys, and the first of them is its user.
 */
final class EventLog {
    static final String ID = "backtest_id";
    static final String BUCKET = "backtest_bucket";

    private static final List<String> BUCKETS = List.of(
            "bucket(%s, 1m)",
            "bucket(%s, 10m)", "hour(%s)", "bucket(%s, 6h)", "day(%s)", "week(%s)", "month(%s)", "year(%s)");

    /** The widest buckets of which the log has ten or more are tried. */
    private static final int BUCKETS_TRIED = 3;

    private static final int FEWEST_BUCKETS = 10;

    /** What a forecast is made from. */
    enum Part {
        WHOLE("The whole log"),
        FIRST_TENTH("The first tenth"),
        FIRST_THREE_TENTHS("The first three tenths"),
        RANDOM("A random 5%"),
        TENTH_OF_USERS("A tenth of the users");

        final String label;

        Part(String label) {
            this.label = label;
        }
    }

    /** A primary key. */
    record Key(List<Identifier> partition, Optional<Origin> bucket, String clustering) {
        String spelled(String bucketName) {
            return Stream.concat(partition.stream().map(Identifier::toString), bucket.map(any -> bucketName).stream())
                    .collect(joining(", ", "((", "), " + clustering + ")"));
        }

        @Override
        public String toString() {
            return spelled(bucket.map(Origin::toString).orElse("")).replace(ID, "id");
        }
    }

    private final Path file;
    private final List<String> lines;
    private final Identifier time;
    private final long[] millis;
    private final double seconds;
    private final List<Identifier> columns;
    private final CodedColumn users;

    EventLog(Path file) throws IOException {
        this.file = file;
        lines = Files.readAllLines(file);
        Records records =
                Records.load(Entity.of("log", DataFile.at(file.toString())), ExpectedKeys.MANY, progress -> {});
        time = records.names().get(0);
        CodedColumn times = records.column(time, NativeType.TIMESTAMP).coded();
        if (times.unsetCount() > 0) {
            throw new IOException(file + " needs a time in the first column of every record.");
        }
        millis = IntStream.range(0, records.size())
                .mapToLong(record -> Values.toEpochMillis(
                        NativeType.TIMESTAMP, times.dictionary().get(times.code(record))))
                .toArray();
        seconds = (Arrays.stream(millis).max().orElse(0)
                        - Arrays.stream(millis).min().orElse(0))
                / 1e3;
        columns = records.names().stream()
                .skip(1)
                .filter(name -> records.column(name, NativeType.TEXT)
                                .coded()
                                .dictionary()
                                .size()
                        < records.size())
                .toList();
        if (lines.size() != records.size() + 1 || columns.isEmpty()) {
            throw new IOException(file + " needs a header, one record on each line, and a column whose values repeat.");
        }
        users = records.column(columns.get(0), NativeType.TEXT).coded();
    }

    String name() {
        return file.getFileName().toString();
    }

    Identifier time() {
        return time;
    }

    private int size() {
        return lines.size() - 1;
    }

    /** Each column, alone and with each bucket; each bucket; the user with each column; and keys that overwrite. */
    List<Key> keys() {
        String events = time + ", " + ID;
        Identifier user = columns.get(0);
        List<Key> keys = new ArrayList<>(List.of(new Key(List.of(user), Optional.empty(), time.toString())));
        buckets().forEach(bucket -> keys.add(new Key(List.of(), Optional.of(bucket), events)));
        for (Identifier column : columns) {
            keys.add(new Key(List.of(column), Optional.empty(), events));
            buckets().forEach(bucket -> keys.add(new Key(List.of(column), Optional.of(bucket), events)));
            if (!column.equals(user)) {
                keys.add(new Key(List.of(user, column), Optional.empty(), events));
                keys.add(new Key(List.of(user), Optional.empty(), column.toString()));
                keys.add(new Key(List.of(column), Optional.empty(), user.toString()));
            }
        }
        return keys;
    }

    private List<Origin> buckets() {
        List<Origin> fitting = BUCKETS.stream()
                .map(pattern -> Origin.parse(pattern.replace("%s", time.toString())))
                .filter(bucket -> ((Origin.Bucket) bucket).width().toSeconds() * FEWEST_BUCKETS <= seconds)
                .toList();
        return fitting.subList(Math.max(0, fitting.size() - BUCKETS_TRIED), fitting.size());
    }

    /** What follows the name in CREATE TABLE. */
    String definition(Key key) {
        return "(" + time + " timestamp, "
                + (key.clustering().contains(ID) ? ID + " timeuuid, " : "")
                + key.bucket().map(any -> BUCKET + " timestamp, ").orElse("")
                + columns.stream().map(column -> column + " text, ").collect(joining())
                + "PRIMARY KEY " + key.spelled(BUCKET) + ")";
    }

    /** Writes a part into a folder, and states what its user would know: the whole log's rate and span, and its users. */
    Entity sample(Part part, long seed, Path folder) throws IOException {
        Stream<String> kept =
                IntStream.range(0, size()).filter(chosen(part, seed)).mapToObj(record -> lines.get(record + 1));
        Path written = Files.write(
                folder.resolve(part + ".csv"),
                Stream.concat(Stream.of(lines.get(0)), kept).toList());
        Sample sample = Sample.of(DataFile.at(written.toString()));
        Entity entity = Entity.named("log")
                .withSample(part == Part.RANDOM ? sample.withCoverage(Sample.Coverage.RANDOM) : sample)
                .withTime(time)
                .stating(Quantity.PER_SECOND, size() / seconds)
                .stating(Quantity.KEEP, seconds);
        Fact count = Fact.stated(users.dictionary().size());
        return part == Part.TENTH_OF_USERS
                ? entity.withAttribute(columns.get(0), user -> user.with(Quantity.VALUES, count))
                : entity;
    }

    private IntPredicate chosen(Part part, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return switch (part) {
            case WHOLE -> record -> true;
            case FIRST_TENTH -> first(0.1);
            case FIRST_THREE_TENTHS -> first(0.3);
            case RANDOM -> record -> random.nextDouble() < 0.05;
            case TENTH_OF_USERS -> {
                double[] draws = random.doubles(users.dictionary().size() + 1L).toArray();
                IntToDoubleFunction draw = record -> draws[users.code(record) + 1];
                // Of a few users none may be drawn, and then the nearest stands in.
                double lowest =
                        IntStream.range(0, size()).mapToDouble(draw).min().orElseThrow();
                yield record -> draw.applyAsDouble(record) <= Math.max(0.1, lowest);
            }
        };
    }

    private IntPredicate first(double share) {
        long last = Arrays.stream(millis).sorted().toArray()[(int) (share * size())];
        return record -> millis[record] <= last;
    }
}
