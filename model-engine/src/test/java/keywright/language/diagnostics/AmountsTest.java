package keywright.language.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountsTest {
    @ParameterizedTest
    @CsvSource({"0, 0%", "0.000001, <0.001%", "0.002014, 0.2%", "0.1463, 14.6%", "0.9999, >99.9%", "1, 100%"})
    void onlyNoneAndAllAreRoundedToTheEnds(double share, String spelling) {
        assertThat(Amounts.percent(share)).isEqualTo(spelling);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "950, 950", "19711, 19.7k", "999999, 1M", "1.5e10, 15B"})
    void aBriefNumberHasThreeDigits(double number, String spelling) {
        assertThat(Amounts.brief(number)).isEqualTo(spelling);
    }

    @ParameterizedTest
    @CsvSource({
        "PT1S, 1 second",
        "PT1H, 1 hour",
        "PT90M, 90 minutes",
        "PT36H, 36 hours",
        "P365D, 365 days",
        "P1095D, 3 years"
    })
    void aDurationTakesAUnitThatLosesLittle(Duration length, String spelling) {
        assertThat(Amounts.duration(length)).isEqualTo(spelling);
    }
}
