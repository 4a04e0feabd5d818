package keywright.storage.columns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodedColumnTest {
    /** Short values over few symbols, so that there are repeats, prefixes, zero bytes and long ties. */
    private static List<Bytes> values(int count) {
        SplittableRandom random = new SplittableRandom(1);
        List<Bytes> values = new ArrayList<>();
        while (values.size() < count) {
            byte[] bytes = new byte[random.nextInt(24)];
            for (int at = random.nextBoolean() ? 0 : bytes.length / 2; at < bytes.length; at++) {
                bytes[at] = (byte) (random.nextInt(3) - 1);
            }
            values.add(Bytes.wrap(bytes));
        }
        return values;
    }

    private static CodedColumn columnOf(List<Bytes> values) {
        return CodedColumn.mapped(IntStream.range(0, values.size()).toArray(), values.size(), values::get);
    }

    private static List<Bytes> valuesOf(CodedColumn column) {
        return IntStream.range(0, column.size()).mapToObj(column::value).toList();
    }

    @Test
    void givesBackEveryValueAndKeepsEachOnce() {
        List<Bytes> values = values(50_000);
        CodedColumn column = columnOf(values);

        assertThat(valuesOf(column).equals(values)).isTrue();
        assertThat(column.dictionary().size()).isEqualTo(new HashSet<>(values).size());
    }

    @Test
    void valuesThatAscendForAWhileAreKeptOnceToo() {
        List<Bytes> values = IntStream.range(0, 30_000)
                .mapToObj(place -> Bytes.utf8("" + place % 20_000 / 3))
                .toList();

        for (int count : List.of(20_000, 30_000)) {
            CodedColumn column = columnOf(values.subList(0, count));

            assertThat(valuesOf(column).equals(values.subList(0, count))).isTrue();
            assertThat(column.dictionary().size()).isEqualTo(6_667);
        }
    }

    @Test
    void valuesThatOnlyShareAHashAreToldApart() {
        List<Bytes> distinct = new SplittableRandom(1)
                .longs(200_000)
                .mapToObj(number -> Bytes.utf8("" + number))
                .toList();
        List<Bytes> twice = Stream.concat(distinct.stream(), distinct.stream()).toList();

        CodedColumn column = columnOf(twice);

        assertThat(distinct.stream()
                        .mapToInt(value -> ByteRuns.hash(value.array(), 0, value.length()))
                        .distinct()
                        .count())
                .isLessThan(distinct.size());
        assertThat(valuesOf(column).equals(twice)).isTrue();
        assertThat(column.dictionary().size()).isEqualTo(distinct.size());
    }

    @Test
    void ranksValuesAsUnsignedBytesWithEqualOnesTogether() {
        List<Bytes> values = values(50_000);
        DictionaryBuilder repeating = new DictionaryBuilder();
        values.forEach(repeating::add);
        List<Bytes> sorted = List.copyOf(new TreeSet<>(values));

        int[] expected = values.stream()
                .mapToInt(value -> Collections.binarySearch(sorted, value))
                .toArray();
        assertThat(Arrays.mismatch(repeating.build().ranks(), expected)).isEqualTo(-1);
    }

    @Test
    void mappingMergesEqualResultsAndUnsetsNullOnes() {
        List<Bytes> values = values(50_000);
        CodedColumn column = columnOf(values);
        Dictionary old = column.dictionary();

        CodedColumn tails =
                column.map(code -> old.length(code) < 9 ? null : old.get(code).slice(3, old.length(code)));

        List<Bytes> expected = values.stream()
                .map(value -> value.length() < 9 ? null : value.slice(3, value.length()))
                .toList();
        assertThat(valuesOf(tails).equals(expected)).isTrue();
        assertThat(tails.dictionary().size()).isEqualTo(new HashSet<>(expected).size() - 1);
        assertThat(tails.unsetCount()).isEqualTo(Collections.frequency(expected, null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"----", "of another length"})
    void aMappingToOneLengthLeavesSomeValuesToTheGeneralOne(String ofNegatives) {
        List<Bytes> values = IntStream.range(0, 5_000)
                .mapToObj(place -> Bytes.utf8(place % 1_500 == 0 ? "-" + place : "" + place * 7))
                .toList();
        CodedColumn column = columnOf(values);
        Bytes negative = Bytes.utf8(ofNegatives);

        ValueColumn starts = column.convert(
                4,
                (old, from, to, target, at) -> {
                    System.arraycopy(old, from, target, at, Math.min(4, to - from));
                    return to - from >= 4 && old[from] != '-';
                },
                code -> column.dictionary().length(code) < 4 ? null : negative);

        List<Bytes> expected = values.stream()
                .map(value -> value.length() < 4 ? null : value.array()[0] == '-' ? negative : value.slice(0, 4))
                .toList();
        assertThat(valuesOf(starts.coded()).equals(expected)).isTrue();
        assertThat(starts.coded().dictionary().size()).isEqualTo(new HashSet<>(expected).size() - 1);
    }

    @Test
    void aMappingThatMergesNothingSharesTheCodes() {
        CodedColumn column = columnOf(values(10_000));

        assertThat(column.map(code -> Bytes.utf8("v" + code)).codes()).isSameAs(column.codes());
    }

    @Test
    void anInterruptCancelsAMapping() {
        CodedColumn column = columnOf(values(10));
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> column.map(code -> Bytes.EMPTY)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
