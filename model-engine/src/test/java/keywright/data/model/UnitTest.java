package keywright.data.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import keywright.language.diagnostics.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            COUNT | 5M            | 5000000
            COUNT | 200k          | 200000
            COUNT | 1.5 billion   | 1500000000
            COUNT | 60,000,000    | 60000000
            COUNT | 5 000         | 5000
            COUNT | 2e6           | 2000000
            RATE  | 3,000/s       | 3000
            RATE  | 3k            | 3000
            RATE  | 864k a day    | 10
            RATE  | 120 per min   | 2
            RATE  | 1 every 10s   | 0.1
            SHARE | 7%            | 0.07
            SHARE | .5            | 0.5
            SHARE | -10 %         | -0.1
            BYTES | 2TB           | 2000000000000
            BYTES | 4 KiB         | 4096
            BYTES | 120 B         | 120
            SPAN  | 2 years       | 63072000
            """)
    void amountsAreReadAsPeopleWriteThem(Unit unit, String text, double amount) {
        assertThat(unit.parse(text)).isEqualTo(amount);
        assertThat(unit.parse(unit.format(amount))).isCloseTo(amount, withinPercentage(0.5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            COUNT | 1,5
            COUNT | 0,500
            COUNT | k
            COUNT | ''
            COUNT | 5%
            COUNT | 1e999
            COUNT | NaN
            RATE  | 3/fortnight
            RATE  | 3/
            SHARE | 2k
            BYTES | 2 tons
            """)
    void whatIsNoAmountIsRefusedWithAnExample(Unit unit, String text) {
        assertThatThrownBy(() -> unit.parse(text)).isInstanceOf(Refusal.class).hasMessageContaining("Write it as");
    }
}
