package keywright.language.types;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueOrderTest {
    @Test
    void orderedBytesSortAsValuesDoAndNoneIsAPrefixOfAnother() {
        RandomValues random = new RandomValues(1);
        for (int i = 0; i < 20_000; i++) {
            CqlType type = random.type();
            Bytes left = i % 50 == 0 ? Bytes.EMPTY : random.value(type);
            Bytes right = random.value(type);
            Bytes first = type.orderedBytes(left);
            Bytes second = type.orderedBytes(right);
            int order = Integer.signum(type.compare(left, right));

            assertThat(Integer.signum(first.compareTo(second)))
                    .as("%s: %s, %s", type, left, right)
                    .isEqualTo(order);
            assertThat(first.startsWith(second) || second.startsWith(first)).isEqualTo(order == 0);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "DOUBLE, -Infinity -1 -0.0 0.0 4.9e-324 Infinity NaN",
        "FLOAT, -Infinity -1 -0.0 0.0 Infinity NaN",
        "DECIMAL, -1e999999999 -10 -9.99 -1e-999999999 0 1e-999999999 1 1.01 1e999999999",
        "VARINT, -99999999999999999999 -129 -128 -1 0 127 128",
        "TIMEUUID, ffffffff-0000-1000-8000-000000000000 00000000-0001-1000-8000-000000000000 00000000-0001-1000-7f00-000000000000",
        "UUID, 00000000-0001-1000-7f00-000000000000 00000000-0001-1000-8000-000000000000 00000000-0000-4000-8000-000000000000"
    })
    void extremeValuesKeepTheirOrder(NativeType type, String ascending) {
        List<Bytes> values = Stream.of(ascending.split(" ")).map(type::parse).toList();

        assertThat(values).isSortedAccordingTo(type::compare);
        assertThat(values.stream().map(type::orderedBytes).toList()).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aKeyKeepsItsBytesWhenItsTypeGainsAField() {
        TupleType before = new TupleType(List.of(NativeType.INT));
        TupleType after = new TupleType(List.of(NativeType.INT, NativeType.TEXT));
        Bytes value = CompositeValues.tuple(List.of(Values.ofInt(7)));

        assertThat(after.orderedBytes(value)).isEqualTo(before.orderedBytes(value));
    }
}
