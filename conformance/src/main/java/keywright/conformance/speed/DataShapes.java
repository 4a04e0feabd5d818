package keywright.conformance.speed;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.conformance.speed.DataShape.Field;

/** Files of plain values, each of which stresses one side of the analysis. */
final class DataShapes {
    static final Instant START = Instant.parse("2025-01-01T00:00:00Z");

    private static final List<String> ACTIONS = List.of("read", "list", "write", "delete");
    private static final int SENSORS = 12;
    private static final int GROUPS_OF_MEASURES = 7;

    /** An audit log of nine columns, with tenants by Zipf's law. */
    static final DataShape AUDIT = new DataShape(
            "audit",
            Exporter.PLAIN,
            Field.all(AuditLog.COLUMNS + ", request uuid, action text, resource text"),
            List.of(
                    new TimedKey("tenant", "at, id"),
                    new TimedKey("tenant, day(at)", "at, request"),
                    new TimedKey("user, day(at)", "at"),
                    new TimedKey("service", "status, user"),
                    new TimedKey("tenant", "at"),
                    new TimedKey("hour(at)", "at, id"),
                    new TimedKey("id", "at")),
            DataShapes::audit);

    /** A few huge partitions. */
    static final DataShape SENSOR = new DataShape(
            "sensors",
            Exporter.PLAIN,
            Field.all("sensor int, at timestamp, metric text, reading double"),
            List.of(
                    new TimedKey("sensor", "at, metric"),
                    new TimedKey("sensor, day(at)", "at"),
                    new TimedKey("metric", "sensor, at"),
                    new TimedKey("sensor, hour(at)", "metric, at"),
                    new TimedKey("sensor", "metric")),
            DataShapes::sensors);

    /** Millions of tiny partitions with uuid keys, in no order. */
    static final DataShape SESSIONS = new DataShape(
            "sessions",
            Exporter.PLAIN,
            Field.all("session uuid, visitor uuid, at timestamp, page text"),
            List.of(
                    new TimedKey("session", "at"),
                    new TimedKey("visitor", "at, session"),
                    new TimedKey("visitor, day(at)", "session"),
                    new TimedKey("page", "visitor, session")),
            DataShapes::sessions);

    /** Long text keys, in no order. */
    static final DataShape MAIL = new DataShape(
            "mail",
            Exporter.PLAIN,
            Field.all("sender text, recipient text, at timestamp, message text, size int"),
            List.of(
                    new TimedKey("recipient", "at, message"),
                    new TimedKey("message", "recipient"),
                    new TimedKey("sender, recipient", "at"),
                    new TimedKey("sender, month(at)", "recipient, message")),
            DataShapes::mail);

    /** Wide rows: 32 columns, seven of them half empty. */
    static final DataShape WIDE = new DataShape(
            "wide",
            Exporter.PLAIN,
            Field.all(IntStream.range(0, GROUPS_OF_MEASURES)
                    .mapToObj(", count%1$d int, price%1$d double, state%1$d text, note%1$d text"::formatted)
                    .collect(joining("", "store int, product int, at timestamp, id bigint", ""))),
            List.of(
                    new TimedKey("store", "at, id"),
                    new TimedKey("store, day(at)", "product, id"),
                    new TimedKey("product", "store"),
                    new TimedKey("product, month(at)", "at, id")),
            DataShapes::wide);

    static final List<DataShape> ALL = List.of(AUDIT, SENSOR, SESSIONS, MAIL, WIDE);

    private DataShapes() {}

    private static IntFunction<String> audit(int records, long seed) {
        IntFunction<String> narrow = AuditLog.lines(records, seed);
        SplittableRandom random = new SplittableRandom(seed);
        return record -> narrow.apply(record) + "," + uuid(random.nextLong()) + "," + any(ACTIONS, random)
                + ",/buckets/" + random.nextInt(100_000) + "/objects";
    }

    private static IntFunction<String> sensors(int records, long seed) {
        List<String> metrics = List.of("temperature", "pressure", "humidity");
        SplittableRandom random = new SplittableRandom(seed);
        return record -> random.nextInt(SENSORS) + "," + inTurn(record, records) + "," + any(metrics, random) + ","
                + random.nextInt(1_000_000) / 1000.0;
    }

    private static IntFunction<String> sessions(int records, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return record -> {
            long session = random.nextInt(records);
            return uuid(session) + "," + uuid(-1 - session / 5) + "," + anyTime(random) + ",/page/"
                    + random.nextInt(5_000);
        };
    }

    private static IntFunction<String> mail(int records, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return record -> address(random.nextInt(1 + records / 200)) + "," + address(random.nextInt(1 + records / 20))
                + "," + anyTime(random) + ",<" + Long.toString(random.nextLong() >>> 1, Character.MAX_RADIX)
                + "@relay.example.org>," + random.nextInt(200_000);
    }

    private static IntFunction<String> wide(int records, long seed) {
        List<String> states = List.of("new", "paid", "sent", "returned");
        SplittableRandom random = new SplittableRandom(seed);
        return record -> {
            StringBuilder line = new StringBuilder();
            line.append(
                    random.nextInt(500) + "," + random.nextInt(50_000) + "," + inTurn(record, records) + "," + record);
            for (int group = 0; group < GROUPS_OF_MEASURES; group++) {
                line.append(
                        "," + random.nextInt(1000) + "," + random.nextInt(20_000) / 100.0 + "," + any(states, random));
                line.append(random.nextBoolean() ? ",note " + random.nextInt(300) : ",");
            }
            return line.toString();
        };
    }

    private static String any(List<String> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Instant inTurn(int record, int records) {
        return START.plusMillis(AuditLog.SPAN.toMillis() * record / records);
    }

    private static Instant anyTime(SplittableRandom random) {
        return START.plusMillis(random.nextLong(AuditLog.SPAN.toMillis()));
    }

    private static UUID uuid(long number) {
        SplittableRandom bits = new SplittableRandom(number);
        return new UUID(bits.nextLong(), bits.nextLong());
    }

    private static String address(int person) {
        return "person." + Integer.toString(person, Character.MAX_RADIX) + "@office" + person % 97 + ".example.com";
    }
}
