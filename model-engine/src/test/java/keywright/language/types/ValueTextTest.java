package keywright.language.types;

import static java.util.Objects.requireNonNull;
import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValueTextTest {
    @Test
    void jsonAndTextReadBackAsTheSameValue() {
        RandomValues random = new RandomValues(2);
        for (int i = 0; i < 10_000; i++) {
            CqlType type = random.type();
            Bytes value = random.value(type);
            String json = type.toJson(value);

            type.validate(value);
            assertThat(type.compare(requireNonNull(type.fromJson(json)), value))
                    .as("%s: %s", type, json)
                    .isZero();
            if (type instanceof NativeType) {
                assertThat(type.parse(type.display(value)))
                        .as("%s: %s", type, json)
                        .isEqualTo(value);
            }
        }
    }

    @Test
    void damagedTextIsRefusedOrGivesAValidValue() {
        RandomValues random = new RandomValues(3);
        int refused = 0;
        for (int i = 0; i < 20_000; i++) {
            CqlType type = random.type();
            Bytes original = random.value(type);
            Bytes value;
            try {
                value = type.parse(
                        random.damage(type instanceof NativeType ? type.display(original) : type.toJson(original)));
            } catch (Refusal refusal) {
                refused++;
                continue;
            }
            type.validate(value);
        }
        assertThat(refused).isBetween(5_000, 19_000);
    }

    @Test
    void anyBytesThatAreValidCanBeSpelledAndOrdered() {
        RandomValues random = new RandomValues(4);
        int valid = 0;
        for (int i = 0; i < 20_000; i++) {
            CqlType type = random.type();
            Bytes bytes = random.bytes(i % 17);
            try {
                type.validate(bytes);
            } catch (Refusal refusal) {
                continue;
            }
            valid++;
            assertThat(type.literal(bytes)).isNotEmpty();
            assertThat(type.toJson(bytes)).isNotEmpty();
            assertThat(type.orderedBytes(bytes).isEmpty()).isFalse();
        }
        assertThat(valid).isBetween(1_000, 10_000);
    }

    @Test
    void aVastExponentIsNeverSpelledOut() {
        assertThat(NativeType.DECIMAL.display(NativeType.DECIMAL.parse("1e999999999")))
                .isEqualTo("1E+999999999");
    }

    @Test
    void aNumberOfTooManyDigitsIsRefused() {
        assertRefused(ErrorCode.LIMIT_EXCEEDED, () -> NativeType.VARINT.parse("9".repeat(1_000_000)));
    }

    @Test
    void jsonThatIsNestedTooDeeplyIsRefused() {
        assertThatThrownBy(() -> NativeType.INT.fromJson("[".repeat(100_000))).isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"example.invalid", "256.1.1.1", "1.2.3.4.5", "not:an:address"})
    void anAddressMustBeWrittenOut(String text) {
        assertRefused(ErrorCode.INVALID_VALUE, () -> NativeType.INET.parse(text))
                .hasMessageContaining("not looked up");
    }
}
