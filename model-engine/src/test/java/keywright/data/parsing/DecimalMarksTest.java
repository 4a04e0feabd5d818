package keywright.data.parsing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.records.ExpectedKeys;
import keywright.storage.records.FileLayout;
import keywright.storage.records.RecordReader;
import keywright.storage.records.TextTable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalMarksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %d.25 | 0.5       | DOUBLE
            %d.25 | 1,234     | DOUBLE
            %d.25 | +0.5      | DOUBLE
            %d.25 | NA        | DOUBLE
            %d.25 | 0,5       | TEXT
            %d.25 | 1.234.567 | TEXT
            %d,25 | 0.5       | TEXT
            %d.0  | 7.5       | DOUBLE
            %d.0  | 7,0       | TEXT
            %d    | 0,5       | DOUBLE
            """)
    void theLastOfManyNumbersStillDecidesTheirType(String usual, String last, NativeType type, @TempDir Path folder)
            throws IOException {
        Stream<String> numbers = Stream.concat(IntStream.range(1, 5_000).mapToObj(usual::formatted), Stream.of(last));
        Path file = Files.write(
                folder.resolve("numbers.tsv"),
                Stream.concat(Stream.of("name\tamount"), numbers.map("a\t"::concat))
                        .toList());
        TextTable table =
                RecordReader.read(file, FileLayout.DETECTED, Integer.MAX_VALUE, ExpectedKeys.FEW, share -> {});

        TextColumns columns = new TextColumns(table, new ValueFormat(null, null, null, null, null), String::valueOf);

        assertThat(columns.inferredType(1)).isEqualTo(type);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12.5", "1,234,567,890.25", "1.234.567,8 €", "-12345678,12345678", "£1,234,567"})
    void theBytesOfATextNeverRuleOutTheMarkThatItShows(String number) {
        Random random = new Random(4);
        for (int trial = 0; trial < 2000; trial++) {
            String text = Typos.in(number, trial % 3, "09.,-/€", random);
            DecimalMark shown = NumberText.markShownBy(text);
            byte[] bytes = Bytes.utf8("," + text).array();
            if (shown != null) {
                assertThat(NumberText.markShownAtMost(bytes, 1, bytes.length))
                        .as(text)
                        .isEqualTo(shown);
            }
        }
    }
}
