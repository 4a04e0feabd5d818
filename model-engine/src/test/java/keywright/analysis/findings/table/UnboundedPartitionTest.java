package keywright.analysis.findings.table;

import static keywright.analysis.findings.check.Severity.INFO;
import static keywright.analysis.findings.check.Severity.WARNING;
import static keywright.analysis.partition.Design.events;
import static keywright.analysis.partition.Design.zipf;
import static org.assertj.core.api.Assertions.assertThat;

import keywright.analysis.findings.Finding;
import keywright.analysis.partition.Design;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnboundedPartitionTest {
    private static final String RULE = "unbounded-partition";
    private static final String READINGS = "(sensor uuid, at timestamp, value double, PRIMARY KEY (sensor, at))";

    @Test
    void aTimeSeriesWithNoBucketAndNoTtlGrowsForEver() {
        assertThat(Design.of(READINGS).finding(RULE)).map(Finding::severity).contains(WARNING);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                READINGS + " WITH default_time_to_live = 86400",
                "(sensor uuid, day date, at timestamp, PRIMARY KEY ((sensor, day), at))",
                "(sensor uuid, year_month int, at timestamp, PRIMARY KEY ((sensor, year_month), at))",
                "(channel bigint, bucket int, id timeuuid, PRIMARY KEY ((channel, bucket), id))",
                "(person uuid, setting text, changed timestamp, PRIMARY KEY (person, setting))",
                "(sensor uuid, dt text, at timestamp, PRIMARY KEY ((sensor, dt), at))",
                "(year int, day_of_year int, at timestamp, PRIMARY KEY ((year, day_of_year), at))",
                "(order_id uuid, at timestamp, status text, PRIMARY KEY (order_id, at))",
                "(city text, birth_date date, id uuid, PRIMARY KEY (city, birth_date, id))",
                "(id uuid PRIMARY KEY, at timestamp)"
            })
    void aTtlABucketOrTheDomainBoundsIt(String definition) {
        assertThat(Design.of(definition).finding(RULE)).isEmpty();
    }

    @Test
    void aTtlOnEachWriteBoundsIt() {
        assertThat(Design.of(READINGS)
                        .query("INSERT INTO t (sensor, at) VALUES (?, ?) USING TTL ?")
                        .finding(RULE))
                .isEmpty();
    }

    @Test
    void aTtlOnSomeWritesIsNotCalledNone() {
        Design design = Design.of(READINGS)
                .query("INSERT INTO t (sensor, at) VALUES (?, ?) USING TTL ?")
                .query("INSERT INTO t (sensor, at, value) VALUES (?, ?, ?)");

        assertThat(design.finding(RULE).orElseThrow().message())
                .contains("only some of the statements")
                .doesNotContain("no TTL");
    }

    @Test
    void aTtlOfZeroIsNone() {
        assertThat(Design.of(READINGS)
                        .query("INSERT INTO t (sensor, at) VALUES (?, ?) USING TTL 0")
                        .finding(RULE))
                .isPresent();
    }

    @Test
    void withALoadItSaysHowFastAndForgivesATrickle() {
        Design design = events("((tenant), id)").withEvents(5_000, zipf("tenant", 50));

        assertThat(design.rate(0.0001).finding(RULE).orElseThrow().message()).contains("tenant = acme", "grows by");
        assertThat(design.rate(0.0001).finding(RULE)).map(Finding::severity).contains(INFO);
    }

    @Test
    void aPartitionThatIsAlsoTooLargeIsOneFinding() {
        Design design =
                events("((tenant), id)").withEvents(5_000, zipf("tenant", 50)).rate(10);

        assertThat(design.finding(RULE)).isEmpty();
        assertThat(design.finding("large-partition").orElseThrow().message())
                .contains("tenant = acme", "passes 100 MB on day", "No TTL or time bucket stops its growth");
    }

    @Test
    void aCompleteDatasetGrowsNoMore() {
        assertThat(events("((tenant), id)")
                        .withEvents(500, zipf("tenant", 50))
                        .complete()
                        .finding(RULE))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"day_of_week", "order_status"})
    void aValueThatComesRoundAgainBoundsNothing(String column) {
        String definition = "(%s int, at timestamp, PRIMARY KEY (%s, at))".formatted(column, column);

        assertThat(Design.of(definition).finding(RULE)).map(Finding::severity).contains(WARNING);
    }

    @Test
    void oneRowADayIsOnlyANote() {
        assertThat(Design.of("(page text, day date, views counter, PRIMARY KEY (page, day))")
                        .finding(RULE))
                .map(Finding::severity)
                .contains(INFO);
        assertThat(Design.of("(page text, day date, visit uuid, PRIMARY KEY (page, day, visit))")
                        .finding(RULE))
                .map(Finding::severity)
                .contains(WARNING);
    }
}
