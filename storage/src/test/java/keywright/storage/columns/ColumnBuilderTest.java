package keywright.storage.columns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColumnBuilderTest {
    private static final int ROWS = 150_000;
    private static final int BATCH = 10_000;

    private static ValueColumn built(IntFunction<String> texts) {
        return built(texts, new ColumnBuilder());
    }

    private static ValueColumn built(IntFunction<String> texts, ColumnBuilder builder) {
        for (int first = 0; first < ROWS; first += BATCH) {
            ValueBatch batch = new ValueBatch();
            for (int row = 0; row < BATCH; row++) {
                String text = texts.apply(first + row);
                if (text != null) {
                    batch.add(row, text.toCharArray(), 0, text.length());
                }
            }
            builder.add(batch, first, ROWS);
        }
        return builder.build(ROWS);
    }

    private static void assertHoldsEachOnce(CodedColumn column, IntFunction<String> texts) {
        List<Bytes> expected = IntStream.range(0, ROWS)
                .mapToObj(texts)
                .map(text -> text == null ? null : Bytes.utf8(text))
                .toList();

        assertThat(IntStream.range(0, ROWS)
                        .filter(row -> !Objects.equals(column.value(row), expected.get(row)))
                        .findFirst())
                .isEmpty();
        assertThat(column.dictionary().size())
                .isEqualTo(expected.stream().filter(Objects::nonNull).distinct().count());
    }

    @Test
    void idsAreNotLookedUpButTheirFewRepeatsAreFoundLater() {
        IntFunction<String> ids =
                row -> row % 1_000 == 7 ? null : Integer.toHexString((row % 5_000 == 0 ? row / 2 : row) * 0x9E3779B9);

        ValueColumn column = built(ids);

        assertThat(column).isNotInstanceOf(CodedColumn.class);
        assertHoldsEachOnce(column.coded(), ids);
    }

    @ParameterizedTest
    @CsvSource({"3, 3, 3", "8, 8, 8", "7, 9, 16", "8, 16, 17", "16, 40, 12"})
    void labelsKeepTheirCodesAsTheyGetManyAndLonger(int first, int second, int third) {
        int[] lengths = {first, second, third};
        IntFunction<String> labels = row -> {
            String label = Integer.toString(row % 7 == 0 ? row % 1_000 : row / 2, 36);
            return row % 7 == 0 ? label : "_".repeat(Math.max(0, lengths[3 * row / ROWS] - label.length())) + label;
        };

        ValueColumn column = built(labels);

        assertThat(column.coded()).isSameAs(column);
        assertHoldsEachOnce(column.coded(), labels);
    }

    @Test
    void manyLongTextsAreKeptWithTheirRepeatsOnlyIfThereIsRoom() {
        IntFunction<String> messages = row -> row % 9 == 0 ? null : "a message that some rows share: " + row / 2;
        ColumnBuilder roomy = new ColumnBuilder();
        roomy.setRoomForRepeats(true);

        ValueColumn kept = built(messages, roomy);

        assertThat(kept.dictionary().size()).isGreaterThan(ROWS / 2);
        assertHoldsEachOnce(kept.coded(), messages);
        assertThat(built(messages)).isInstanceOf(CodedColumn.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {CodeArray.MOST_NARROW - 1, CodeArray.MOST_NARROW, CodeArray.MOST_NARROW + 1})
    void codesAreTheSameInTwoBytesAsInFour(int values) {
        IntFunction<String> labels = row -> row >= 2 * values && row % 3 == 0 ? null : "v" + row / 2 % values;
        int[] expected = IntStream.range(0, ROWS)
                .map(row -> labels.apply(row) == null ? ValueColumn.UNSET : row / 2 % values)
                .toArray();
        BitSet first = BitSet.valueOf(new long[] {1});

        ValueColumn column = built(labels);

        assertThat(column.dictionary().size()).isEqualTo(values);
        assertThat(column.codes(7, ROWS)).isEqualTo(Arrays.copyOfRange(expected, 7, ROWS));
        assertThat(column.without(first).codes()).isEqualTo(Arrays.copyOfRange(expected, 1, ROWS));
        assertThat(column.unsetting(first).codes())
                .isEqualTo(Arrays.stream(expected)
                        .map(code -> code == 0 ? ValueColumn.UNSET : code)
                        .toArray());
        assertThat(column.codes()).isEqualTo(expected);
        assertHoldsEachOnce(column.coded(), labels);
    }

    @Test
    void aValueIsFoundWhereverItWasKept() {
        Set<Integer> marked = Set.of(50 * Dictionary.PAGE_SIZE - 1, 50 * Dictionary.PAGE_SIZE, 77_777, ROWS - 1);

        ValueColumn column = built(row -> marked.contains(row) ? "NULL" : Integer.toString(row));

        assertThat(column.dictionary().findAll(Bytes.utf8("NULL")).stream())
                .containsExactlyInAnyOrderElementsOf(marked);
        assertThat(column.dictionary().find(Bytes.utf8("null"))).isEmpty();
    }

    @Test
    void labelsAreCodedAsTheyCome() {
        IntFunction<String> labels = row -> "é" + row % 20_000;

        ValueColumn column = built(labels);

        assertThat(column.coded()).isSameAs(column);
        assertHoldsEachOnce(column.coded(), labels);
    }

    @Test
    void valuesOfEveryLengthAreFoundAgainInPagesThatShareSlabs() {
        IntFunction<String> texts = row -> {
            int value = (int) ((row < BATCH ? row / 2 : row) * 7919L % 140_000);
            return Integer.toString(value, 36) + "\0".repeat(value < 40_000 ? value % 8 : value % 100);
        };
        ValueColumn column = built(texts);

        Dictionary values = column.dictionary();
        assertThat(values.array(135_000))
                .isSameAs(values.array(135_000 - Dictionary.PAGE_SIZE))
                .hasSize(Slabs.BYTES);
        assertHoldsEachOnce(column.coded(), texts);
    }

    @Test
    void aValueOfAnotherLengthMayFollowPagesOfOneLength() {
        IntFunction<String> ids = row -> row == 100_000 ? "none" : new UUID(row, row).toString();

        assertHoldsEachOnce(built(ids).coded(), ids);
    }

    @Test
    void aRareColumnKeepsOnlyTheRowsThatHaveAValue() {
        IntFunction<String> rare = row -> row % 997 == 0 || row > ROWS - 50 ? "v" + row % 7 : null;
        BitSet removed = new BitSet();
        removed.set(997, 5000);

        CodedColumn column = built(rare).coded();

        assertHoldsEachOnce(column, rare);
        assertThat(column.keptCodes().size()).isEqualTo(ROWS - column.unsetCount());
        assertThat(column.without(removed).codes())
                .isEqualTo(IntStream.range(0, ROWS)
                        .filter(row -> !removed.get(row))
                        .map(column::code)
                        .toArray());
    }
}
