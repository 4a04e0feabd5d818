package keywright.data.parsing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.storage.columns.ByteRuns;
import org.junit.jupiter.api.Test;

class DigitWordsTest {
    /** The texts with each of the 256 bytes in each of their places. */
    private static List<String> withOneByteChanged(String... texts) {
        return Stream.of(texts)
                .flatMap(text -> IntStream.range(0, 256 * text.length())
                        .mapToObj(change -> text.substring(0, change / 256)
                                + (char) (change % 256)
                                + text.substring(change / 256 + 1)))
                .toList();
    }

    private static long wordOf(String text) {
        return ByteRuns.word(text.getBytes(ISO_8859_1), 0);
    }

    @Test
    void pairsAreReadOnlyFromDigitsAndTheirSeparator() {
        for (String text : withOneByteChanged("00:00:00", "99:99:99", "13:47:05")) {
            long pairs = DigitWords.pairs(wordOf(text), ':');

            List<Integer> expected = text.matches("\\d\\d:\\d\\d:\\d\\d")
                    ? Stream.of(text.split(":", -1)).map(Integer::valueOf).toList()
                    : List.of(-1, -1, -1);
            assertThat(IntStream.range(0, 3).map(index -> DigitWords.pair(pairs, index)))
                    .as(text)
                    .isEqualTo(expected);
        }
    }

    @Test
    void aNumberIsReadOnlyFromHexadecimalDigits() {
        for (String text : withOneByteChanged("00000000", "ffffffff", "9aF07Ce1")) {
            long expected = text.matches("\\p{XDigit}{8}") ? Long.parseLong(text, 16) : -1;

            assertThat(DigitWords.hexadecimal(wordOf(text))).as(text).isEqualTo(expected);
        }
    }
}
