package keywright.analysis.findings.table;

import static keywright.analysis.findings.check.Severity.ERROR;
import static keywright.analysis.findings.check.Severity.INFO;
import static keywright.analysis.findings.check.Severity.WARNING;
import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.uniform;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.UUID;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import keywright.language.types.NativeType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HotPartitionTest {
    private static final String RULE = "hot-partition";
    private static final String BY_TENANT = "((tenant), at, id)";
    private static final String READ = "SELECT * FROM t WHERE tenant = ? LIMIT 50";

    private static Design skewed(String key) {
        return events(key).withEvents(10_000, zipf("tenant", 500));
    }

    @Test
    void namesTheKeyThatTakesOverATenthOfTheRows() {
        Finding finding = skewed(BY_TENANT).finding(RULE).orElseThrow();

        assertThat(finding.severity()).isEqualTo(WARNING);
        assertThat(finding.message()).containsPattern("tenant = acme takes 1[45](\\.\\d)?% of the table's writes");
    }

    @Test
    void aTimeBucketDoesNotCoolItAndShardsDo() {
        assertThat(skewed("((tenant, day), at, id)").rate(2_000).finding(RULE)).isPresent();
        assertThat(skewed("((tenant, day, shard), at, id)").rate(2_000).finding(RULE))
                .isEmpty();
    }

    @Test
    void aKeyOnTheCurrentBucketIsEvenOverTimeAndTakesEveryWrite() {
        Design design = Design.of("(hour timestamp, id timeuuid, PRIMARY KEY (hour, id))")
                .deriving("hour", "hour(at)");

        Finding finding = design.withEvents(2_000, zipf("tenant", 5))
                .rate(500)
                .finding(RULE)
                .orElseThrow();

        assertThat(finding.severity()).isEqualTo(ERROR);
        assertThat(finding.message()).contains("100% of the table's writes", "2× the mean load");
    }

    @Test
    void findsABurstThatTheAverageHides(@TempDir Path folder) {
        Design design = Design.of("(tenant text, at timestamp, PRIMARY KEY (tenant, at))")
                .csv(
                        folder,
                        "tenant,at",
                        30_000,
                        row -> (row / 1_500 == 9 && row % 2 == 0 ? "sale" : "t" + row % 97) + ","
                                + Design.START.plusSeconds(row))
                .writtenAt("at");

        assertThat(design.finding(RULE).orElseThrow().message()).contains("tenant = sale takes 50%");
    }

    @Test
    void sessionsThatTakeTurnsInASampleShareEachMomentInProduction(@TempDir Path folder) {
        Design design = Design.of("(session uuid, at timestamp, PRIMARY KEY (session, at))")
                .csv(folder, "session,at", 9_000, row -> new UUID(0, row / 300) + "," + Design.START.plusSeconds(row))
                .writtenAt("at");

        assertThat(design.rate(5_000).finding(RULE)).isEmpty();
    }

    @Test
    void passingTheWriteLimitIsAnErrorAtAnyShare() {
        Design design = events(BY_TENANT).withEvents(10_000, uniform("tenant", 25));

        assertThat(design.rate(5_000).finding(RULE)).isEmpty();
        assertThat(design.rate(50_000).finding(RULE)).map(Finding::severity).contains(ERROR);
    }

    @Test
    void aLowRateMakesItANote() {
        assertThat(skewed(BY_TENANT).rate(5).finding(RULE))
                .map(Finding::severity)
                .contains(INFO);
    }

    @Test
    void aSmallTableThatIsCompleteIsWrittenTooSeldomToBeHot() {
        Design regions = events("((tenant), id)")
                .generated(300, "1d", uniform("tenant", 3), Design.unique("id", NativeType.TIMEUUID));

        assertThat(regions.finding(RULE)).map(Finding::severity).contains(WARNING);
        assertThat(regions.complete().finding(RULE)).map(Finding::severity).contains(INFO);
    }

    @Test
    void keepsQuietWhereChanceExplainsTheShare() {
        assertThat(events(BY_TENANT).withEvents(150, uniform("tenant", 12)).finding(RULE))
                .isEmpty();
    }

    @Test
    void readsThatFollowTheDataAreHotAndNoKeyMendsThem() {
        Design design = skewed(BY_TENANT).rate(5).query(READ, 40_000.0, SavedQuery.Popularity.DATA);

        Finding worst = design.findings().stream()
                .filter(finding -> finding.rule().id().equals(RULE))
                .findFirst()
                .orElseThrow();

        assertThat(worst.severity()).isEqualTo(ERROR);
        assertThat(worst.fullMessage()).contains("reads a second", "No key mends this");
    }

    @Test
    void uniformReadsAreNotHot() {
        Design design = skewed(BY_TENANT).rate(5).query(READ, 40_000.0, SavedQuery.Popularity.UNIFORM);

        assertThat(design.finding(RULE)).map(Finding::severity).contains(INFO);
    }

    @Test
    void aQueryForOneKeyIsHotWithoutAnyData() {
        Design design =
                events(BY_TENANT).query("SELECT * FROM t WHERE tenant = 'news'", 5_000.0, SavedQuery.Popularity.DATA);

        assertThat(design.finding(RULE).orElseThrow().message()).contains("tenant = news", "5,000 reads a second");
    }

    @Test
    void withoutDataOnlyAKeyOfTimeAloneIsSuspect() {
        assertThat(events("((day), at, id)").finding(RULE))
                .map(Finding::severity)
                .contains(WARNING);
        assertThat(events("((day, shard), at, id)").finding(RULE)).isEmpty();
        assertThat(Design.of("(day date, bucket int, at timestamp, PRIMARY KEY ((day, bucket), at))")
                        .finding(RULE))
                .isEmpty();
        assertThat(Design.of("(birth_date date, person uuid, PRIMARY KEY (birth_date, person))")
                        .finding(RULE))
                .isEmpty();
    }

    @Test
    void aDayOfRandomIdsIsHotAndADayOfTotalsIsNot() {
        assertThat(Design.of("(day date, id uuid, PRIMARY KEY (day, id))").finding(RULE))
                .map(Finding::severity)
                .contains(WARNING);
        assertThat(Design.of("(day date, country text, total int, PRIMARY KEY (day, country))")
                        .finding(RULE))
                .isEmpty();
    }

    @Test
    void withNoTimeColumnAKeyOfDaysStillTakesAllWritesButALowRateExcusesIt() {
        Design design = events("((day), id)")
                .generated(1_000, "3d", Design.clock("at"), Design.unique("id", NativeType.TIMEUUID));

        assertThat(design.finding(RULE).orElseThrow().message()).contains("all the writes");
        assertThat(design.rate(1).finding(RULE)).map(Finding::severity).contains(INFO);
    }

    @Test
    void aShareOfASampledRingIsNoShareOfTheTable() {
        Design design = events("((tenant), id)")
                .withEvents(3_000, uniform("tenant", 2))
                .rate(1_000)
                .sampledFromRing(0.01, "tenant", null);

        assertThat(design.analysis().heat().hottest().get(0).share().value()).isBetween(0.004, 0.006);
        assertThat(design.facts().forecast()).isEmpty();
        assertThat(design.findings()).extracting(found -> found.rule().id()).doesNotContain(RULE, "uneven-nodes");
    }
}
