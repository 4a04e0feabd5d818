package keywright.data.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContradictionTest {
    private final ApplicationModel chat = Models.named("chat").model();

    @Test
    void theChatServiceHasNone() {
        assertThat(Contradiction.in(chat)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LARGEST         | membership | channel | 100     | for one channel (100) | mean of 300
            LARGEST         | membership | user    | 300k    | for one user (300k)   | count of channel (200k)
            TYPICAL         | membership | user    | 2000    | largest number        | typical number
            LARGEST_SHARE   | message    | channel | 0.0001% | (0.0001%)             | count of channel (200k)
            PEAK_PER_SECOND | message    | ''      | 10      | peak rate             | (3,000/s)
            LARGEST_SIZE    | message    | body    | 10      | (10 B)                | (120 B)
            VALUES          | user       | email   | 1000    | user.email (1,000)    | count of user (5M)
            """)
    void theMessageNamesBothFacts(
            Quantity quantity, String entity, String part, String text, String one, String other) {
        ApplicationModel changed = chat.with(new FactKey(quantity, entity, part), quantity.parse(text));

        assertThat(Contradiction.in(changed))
                .singleElement()
                .satisfies(found -> assertThat(found.message()).contains(one, other));
    }

    @Test
    void anAssumptionContradictsNothing() {
        FactKey largest = new FactKey(Quantity.LARGEST, "membership", "channel");

        assertThat(Contradiction.in(chat.with(largest, Fact.assumed(100, 10, 1000))))
                .isEmpty();
    }

    @Test
    void aMeasurementDoesNotReplaceWhatTheUserStated() {
        FactKey users = new FactKey(Quantity.COUNT, "user", "");
        FactKey messages = new FactKey(Quantity.COUNT, "message", "");

        ApplicationModel learnt = chat.learning(users, Fact.measured(7)).learning(messages, Fact.measured(7));

        assertThat(learnt.fact(users)).contains(Fact.stated(5_000_000));
        assertThat(learnt.fact(messages)).contains(Fact.measured(7));
    }
}
