package keywright.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.advice.key.Candidate;
import keywright.advice.query.SavedRead;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.forecast.KeyMetrics;
import keywright.data.dataset.Feed;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.workspace.DataImport;
import keywright.workspace.Review;
import keywright.workspace.TableReport;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdvisorTest {
    private static final String WIDE =
            "CREATE TABLE t (id uuid PRIMARY KEY, a int, b int, c int, d int, s set<int>, x text);";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"cloud-audit", "chat-channels", "trace-index", "lost-traces", "current-bucket", "hourly-metrics"})
    void theTopAdviceForAFieldCaseLosesNoRowHasNoErrorAndServesItsQueries(String name) {
        Project project = name.equals("cloud-audit")
                ? Designs.asking(
                        Designs.named(name),
                        "SELECT * FROM events_by_tenant WHERE tenant = ? ORDER BY at DESC LIMIT 50")
                : Designs.named(name);
        Table table = project.schema().tables().get(0);
        try (Workspace workspace = Designs.open(project)) {
            Candidate best = new Advisor(workspace.snapshot(), share -> {})
                    .forTable(TableReads.of(project, table))
                    .best()
                    .orElseThrow();
            workspace.edit(best.edit());

            Review review = Designs.reviewAfresh(workspace.project());

            assertThat(review.table(table.id())
                            .flatMap(TableReport::metrics)
                            .orElseThrow()
                            .lostShare())
                    .isZero();
            assertThat(review.findings())
                    .filteredOn(finding -> finding.subject().table().equals(Optional.of(table.id())))
                    .noneMatch(finding -> finding.severity() == Severity.ERROR
                            || finding.rule().id().equals("overwritten-rows"));
            assertThat(best.queries())
                    .hasSameSizeAs(TableReads.of(project, table).shared());
            assertThat(best.queries().stream().map(query -> SavedRead.of(workspace.project(), query)))
                    .allMatch(read -> read.isServed(workspace.project().schema()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WHERE a = ? AND b = ?                      | ((a, b), id)
            WHERE a = ? AND b > ? AND b < ?            | (a, b, id)
            WHERE a = ? ORDER BY b DESC, c             | (a, b DESC, c, id)
            WHERE a = ? AND b > ? ORDER BY b DESC, c   | (a, b DESC, c, id)
            WHERE a = ? AND (b, c) > (?, ?)            | (a, b, c, id)
            WHERE a = ? AND b IN ? AND c > ?           | (a, b, c, id)
            WHERE a = ? AND b IN (1, 2) ORDER BY c     | ((a, b), c, id)
            WHERE a = ? GROUP BY b                     | (a, b, id)
            ORDER BY a DESC LIMIT 10                   | (shard(id, 16), a DESC, id)
            """)
    void equalitiesLeadThenComeTheRangeTheOrderAndWhatIdentifiesARow(String clauses, String key) {
        assertThat(keyFor(Designs.of(WIDE), "SELECT * FROM t " + clauses)).isEqualTo(key);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            WHERE a = ? AND b > ? AND c < ?    | ranges on both b and c
            WHERE a = ? AND b > ? ORDER BY c   | a range on b in the order of c
            WHERE a = ? AND b != 3             | not all but one
            WHERE s CONTAINS 3                 | a key holds whole values
            WHERE x LIKE 'ab%'                 | as a range
            WHERE a = 'one'                    | Cassandra refuses the query
            WHERE a = ? AND b > ? GROUP BY c   | group by c
            LIMIT 10                           | reads the whole table
            """)
    void whereNoKeyServesItSaysWhy(String clauses, String reason) {
        Advice advice = advise(Designs.of(WIDE), "SELECT * FROM t " + clauses);

        assertThat(advice.candidates()).isEmpty();
        assertThat(advice.remark()).contains(reason);
    }

    @Test
    void readsThatOneKeyCanServeShareItAndTheOthersAreNamed() {
        Project project = Designs.of(
                WIDE,
                "SELECT * FROM t WHERE a = ? AND b = ? ORDER BY c DESC",
                "SELECT * FROM t WHERE a = ? ORDER BY b DESC, c",
                "SELECT * FROM t WHERE d = ?");
        TableReads workload = TableReads.of(project, Designs.table(project, "t"));

        try (Workspace workspace = Designs.open(project)) {
            Advice advice = new Advisor(workspace.snapshot(), share -> {}).forTable(workload);

            assertThat(advice.best().orElseThrow().key()).hasToString("(a, b, c DESC, id)");
            assertThat(workload.others()).containsOnlyKeys("Q3");
        }
    }

    @Test
    void readingsOnATimetableNeedNoIdAndGetTheWidestBucketThatIsSmallEnough() throws IOException {
        Path file = csv(
                "sensor,ts,temp",
                6_000,
                (row, random) -> "s" + row % 50 + "," + at(row / 50 * 60_000L) + "," + random.nextDouble());
        String query = "SELECT * FROM data WHERE sensor = ? AND ts > ?";

        assertThat(keyFor(Designs.ofFile(file, load(0.1)), query)).isEqualTo("(sensor, ts DESC)");
        assertThat(keyFor(Designs.ofFile(file, load(50)), query))
                .as("sensors on a timetable get more, and no busier")
                .isEqualTo("(sensor, ts DESC)");
        UnaryOperator<Entity> sameSensors = entity -> load(50).apply(entity)
                .withAttribute(new Identifier("sensor"), sensor -> sensor.with(Quantity.VALUES, Fact.stated(50)));
        assertThat(keyFor(Designs.ofFile(file, sameSensors), query)).isEqualTo("((sensor, day(ts)), ts DESC)");
    }

    @Test
    void aKeyThatIsUniqueOnlyInTheSampleGetsANewIdAndNoMeasurement() throws IOException {
        Path file = csv(
                "host,ts,bytes",
                5_000,
                (row, random) ->
                        "h" + random.nextInt(40) + "," + at(row * 900L + random.nextInt(900)) + "," + random.nextInt());

        assertThat(keyFor(Designs.ofFile(file, load(5_000)), "SELECT * FROM data WHERE host = ? AND ts > ?"))
                .endsWith("ts DESC, timeuuid(ts))");
    }

    @Test
    void theLinesOfAnOrderAreToldApartByTheirNumbers() throws IOException {
        Path file = csv(
                "order_id,line_no,customer,ts",
                3_000,
                (row, random) -> row / 3 + "," + row % 3 + ",c" + row / 3 % 97 + "," + at(row / 3 * 61_001L));
        Project project = Designs.ofFile(file);

        assertThat(keyFor(project, "SELECT * FROM data WHERE order_id = ?")).isEqualTo("(order_id, line_no)");
        assertThat(keyFor(project, "SELECT * FROM data WHERE customer = ? ORDER BY ts DESC"))
                .isEqualTo("(customer, ts DESC, order_id, line_no)");
    }

    @Test
    void aColumnThatSomeRecordsLackIdentifiesNothing() throws IOException {
        Path file = csv("kind,ref_id,name", 200, (row, random) -> row % 50 + "," + (row == 7 ? "" : row) + ",n" + row);

        assertThat(keyFor(Designs.ofFile(file), "SELECT * FROM data WHERE kind = ?"))
                .isEqualTo("(kind, name)");
    }

    @Test
    void whenNothingTellsRowsApartItSaysThatNoKeyIsSound() throws IOException {
        Path file = csv("kind,size", 200, (row, random) -> row % 50 + "," + row / 50 % 2);

        Advice advice = advise(Designs.ofFile(file), "SELECT * FROM data WHERE kind = ?");

        assertThat(advice.remark()).contains("No key is wholly sound");
        assertThat(advice.best().orElseThrow().why()).contains("50% of the rows are overwritten");
    }

    @Test
    void aSearchTellsItsProgressAndEndsWhenItsThreadIsInterrupted() {
        Project project = Designs.named("chat-channels");
        try (Workspace workspace = Designs.open(project)) {
            Advisor advisor = new Advisor(
                    workspace.snapshot(), share -> Thread.currentThread().interrupt());

            assertThatThrownBy(() -> advisor.forTable(
                            TableReads.of(project, project.schema().tables().get(0))))
                    .isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aQuerySharesATableThatCanServeItAndThatTableGainsItsColumns() {
        Project project = Designs.named("cloud-audit");
        String query = project.queries().get(0).name();
        try (Workspace workspace = Designs.open(project)) {
            workspace.edit(new ServingTables(workspace.snapshot(), share -> {})
                    .best(Designs.read(project, query))
                    .edit());

            Project shared = workspace.project();
            assertThat(shared.schema().tables()).hasSize(2);
            assertThat(Designs.table(shared, "events_by_user").column(new Identifier("detail")))
                    .isPresent();
            assertThat(shared.query(query).orElseThrow().cql())
                    .contains("FROM events_by_user", "day = '2026-03-03'")
                    .doesNotContain("FILTERING");
        }
    }

    @Test
    void aTableThatHasTheRightPartitionsIsRekeyedRatherThanCopied() {
        Project project = Designs.asking(
                Designs.named("cloud-audit"),
                "SELECT * FROM events_by_tenant WHERE tenant = ? ORDER BY at DESC LIMIT 50");
        try (Workspace workspace = Designs.open(project)) {
            ServingTable home = new ServingTables(workspace.snapshot(), share -> {}).best(Designs.read(project, "Q1"));

            assertThat(home.title()).isEqualTo("Rekey events_by_tenant for this query");
        }
    }

    @Test
    void aShorterPartitionKeyIsOfferedWhereItIsSoundToo() throws IOException {
        Path file = csv("shop,item,name", 600, (row, random) -> "s" + row / 10 + ",i" + row % 10 + ",n");

        Advice advice = advise(Designs.ofFile(file), "SELECT * FROM data WHERE shop = ? AND item = ?");

        assertThat(advice.candidates())
                .map(found -> found.key().toString())
                .containsExactly("((shop, item))", "(shop, item)");
        assertThat(advice.candidates().get(1).why()).contains("reads that do not give item");
    }

    @Test
    void aLongColumnOfTodaysKeyStaysAndKeepingTheKeyIsAnAnswer() throws IOException {
        Path file =
                csv("site,url,ts", 300, (row, random) -> "s" + row % 9 + "," + "u".repeat(70) + row + "," + at(row));
        Project links = fed("site text, url text, ts timestamp, PRIMARY KEY (site, url)", DataImport.entityOf(file));

        Advice advice = advise(links, "SELECT url FROM t WHERE site = ?");

        assertThat(advice.remark()).startsWith("Keep today's key");
        assertThat(advice.candidates()).allMatch(found -> found.key().toString().equals("(site, url)"));
    }

    @Test
    void aMembershipIsShardedByItsMemberAndNeverGainsItsJoiningTime() throws IOException {
        Path file = csv(
                "channel_id,user_id,ts",
                2_000,
                (row, random) -> row % 3 + "," + random.nextInt(5_000) + "," + at(row * 999L));
        Project members = fed(
                "channel_id int, user_id int, ts timestamp, PRIMARY KEY (channel_id, user_id)",
                load(5).apply(DataImport.entityOf(file)));

        assertThat(advise(members, "SELECT * FROM t WHERE channel_id = ?").candidates())
                .isNotEmpty()
                .noneMatch(found -> found.key().toString().contains("ts"));
    }

    @Test
    void whereNoBucketSuitsBothTheFewLargeKeysAreTreatedApart() {
        Entity rating = Entity.named("rating")
                .withIdentity(List.of(new Identifier("id")))
                .withParent(Parent.of("user").with(Quantity.LARGEST_SHARE, Fact.stated(0.02)));
        Entity user = Entity.named("user")
                .withIdentity(List.of(new Identifier("user_id")))
                .stating(Quantity.COUNT, 200_000_000);
        Project ratings = fed(
                "user_id uuid, ts timestamp, id uuid, PRIMARY KEY (user_id, ts, id)",
                user,
                load(1_000).apply(rating));

        Candidate first = advise(ratings, "SELECT * FROM t WHERE user_id = ? ORDER BY ts DESC LIMIT 50")
                .best()
                .orElseThrow();

        assertThat(first.partitionsRead()).isEqualTo(1);
        assertThat(first.why())
                .contains(
                        "no one bucket suits both", "the few large keys only", "second table with the key ((user_id, ");
    }

    @Test
    void whereMostBucketsAreEmptyAListOfTheOthersIsAdvisedAndNotShards() throws IOException {
        Path file = csv(
                "editor,ts,id",
                12_000,
                (row, random) -> (row % 2 == 0 ? "bot" : "e" + (row % 10 == 1 ? row % 1_000 : row)) + ","
                        + at(row * 90_001L) + "," + row);
        UnaryOperator<Entity> forYears =
                entity -> load(200).apply(entity).with(Quantity.KEEP, Quantity.KEEP.parse("5y"));

        Advice advice =
                advise(Designs.ofFile(file, forYears), "SELECT * FROM data WHERE editor = ? ORDER BY ts DESC LIMIT 50");

        Candidate first = advice.best().orElseThrow();
        assertThat(first.key().toString()).matches("\\(\\(editor, (month|week|day)\\(ts\\)\\), ts DESC, id\\)");
        assertThat(first.severities()).doesNotContainValue(Severity.ERROR);
        assertThat(first.why()).contains("Keep a list of each key's buckets that hold rows");
    }

    @Test
    void noBucketIsNarrowerThanTheTimesThatItDivides() throws IOException {
        Path file = csv(
                "kind,ts,id",
                6_000,
                (row, random) -> random.nextInt(20) + "," + at(row / 60 * 86_400_000L) + "," + row);

        Advice advice = advise(
                Designs.ofFile(file, load(1_000)), "SELECT * FROM data WHERE kind = ? ORDER BY ts DESC LIMIT 50");

        assertThat(advice.candidates())
                .map(found -> found.key().toString())
                .allMatch(key -> key.startsWith("((kind, day(ts), shard(id, "));
        assertThat(advice.best().orElseThrow().why())
                .contains("needs a time of day: ts tells only the day")
                .containsPattern("a bucket for each (hour|10 minutes|minute) with no shards");
    }

    @Test
    void oneUsersBurstIsNoReasonForHundredsOfShards() throws IOException {
        Path file = csv(
                "country,ts,id",
                6_000,
                (row, random) ->
                        (row % 10 == 0 ? "fr" : "uk") + "," + at(row < 600 ? row * 10L : row * 600_007L) + "," + row);

        Candidate first = advise(
                        Designs.ofFile(file, load(10_000)),
                        "SELECT * FROM data WHERE country = ? ORDER BY ts DESC LIMIT 50")
                .best()
                .orElseThrow();

        assertThat(first.key().toString()).contains("shard(id, 16)");
        assertThat(first.severities()).doesNotContainValue(Severity.ERROR);
    }

    @Test
    void aHigherRateIsTakenToMeanMoreUsersAndTheKeyForBusierOnesIsNamed() throws IOException {
        Path file = csv(
                "user,ts,id",
                6_000,
                (row, random) -> "u" + random.nextInt(1 + random.nextInt(600)) + "," + at(row * 400_000L) + "," + row);

        Candidate first = advise(
                        Designs.ofFile(file, load(2_000)),
                        "SELECT * FROM data WHERE user = ? ORDER BY ts DESC LIMIT 50")
                .best()
                .orElseThrow();

        assertThat(first.key()).hasToString("(user, ts DESC, id)");
        assertThat(first.why()).contains("more values of user", "each busier, the key is ((user, ");
    }

    /** A table t that holds the last of some entities. */
    private static Project fed(String columns, Entity... entities) {
        Project design = Designs.of("CREATE TABLE t (" + columns + ");").withEntities(List.of(entities));
        return design.withFeed(Designs.table(design, "t").id(), Feed.of(entities[entities.length - 1].name()));
    }

    /** That is the time in which one of two kinds gets ten thousand rows. */
    @ParameterizedTest
    @CsvSource({"2, 3 hours", "50, 7 minutes"})
    void theExplanationGivesTheLengthThatItAssumesOfARange(double rate, String length) throws IOException {
        Path file = csv("kind,ts,id", 4_000, (row, random) -> random.nextInt(2) + "," + at(row * 900_001L) + "," + row);

        Advice advice = advise(Designs.ofFile(file, load(rate)), "SELECT * FROM data WHERE kind = ? AND ts > ?");

        assertThat(advice.candidates())
                .anySatisfy(found -> assertThat(found.why()).contains("for a range of " + length + "."));
    }

    @Test
    void aDayIsNeverShardedByItsOwnDate() throws IOException {
        Path file = csv(
                "kind,ts",
                6_000,
                (row, random) -> random.nextInt(3) + ","
                        + at(row / 3 * 86_400_000L).toString().substring(0, 10));

        Advice advice = advise(Designs.ofFile(file, load(100)), "SELECT * FROM data WHERE kind = ? AND ts > ?");

        assertThat(advice.candidates())
                .map(found -> found.key().toString())
                .isNotEmpty()
                .noneMatch(key -> key.contains("day(ts), shard(ts"));
    }

    @Test
    void aTimeThatTellsRowsApartOnlyByLuckGetsANewId() throws IOException {
        Path file = csv(
                "sender,ts",
                2_000,
                (row, random) -> "u" + row % 100 + "," + at((row * 20L + random.nextInt(60)) * 1_000));

        assertThat(keyFor(Designs.ofFile(file), "SELECT * FROM data WHERE sender = ?"))
                .isEqualTo("(sender, ts DESC, timeuuid(ts))");
    }

    @Test
    void aTimeThatIsUniqueInTheSampleIsTrustedOnlyOnATimetable() throws IOException {
        String query = "SELECT * FROM data WHERE source = ?";
        Path atRandom = csv("source,ts", 1_000, (row, random) -> "s" + row % 20 + "," + at(random.nextLong(1L << 33)));
        assertThat(keyFor(Designs.ofFile(atRandom), query)).isEqualTo("(source, ts DESC, timeuuid(ts))");

        Path steady = csv(
                "source,ts", 1_000, (row, random) -> "s" + row % 20 + "," + at(row * 3_600_000L + random.nextInt(900)));
        assertThat(keyFor(Designs.ofFile(steady), query)).isEqualTo("(source, ts DESC)");
    }

    @Test
    void aSteadySeriesIsBucketedRatherThanShardedAndNeedsNoId() throws IOException {
        Path file = csv(
                "sensor,ts,value",
                3_000,
                (row, random) -> "s" + row % 20 + "," + at(row / 20 * 30_000L) + "," + random.nextDouble());

        assertThat(keyFor(Designs.ofFile(file), "SELECT * FROM data WHERE sensor = ?"))
                .isEqualTo("((sensor, month(ts)), ts DESC)");
    }

    @Test
    void rowsThatGetANewIdAreShardedByItAndAnalyzingTheKeyGivesWhatWasPromised() throws IOException {
        Path file = csv(
                "room,ts,sender,distance",
                3_000,
                (row, random) -> "r" + row % 2 + "," + at(row / 4 * 20_000L) + ",u" + random.nextInt(150) + ","
                        + random.nextDouble());
        Project project = Designs.ofFile(file, load(500));

        Candidate best = advise(project, "SELECT * FROM data WHERE room = ? ORDER BY ts DESC LIMIT 50")
                .best()
                .orElseThrow();

        assertThat(best.key().toString()).contains("shard(timeuuid(ts), ");
        assertThat(best.recipes()).anyMatch(recipe -> recipe.contains("CRC-32 of the serialized ts_id,"));
        try (Workspace workspace = Designs.open(project)) {
            Table table = project.schema().tables().get(0);
            workspace.edit(TrialKey.parse(best.key().toString()).on(table.id()));
            assertThat(Designs.reviewAfresh(workspace.project())
                            .table(table.id())
                            .flatMap(TableReport::metrics))
                    .map(KeyMetrics::largestBytes)
                    .contains(best.figures().orElseThrow().largestBytes());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".5"})
    void aScoreThatSortsRowsIsNoSourceOfShardsHoweverVaried(String fraction) throws IOException {
        Path file = csv(
                "game,score,player_id,ts",
                3_000,
                (row, random) -> "g" + row % 2 + "," + row / 2 * 7 + fraction + "," + row / 4 + "," + at(row * 999L));
        Project project = Designs.ofFile(
                file,
                entity -> load(500)
                        .apply(entity)
                        .withIdentity(List.of(new Identifier("game"), new Identifier("player_id"))));

        Advice advice = advise(project, "SELECT * FROM data WHERE game = ? ORDER BY score DESC LIMIT 10");

        assertThat(advice.candidates())
                .map(found -> found.key().toString())
                .anyMatch(key -> key.contains("shard(player_id, "))
                .noneMatch(key -> key.contains("shard(score"));
    }

    private static String keyFor(Project project, String query) {
        return advise(project, query).best().orElseThrow().key().toString();
    }

    private static Advice advise(Project design, String query) {
        Project project = Designs.asking(design, query);
        try (Workspace workspace = Designs.open(project)) {
            return new Advisor(workspace.snapshot(), share -> {}).forQuery(Designs.read(project, "Q1"));
        }
    }

    private static UnaryOperator<Entity> load(double rate) {
        return entity -> entity.withTime(new Identifier("ts"))
                .stating(Quantity.PER_SECOND, rate)
                .with(Quantity.KEEP, Quantity.KEEP.parse("90d"));
    }

    private static Instant at(long millis) {
        return Instant.parse("2026-01-01T00:00:00Z").plusMillis(millis);
    }

    private Path csv(String header, int rows, BiFunction<Integer, SplittableRandom, String> line) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        Stream<String> lines = IntStream.range(0, rows).mapToObj(row -> line.apply(row, random));
        return Files.write(
                folder.resolve("data.csv"),
                Stream.concat(Stream.of(header), lines).toList());
    }
}
