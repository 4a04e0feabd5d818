package keywright.data.parsing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import keywright.language.diagnostics.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeSpanTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 years         | 730d
            1Y              | 365d
            1.5 yrs         | 13140h
            1 month         | 30d
            6mo             | 183d
            6 Months        | 183d
            12 months       | 365d
            2 weeks         | 14d
            90 days         | 90d
            1 hour          | 1h
            1h30m           | 90m
            1 day, 12 hours | 36h
            6m              | 6m
            10 mins         | 10m
            45 sec          | 45s
            """)
    void readsWhatPeopleType(String typed, String printed) {
        assertThat(TimeSpan.parse(typed)).hasToString(printed).isEqualTo(TimeSpan.parse(printed));
    }

    @Test
    void asksWhetherACapitalMIsMonthsOrMinutes() {
        assertThatThrownBy(() -> TimeSpan.parse("6M"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("could be months or minutes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "90", "d", "500ms", "0d", "-1d", "1h30", "1.000 days", "1,5d", "99999999999y"})
    void refusesWhatIsNoLengthOfTime(String typed) {
        assertThatThrownBy(() -> TimeSpan.parse(typed)).isInstanceOf(Refusal.class);
    }
}
