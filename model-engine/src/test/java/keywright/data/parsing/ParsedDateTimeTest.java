package keywright.data.parsing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class ParsedDateTimeTest {
    @Test
    void daysAreCountedAsTheCalendarDoes() {
        assertThat(LocalDate.of(-401, 1, 1)
                        .datesUntil(LocalDate.of(2401, 1, 1))
                        .filter(date -> date.toEpochDay()
                                != ParsedDateTime.epochDay(date.getYear(), date.getMonthValue(), date.getDayOfMonth()))
                        .findFirst())
                .isEmpty();
    }

    @Test
    void aDayThatTheCalendarLacksIsNone() {
        assertThat(ParsedDateTime.epochDay(1900, 2, 29)).isEqualTo(ParsedDateTime.NO_DAY);
        assertThat(ParsedDateTime.epochDay(2025, 4, 31)).isEqualTo(ParsedDateTime.NO_DAY);
        assertThat(ParsedDateTime.epochDay(2025, 13, 1)).isEqualTo(ParsedDateTime.NO_DAY);
    }
}
