package keywright.conformance.analysis;

import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Records;
import keywright.data.dataset.TableData;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.Values;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.RejectionInversionZipfSampler;

/**
 * A seeded audit log of 90 days, made without the product's generator: 20,000 tenants by Zipf's law, users within
 * them, and days that are three times as busy at noon as at midnight.
 */
public final class AuditLog {
    public static final Duration SPAN = Duration.ofDays(90);

    public static final String COLUMNS = "tenant text, user text, at timestamp, id bigint, service text, status int";
    private static final String DERIVED = "hour timestamp, day date, month date, shard int";
    private static final Map<String, String> ORIGINS =
            Map.of("hour", "hour(at)", "day", "day(at)", "month", "month(at)", "shard", "shard(id, 8)");
    private static final Instant START = Instant.parse("2025-01-01T00:00:00Z");
    private static final double RHYTHM = 0.5;

    private final UniformRandomProvider random;
    private final DiscreteSampler tenants;
    private final DiscreteSampler services;
    private final double meanGap;
    private double millis;

    private AuditLog(int records, long seed) {
        random = new SplittableRandom(seed)::nextLong;
        tenants = RejectionInversionZipfSampler.of(random, 20_000, 1.1);
        services = RejectionInversionZipfSampler.of(random, 40, 1);
        meanGap = (double) SPAN.toMillis() / records;
    }

    /** Writes those of the records whose number passes a test. */
    static Path write(Path file, int records, long seed, IntPredicate kept) throws IOException {
        IntFunction<String> lines = lines(records, seed);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write("tenant,user,at,id,service,status\n");
            for (int record = 0; record < records; record++) {
                String line = lines.apply(record);
                if (kept.test(record)) {
                    out.write(line + "\n");
                }
            }
        }
        return file;
    }

    /** The records as lines of CSV. They must be asked for in order. */
    public static IntFunction<String> lines(int records, long seed) {
        return new AuditLog(records, seed)::line;
    }

    private String line(int record) {
        double busyness = 1 - RHYTHM * Math.cos(2 * Math.PI * millis / Values.MILLIS_PER_DAY);
        millis -= Math.log1p(-random.nextDouble()) * meanGap / busyness;
        int tenant = tenants.sample();
        return "tenant-" + tenant + ",user-" + tenant + "-" + random.nextInt(50) + ","
                + START.plusMillis((long) millis) + "," + record + ",service-" + services.sample() + ","
                + (random.nextInt(50) == 0 ? 500 : 200);
    }

    static Entity entity(Path file) {
        return Entity.of("audit", DataFile.at(file.toString())).withTime(new Identifier("at"));
    }

    /** A table of the log with a primary key, which may use the derived columns hour, day, month and shard. */
    static Table table(AnalysisFixture evaluator, String name, String key) {
        String derived = Arrays.stream(DERIVED.split(", "))
                .filter(column -> key.contains(column.split(" ", 2)[0]))
                .map(column -> column + ", ")
                .collect(joining());
        return evaluator.create(name, "(" + COLUMNS + ", " + derived + "PRIMARY KEY " + key + ")");
    }

    static TableData data(Table table, Entity entity, Records records) {
        Feed feed = Feed.of(entity.name());
        for (Map.Entry<String, String> origin : ORIGINS.entrySet()) {
            feed = feed.with(new Identifier(origin.getKey()), Origin.parse(origin.getValue()));
        }
        return TableData.of(table, feed, entity, records);
    }
}
