package keywright.advice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.model.Attribute;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.language.types.Identifier;
import keywright.workspace.DataImport;

/**
 * A seeded table of memberships, links or events, with the statements of its application. It knows what the advisor must
 * find out: which columns say what a row is, and which of them change.
 *
 * @param changing the columns that can have another value when the same thing is written again
 * @param lookups for each statement that means one row, the columns whose values its caller knows
 */
record RandomApplication(
        Project project, List<String> identity, Set<String> changing, Map<String, List<String>> lookups) {
    private static final String TABLE = "CREATE TABLE t (owner_id text, member_id text, event_id bigint, url text,"
            + " at timestamp, day date, seen_at timestamp, body text, PRIMARY KEY (%s));";

    private static final int RECORDS = 300;

    private record Kind(List<String> identity, Set<String> changing, List<String> keys) {}

    private static final Set<String> ALL_TIMES_AND_IDS = Set.of("at", "day", "seen_at", "event_id");
    private static final Kind MEMBERSHIP =
            new Kind(List.of("owner_id", "member_id"), ALL_TIMES_AND_IDS, List.of("owner_id, member_id"));
    private static final Kind LINK = new Kind(List.of("owner_id", "url"), ALL_TIMES_AND_IDS, List.of("owner_id, url"));
    private static final Kind EVENT = new Kind(
            List.of("event_id"),
            Set.of("seen_at"),
            List.of("owner_id, event_id", "owner_id, at, event_id", "(owner_id, day), at, event_id", "owner_id, at"));

    /** With a sample, which it writes to a file, or else with facts alone. */
    static RandomApplication of(SplittableRandom random, Optional<Path> sample) throws IOException {
        Kind kind = List.of(MEMBERSHIP, LINK, EVENT, EVENT).get(random.nextInt(4));
        String key = kind.keys.get(random.nextInt(kind.keys.size()));
        List<String> keyColumns = List.of(key.replaceAll("[()]", "").split(", "));
        String row = " WHERE " + String.join(" = ? AND ", keyColumns) + " = ?";
        List<String> statements = new ArrayList<>(List.of(
                "SELECT * FROM t WHERE owner_id = ?" + (keyColumns.contains("day") ? " AND day = ?" : "")
                        + (random.nextBoolean() ? " LIMIT 20" : ""),
                "INSERT INTO t (" + String.join(", ", keyColumns) + ", body) VALUES (" + "?, ".repeat(keyColumns.size())
                        + "?)"));
        Map<String, List<String>> lookups = new HashMap<>();
        for (String lookup : List.of("SELECT body FROM t", "UPDATE t SET body = ?", "DELETE FROM t")) {
            if (random.nextInt(3) == 0) {
                statements.add(lookup + row);
                lookups.put("Q" + statements.size(), keyColumns);
            }
        }
        Project design = Designs.of(TABLE.formatted(key), statements.toArray(String[]::new));
        Entity entity = sample.isPresent() ? sampled(kind, random, sample.get()) : described(kind, random);
        Feed feed = Feed.of(entity.name());
        Project project = design.withNewEntity(entity.withTime(new Identifier("at"))
                        .stating(Quantity.PER_SECOND, Math.pow(10, random.nextDouble(-1, 3.5))))
                .withFeed(
                        Designs.table(design, "t").id(),
                        random.nextBoolean() ? feed : feed.with(new Identifier("day"), Origin.parse("day(at)")));
        return new RandomApplication(project, kind.identity, kind.changing, lookups);
    }

    private static Entity described(Kind kind, SplittableRandom random) {
        Attribute owner = Attribute.named(new Identifier("owner_id"))
                .with(Quantity.VALUES, Fact.stated(Math.rint(Math.pow(10, random.nextDouble(1, 6)))))
                .with(Quantity.COMMONEST_SHARE, Fact.stated(random.nextDouble(0.1, 0.5)));
        return identified(Entity.named("thing"), kind).withAttribute(owner);
    }

    private static Entity identified(Entity entity, Kind kind) {
        return entity.withIdentity(kind.identity.stream().map(Identifier::new).toList());
    }

    /** Some members join again. Only events have ids, and a link's URL is long. */
    private static Entity sampled(Kind kind, SplittableRandom random, Path file) throws IOException {
        int owners = random.nextInt(2, 60);
        long step = List.of(500L, 60_000L, 7_200_000L).get(random.nextInt(3));
        List<String> lines = new ArrayList<>(List.of("owner_id,member_id,event_id,url,at,day,seen_at,body"));
        for (int record = 0; record < RECORDS; record++) {
            Instant at = Instant.ofEpochSecond(1_767_225_600L + (record * step + random.nextLong(step)) / 1000);
            lines.add(String.join(
                    ",",
                    "o" + random.nextInt(1 + random.nextInt(owners)),
                    "m" + random.nextInt(400),
                    String.valueOf(kind.equals(EVENT) ? record : 0),
                    "https://example.org/" + "long/".repeat(12) + record,
                    at.toString(),
                    at.toString().substring(0, 10),
                    at.plusMillis(random.nextLong(1_000_000_000)).toString(),
                    "some words"));
        }
        Entity entity = DataImport.entityOf(Files.write(file, lines));
        return random.nextInt(3) == 0 ? identified(entity, kind) : entity;
    }
}
