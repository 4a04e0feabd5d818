package keywright.conformance.speed;

import java.time.Duration;
import java.time.Instant;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import keywright.language.types.Values;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.RejectionInversionZipfSampler;

/**
 * A seeded audit log of 90 days, made without the product's generator: 20,000 tenants by Zipf's law, users within
 * them, and days that are three times as busy at noon as at midnight.
 */
final class AuditLog {
    static final Duration SPAN = Duration.ofDays(90);

    static final String COLUMNS = "tenant text, user text, at timestamp, id bigint, service text, status int";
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

    /** The records as lines of CSV. They must be asked for in order. */
    static IntFunction<String> lines(int records, long seed) {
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
}
