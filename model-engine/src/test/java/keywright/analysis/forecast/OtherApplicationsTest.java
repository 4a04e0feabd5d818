package keywright.analysis.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.util.Map;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.data.dataset.Feed;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Edit;
import keywright.language.schema.Column;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.workspace.OpenQuestion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each expected figure is worked out by hand, as a modeler would. */
class OtherApplicationsTest {
    private static final double DAY = 86_400;

    @ParameterizedTest(name = "{0}.{1} {2}")
    @CsvSource(delimiter = '|', textBlock = """
            # 100,000 sensors each write every 10 seconds, and a TTL keeps 30 days. The largest site has 500.
            sensors | readings     | (sensor_id, at)                        | 25920000000 | 259200
            sensors | readings     | ((sensor_id, day(at)), at)             | 25920000000 | 8640
            sensors | readings     | ((site_id, day(at)), at, sensor_id)    | 25920000000 | 4320000
            sensors | readings     | ((site_id, sensor_id, hour(at)), at)   | 25920000000 | 360
            sensors | readings     | (sensor_id, hour(at))                  | 72000000    | 720
            sensors | readings     | (minute(at), at, sensor_id)            | 25920000000 | 600000
            sensors | latest       | (site_id, sensor_id)                   | 100000      | 500
            sensors | alarms       | (sensor_id, at)                        | 315360000   | 3154
            # 400 jobs a second wait five minutes each, and half go to one queue.
            jobs    | waiting      | (queue, job_id)                        | 120000      | 60000
            jobs    | waiting      | ((queue, minute(job_id)), job_id)      | 120000      | 12000
            # Counters have a row for each key, however many visits there are.
            views   | totals       | (page_id)                              | 1000000     | 1
            views   | daily        | (page_id, day)                         | 365000000   | 365
            views   | by_country   | (day, country)                         | 73000       | 200
            # The largest tenant has a tenth of the projects, and so of the tasks; 60% of tasks share a status.
            tenants | tasks        | ((tenant_id, project_id), task_id)     | 10000000    | 100000
            tenants | tasks        | (tenant_id, task_id)                   | 10000000    | 1000000
            tenants | tasks        | ((tenant_id, status), task_id)         | 10000000    | 600000
            tenants | tasks        | ((tenant_id, assignee), task_id)       | 10000000    | 2000
            tenants | tasks        | (plan, task_id)                        | 10000000    | 7000000
            tenants | tasks_by_tag | (tag, task_id)                         | 30000000    | 1500000
            tenants | watchers     | (task_id, user_id)                     | 30000000    | 400
            tenants | watchers     | (user_id, task_id)                     | 30000000    | 9000
            # Who likes a post is not who wrote it, although both are a user_id.
            social  | likes        | (post_id, user_id)                     | 31536000000 | 500000
            social  | likes        | (user_id, post_id)                     | 31536000000 | 315360
            social  | follows      | (followee, follower)                   | 200000000   | 900000
            social  | follows      | (follower, followee)                   | 200000000   | 5000
            social  | timeline     | (post_id, follower)                    | 63072000000 | 900000
            # Doubling each year, two years bring 3 / ln 2 years' worth. A session's clicks come within two hours.
            shop    | customers    | (customer_id)                          | 4000000     | 1
            shop    | orders       | (customer_id, placed, order_id)        | 13649049000 | 13649049
            shop    | orders       | ((customer_id, day(placed)), order_id) | 13649049000 | 34527
            shop    | ledger       | (customer_id, entry)                   | 14331501000 | 14331501
            shop    | clicks       | (session_id, click_id)                 | 40313000000 | 3000
            shop    | clicks       | ((session_id, day(click_id)), click_id)| 40313000000 | 3000
            """)
    void theForecastIsWhatAModelerWorksOut(String model, String table, String key, double rows, double largest) {
        TableForecast forecast = Forecasts.named(model).keyed(table, key).forecast(table);

        assertThat(forecast.rows().value()).isCloseTo(rows, withinPercentage(1));
        assertThat(forecast.largest().rows().value()).isCloseTo(largest, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tasks", "tasks_by_tag"})
    void anAssumptionHeldAtAnEndGivesWhatStatingThatEndGives(String table) {
        FactKey tags = new FactKey(Quantity.LENGTH, "task", "tags");
        Forecasts design = Forecasts.named("tenants").after(EntityDesign.state(tags, null));
        Forecaster likely = design.snapshot().forecaster(design.table(table)).orElseThrow();

        assertThat(likely.assumptions()).isNotEmpty().allSatisfy(question -> {
            TableForecast held = likely.assuming(Map.of(question.key(), Question.End.HIGH))
                    .forecast()
                    .orElseThrow();
            TableForecast stated = design.after(EntityDesign.state(
                            question.key(), Fact.stated(question.assumed().high())))
                    .forecastAlone(table);

            assertThat(held.rows().value()).isEqualTo(stated.rows().value());
            assertThat(held.totalBytes().value()).isEqualTo(stated.totalBytes().value());
        });
    }

    @Test
    void aKnownNumberOfPartitionsIsNotAssumedWithTheirSizes() {
        Forecasts chat = Forecasts.named("chat");

        assertThat(chat.forecast("members_by_channel").totalBytes().basis()).isEqualTo(Basis.ASSUMED);
        assertThat(chat.forecast("members_by_channel").partitionsBasis()).isEqualTo(Basis.PROJECTED);
    }

    @Test
    void aShortLivedParentsTimeDividesItsChildren() {
        Estimate rows =
                Forecasts.named("orders").forecast("lines_by_day").largest().rows();

        assertThat(rows.value()).isCloseTo(60 * 0.05 * DAY, withinPercentage(1));
        assertThat(rows.high()).isCloseTo(60 * 0.05 * DAY, withinPercentage(5));
    }

    @Test
    void shardsThatCannotDivideTheLargestPartitionAreStillFilled() {
        TableForecast forecast = Forecasts.named("orders")
                .stating(Quantity.LARGEST_SHARE, "line", "product", "90%")
                .keyed("lines_by_day", "((day(placed), shard(sku, 4)), order_id, line_no)")
                .forecastAlone("lines_by_day");

        assertThat((double) forecast.partitions()).isCloseTo(3 * 365 * 4, withinPercentage(1));
    }

    @Test
    void noQuestionSaysThatMoreWritesEndAWarning() {
        Forecasts guessed = Forecasts.named("chat")
                .after(EntityDesign.state(
                        new FactKey(Quantity.PER_SECOND, "message", ""), Fact.assumed(10, 0.01, 90_000)));

        assertThat(guessed.snapshot().questions().stream()
                        .flatMap(question -> question.stakes().stream())
                        .map(OpenQuestion.Stake::sentence))
                .anyMatch(sentence -> sentence.startsWith("At 90,000/s, messages_by_channel gets"))
                .noneMatch(sentence -> sentence.endsWith("at 90,000/s, none."));
    }

    @Test
    void aLargestNumberBelowTheLargestShareIsAContradiction() {
        assertThat(Forecasts.named("orders").finding("reviews", Rule.CONTRADICTORY_FACTS))
                .map(Finding::message)
                .hasValueSatisfying(message -> assertThat(message).contains("(1,000)", "(10%), which is 100k"));
    }

    @Test
    void withoutAHorizonATableIsForecastToTheEndOfItsRetention() {
        Forecasts sensors = Forecasts.named("sensors");

        assertThat(sensors.forecast("readings").horizon()).isEqualTo(Duration.ofDays(30));
        assertThat(sensors.forecast("alarms").horizon()).isEqualTo(Duration.ofDays(365));
    }

    @Test
    void aQueueReadFromItsHeadMeetsTheTombstonesOfAWholeGrace() {
        Finding finding =
                Forecasts.named("jobs").finding("waiting", Rule.TOMBSTONES).orElseThrow();

        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
        assertThat(finding.figure()).isCloseTo(200 * 10 * DAY, withinPercentage(1));
    }

    @Test
    void whatAFactAndAStatementBothSayIsCountedOnce() {
        WriteList writes = Forecasts.named("jobs").writes("waiting");

        assertThat(writes.all())
                .extracting(write -> write.statement().query().orElseThrow() + " "
                        + write.perSecond().orElseThrow())
                .containsExactly("Add 400.0", "Done 400.0");
    }

    @Test
    void editsAddWritesAndNoRows() {
        assertThat(Forecasts.named("shop").writes("orders").perSecond()).hasValue(400);
    }

    @Test
    void countersLoseNoRowsButAKeyOfTheDayIsHot() {
        Forecasts views = Forecasts.named("views");

        assertThat(views.report("totals").findings()).allMatch(Finding::isNote);
        assertThat(views.finding("by_country", Rule.HOT_PARTITION).orElseThrow().message())
                .contains("100%", "5,000 writes a second");
    }

    @Test
    void theRangeOfTwoColumnsReachesUpToTheSmallerOnesLargest() {
        Estimate rows = Forecasts.named("tenants")
                .keyed("tasks", "((tenant_id, project_id, status), task_id)")
                .forecast("tasks")
                .largest()
                .rows();

        assertThat(rows.value()).isCloseTo(60_000, withinPercentage(0.1));
        assertThat(rows.high()).isCloseTo(100_000, withinPercentage(0.1));
    }

    @Test
    void aTimelineHasARowForEachFollowerOfAPostsAuthor() {
        TableForecast timeline = Forecasts.named("social").forecast("timeline");

        assertThat(timeline.rows().value()).isCloseTo(200 * 10 * 365 * DAY, withinPercentage(0.001));
        assertThat(timeline.collidingShare().value()).isZero();
    }

    @Test
    void aTableWithARowForEachMemberOfTheChannelFansOut() {
        Forecasts chat = Forecasts.named("chat");
        TableId id = chat.table("messages_by_channel").id();
        Forecasts inbox = chat.after(new Edit("Make an inbox", (project, ids) -> {
                    Column reader = new Column(ids.nextColumn(), new Identifier("user_id"), NativeType.UUID, false);
                    return project.withSchema(
                                    TableEdits.change(project.schema(), id, table -> table.withColumn(reader)))
                            .withFeed(id, Feed.of("message").withFanOut(null, "membership"));
                }))
                .keyed("messages_by_channel", "(user_id, message_id)");

        assertThat(inbox.writes("messages_by_channel").perSecond()).hasValue(3000 * 300);
        assertThat(inbox.forecast("messages_by_channel").collidingShare().value())
                .isZero();
        assertThat(inbox.forecast("messages_by_channel").largest().rows().value())
                .isGreaterThanOrEqualTo(3_784_320_000.0 * 0.999);
        assertThat(inbox.keyed("messages_by_channel", "(user_id, channel_id)")
                        .forecast("messages_by_channel")
                        .rows()
                        .value())
                .isCloseTo(60_000_000, withinPercentage(1));
    }
}
