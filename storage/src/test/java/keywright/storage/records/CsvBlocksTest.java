package keywright.storage.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import keywright.storage.columns.ValueColumn;
import keywright.storage.records.RecordWriter.Audience;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files long enough to be cut into blocks, which several threads parse. */
class CsvBlocksTest {
    private static final List<String> PIECES = List.of("\n", "\r\n", "\r", "\"", ",", "\\", "é", "🙂", "1,a\n", "word");

    @TempDir
    Path folder;

    private TextTable read(CharSequence content, FileLayout layout) throws IOException {
        Path file = Files.writeString(folder.resolve("long.csv"), content);
        return RecordReader.read(file, layout, Integer.MAX_VALUE, ExpectedKeys.MANY, share -> {});
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            PROGRAM ; DOUBLED   ; ,
            CQLSH   ; BACKSLASH ; ,
            PROGRAM ; DOUBLED   ; ||
            """)
    void fieldsWithLineBreaksComeBackWithTheirLines(Audience audience, FileLayout.Escape escape, String separator)
            throws IOException {
        Random random = new Random(7);
        StringBuilder content = new StringBuilder("id" + separator + "text\n");
        RecordWriter writer = new RecordWriter(content, separator, audience);
        List<String> expected = new ArrayList<>();
        long line = 2;
        while (content.length() < 5_000_000) {
            StringBuilder text = new StringBuilder("x");
            int pieces = expected.size() == 5000 ? 300_000 : random.nextInt(60);
            random.ints(pieces, 0, PIECES.size()).forEach(piece -> text.append(PIECES.get(piece)));
            writer.write(
                    List.of(Integer.toString(expected.size()), text.append('x').toString()));
            expected.add("line " + line + " of long.csv: " + text);
            line += text.toString().lines().count();
        }

        TextTable table =
                read(content, FileLayout.DETECTED.withSeparator(separator).withEscape(escape));

        assertThat(secondColumnByLine(table)).isEqualTo(expected);
    }

    /** Most lines are plain, and the parser takes the others in between. */
    @ParameterizedTest
    @CsvSource({"UTF-8, DOUBLED", "UTF-8, BACKSLASH", "UTF-16, DOUBLED"})
    void plainLinesAndOthersKeepTheirOrderAndTheirLines(Charset charset, FileLayout.Escape escape) throws IOException {
        String quote = escape == FileLayout.Escape.DOUBLED ? "\"\"" : "\\\"";
        Map<String, String> written = new TreeMap<>(Map.of(
                "\"a, b\"",
                "a, b",
                "\"two\r\nlines\"",
                "two\r\nlines",
                "\"say " + quote + "hi" + quote + "\"",
                "say \"hi\"",
                " spaced ",
                "spaced",
                "5\" disk",
                "5\" disk",
                "tab\there",
                "tab\there",
                "é🙂",
                "é🙂"));
        List<String> unusual = List.copyOf(written.keySet());
        Random random = new Random(11);
        StringBuilder content = new StringBuilder("id,text\n");
        List<String> expected = new ArrayList<>();
        for (long line = 2; expected.size() < 60_000; ) {
            String field = random.nextInt(10) == 0 ? unusual.get(random.nextInt(unusual.size())) : "word" + line;
            String noRecord = random.nextInt(50) > 0 ? "" : random.nextBoolean() ? ",\n" : "ID,Text\n";
            String text = expected.size() + "," + field + (random.nextBoolean() ? "\n" : "\r\n") + noRecord;
            expected.add("line " + line + " of long.csv: " + written.getOrDefault(field, field));
            content.append(text);
            line += text.lines().count();
        }
        Path file = Files.writeString(folder.resolve("long.csv"), content, charset);

        TextTable table = RecordReader.read(
                file, FileLayout.DETECTED.withEscape(escape), Integer.MAX_VALUE, ExpectedKeys.MANY, share -> {});

        assertThat(secondColumnByLine(table)).isEqualTo(expected);
    }

    /** Lines with a field too many are split in part, and then left to the parser. */
    @Test
    void backslashesAreReadAlikeInAnyRunAndAfterAnyLine() throws IOException {
        List<String> written = List.of("word", "\\\\", "\\\"", "\\t", ",", "\n");
        List<String> meant = List.of("word", "\\", "\"", "\\t", ",", "\n");
        Random random = new Random(12);
        StringBuilder content = new StringBuilder("id,text\n");
        List<String> expected = new ArrayList<>();
        for (long line = 2; expected.size() < 30_000; ) {
            boolean quoted = random.nextBoolean();
            List<Integer> pieces = random.ints(1 + random.nextInt(5), 0, quoted ? written.size() : 4)
                    .boxed()
                    .toList();
            String field = pieces.stream().map(written::get).collect(joining());
            String text = line + "," + (quoted ? '"' + field + '"' : field) + (random.nextInt(20) == 0 ? ",\n" : "\n");
            expected.add("line " + line + " of long.csv: "
                    + pieces.stream().map(meant::get).collect(joining()));
            content.append(text);
            line += text.lines().count();
        }

        TextTable table = read(
                content,
                FileLayout.DETECTED.withSeparator(",").withHeader(true).withEscape(FileLayout.Escape.BACKSLASH));

        assertThat(secondColumnByLine(table)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"DOUBLED, \"\"", "BACKSLASH, \\\""})
    void aHeaderWithAnEscapeIsKnownWhereItComesAgain(FileLayout.Escape escape, String quote) throws IOException {
        String header = "\"size" + quote + "s\",n\n";

        TextTable table = read(header + "1,2\n" + header + "3,4\n", FileLayout.DETECTED.withEscape(escape));

        assertThat(secondColumnByLine(table)).containsExactly("line 2 of long.csv: 2", "line 4 of long.csv: 4");
    }

    private static List<String> secondColumnByLine(TextTable table) {
        ValueColumn texts = table.columns().get(1).text();
        return IntStream.range(0, table.size())
                .mapToObj(record ->
                        table.places().of(record) + ": " + texts.value(record).toUtf8())
                .toList();
    }

    @Test
    void aByteThatIsNoTextIsNamedByItsLineFarDown() throws IOException {
        Path file = Files.writeString(
                folder.resolve("long.csv"), "id,text\n" + "1,one\n".repeat(300_000) + "2,é\n", ISO_8859_1);

        assertThatThrownBy(() ->
                        RecordReader.read(file, FileLayout.DETECTED, Integer.MAX_VALUE, ExpectedKeys.MANY, share -> {}))
                .hasMessageContaining("line 300002 is not UTF-8");
    }

    /** Each shift puts the ends of the pieces in which it is decoded at another byte of a character. */
    @ParameterizedTest
    @ValueSource(strings = {"", "x", "xx", "xxx"})
    void aLongLineOfWideCharactersComesBackWhole(String shift) throws IOException {
        String text = shift + "🙂".repeat(100_000);

        TextTable table = read("id,text\n1,\"\"\"" + text + "\"\r\n2,two\n", FileLayout.DETECTED.withHeader(true));

        assertThat(secondColumnByLine(table))
                .containsExactly("line 2 of long.csv: \"" + text, "line 3 of long.csv: two");
    }

    @Test
    void aRecordThatIsTooLongIsNamedByItsLine() {
        String field = "語".repeat(CsvBlock.LONGEST_RECORD / 5);
        String content = "a,b\n" + "1,2\n".repeat(100_000) + field + "," + field + "\n";

        assertThatThrownBy(() -> read(content, FileLayout.DETECTED))
                .hasMessageContaining("the record at line 100002 takes over 67,108,864 bytes");
    }

    @Test
    void aHeaderThatIsTooLongIsNamedByItsLineAndNeverCut() {
        String content = "a," + "b".repeat(300_000) + "\n1,2\n";

        assertThatThrownBy(() -> read(content, FileLayout.DETECTED))
                .hasMessageContaining("the header at line 1 does not end within the file's first 262,144 characters");
    }

    @Test
    void aFaultFarDownIsNamedByItsLine() {
        String start = "id,text\r\n" + "1,\"two\r\nlines\"\r\n".repeat(40_000);
        String rest = "2,one\r\n".repeat(40_000);

        assertThatThrownBy(() -> read(start + "3\r\n" + rest, FileLayout.DETECTED))
                .hasMessageContaining("line 80002 has 1 field");
        assertThatThrownBy(() -> read(start + "3,\"open\r\n" + rest, FileLayout.DETECTED))
                .hasMessageContaining("line 80002 has a quote");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void linesAreCountedAcrossBlocksHoweverTheyEnd(String end) throws IOException {
        for (String separator : List.of(",", "||")) {
            String content = ("id,n" + end + ("1,2" + end + end).repeat(120_000)).replace(",", separator);

            TextTable table = read(content, FileLayout.DETECTED.withSeparator(separator));

            assertThat(table.places().of(119_999)).isEqualTo("line 240000 of long.csv");
        }
    }

    @Test
    void aRowOfTotalsIsFoundAboveManyEmptyRows() throws IOException {
        String content = "name,n\n" + "Ada,1\n".repeat(50_000) + "Total,50000\n" + ",\n".repeat(300_000);

        assertThat(read(content, FileLayout.DETECTED).size()).isEqualTo(50_000);
    }
}
