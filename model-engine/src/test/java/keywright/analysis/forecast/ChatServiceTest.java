package keywright.analysis.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.partition.Estimate;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.edits.EntityDesign;
import keywright.workspace.OpenQuestion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChatServiceTest {
    private static final String MESSAGES = "messages_by_channel";
    private static final String MEMBERS = "members_by_channel";

    private final Forecasts chat = Forecasts.named("chat");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            users                | (user_id)                                   | 5000000      | 1
            members_by_channel   | (channel_id, user_id)                       | 60000000     | 2000000
            members_by_channel   | ((channel_id, shard(user_id, 4)), user_id)  | 60000000     | 500000
            channels_by_user     | (user_id, channel_id)                       | 60000000     | 1000
            messages_by_channel  | (channel_id, message_id DESC)               | 189216000000 | 3784320000
            messages_by_channel  | ((channel_id, day(message_id)), message_id) | 189216000000 | 5184000
            reactions_by_message | (message_id, emoji, user_id)                | 63072000000  | 50000
            """)
    void itsTablesHoldWhatItsFactsSay(String table, String key, long rows, long largest) {
        TableForecast forecast = chat.keyed(table, key).forecast(table);

        assertThat(forecast.horizon()).isEqualTo(Duration.ofDays(730));
        assertThat(forecast.rows().rounded()).isEqualTo(rows);
        assertThat(forecast.largest().rows().rounded()).isEqualTo(largest);
        assertThat(forecast.collidingShare().value()).isZero();
    }

    @Test
    void aDayOfPeaksIsTheTopOfADailyBucketsRange() {
        Estimate rows = chat.keyed(MESSAGES, "((channel_id, day(message_id)), message_id)")
                .forecast(MESSAGES)
                .largest()
                .rows();

        assertThat(rows.high()).isCloseTo(3 * 5_184_000, withinPercentage(1));
    }

    @Test
    void aKeyWithoutTheIdentityLosesRows() {
        Forecasts merged = chat.keyed(MESSAGES, "(channel_id)");

        assertThat(merged.forecast(MESSAGES).rows().rounded()).isEqualTo(200_000);
        assertThat(merged.finding(MESSAGES, Rule.OVERWRITTEN_ROWS).orElseThrow().message())
                .contains("identifies one message: message_id");
    }

    @Test
    void aSavedInsertWithATtlBoundsItsTable() {
        Forecasts expiring = chat.running(
                "INSERT INTO messages_by_channel (channel_id, message_id) VALUES (?, ?) USING TTL 86400",
                query -> query.withRate(3000.0));

        assertThat(expiring.writes(MESSAGES).all()).hasSize(1);
        assertThat(expiring.forecast(MESSAGES).rows().rounded()).isEqualTo(3000L * 86_400);
        assertThat(expiring.finding(MESSAGES, Rule.LARGE_PARTITION)
                        .orElseThrow()
                        .message())
                .doesNotContain("No TTL");
        assertThat(chat.finding(MESSAGES, Rule.LARGE_PARTITION).orElseThrow().message())
                .contains("No TTL");
    }

    @Test
    void aFindingThatRestsOnAnAssumptionIsAsLoudAsItsMildestEndAndAsksItsQuestion() {
        Forecasts byAuthor = chat.keyed(MESSAGES, "(author_id, message_id)");
        Finding unsure = byAuthor.finding(MESSAGES, Rule.LARGE_PARTITION).orElseThrow();
        Finding sure = byAuthor.stating(Quantity.LARGEST_SHARE, "message", "author_id", "0.01%")
                .finding(MESSAGES, Rule.LARGE_PARTITION)
                .orElseThrow();

        assertThat(unsure.severity()).isEqualTo(Severity.INFO);
        assertThat(unsure.fullMessage()).contains("What share of message records goes to the busiest author_id?");
        assertThat(sure.severity()).isEqualTo(Severity.ERROR);
        assertThat(sure.question()).isEmpty();
    }

    @Test
    void theQuestionThatMovesAVerdictFarthestComesFirstAndGoesWhenItIsAnswered() {
        Forecasts byAuthor = chat.keyed(MESSAGES, "(author_id, message_id)");
        OpenQuestion first = byAuthor.snapshot().questions().get(0);

        assertThat(first.question().key()).isEqualTo(new FactKey(Quantity.LARGEST_SHARE, "message", "author_id"));
        assertThat(first.stakes().get(0).sentence()).contains("messages_by_channel gets an error");
        assertThat(byAuthor.after(EntityDesign.state(first.question().key(), Fact.stated(0.0001)))
                        .snapshot()
                        .questions())
                .extracting(open -> open.question().key())
                .contains(new FactKey(Quantity.SIZE, "membership", "role"))
                .doesNotContain(first.question().key());
    }

    @Test
    void aReadIsPricedFromTheFacts() {
        Forecasts listing = chat.running("SELECT * FROM members_by_channel WHERE channel_id = ?", query -> query);
        ReadEstimate estimate = listing.snapshot()
                .statements()
                .explain(listing.snapshot().project().queries().get(3))
                .orElseThrow();

        assertThat(estimate.inProduction().orElseThrow().worst().rowsRead()).isEqualTo(2_000_000);
        assertThat(listing.finding(MEMBERS, Rule.LARGE_RESULT)).isPresent();
    }

    @Test
    void contradictoryFactsAreAnErrorThatNamesBoth() {
        assertThat(chat.stating(Quantity.LARGEST, "membership", "channel", "100")
                        .finding(MEMBERS, Rule.CONTRADICTORY_FACTS)
                        .orElseThrow()
                        .message())
                .contains("(100)", "mean of 300");
    }
}
