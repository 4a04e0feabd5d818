package keywright.storage.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import keywright.storage.Bytes;
import keywright.storage.StorageException;
import keywright.storage.records.FileLayout.Escape;
import keywright.storage.records.RecordWriter.Audience;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReaderTest {
    private static final String CLEAN = "name,cost_total,city\nAda,12,Oslo\nBo,,Köln\nCy,7,São Paulo\n";
    private static final String TABLE = "name|cost_total|city / Ada|12|Oslo / Bo|~|Köln / Cy|7|São Paulo";

    @TempDir
    Path folder;

    private TextTable read(byte[] content, FileLayout layout) throws IOException {
        return RecordReader.read(
                Files.write(folder.resolve("data"), content),
                layout,
                Integer.MAX_VALUE,
                ExpectedKeys.MANY,
                share -> {});
    }

    private TextTable read(String content, FileLayout layout) throws IOException {
        return read(content.getBytes(UTF_8), layout);
    }

    private TextTable read(String content) throws IOException {
        return read(content, FileLayout.DETECTED);
    }

    /** The names and then each record, with {@code ~} for an unset field. */
    private static String shown(TextTable table) {
        List<String> rows = new ArrayList<>();
        rows.add(table.columns().stream().map(TextTable.Column::name).collect(joining("|")));
        for (int record = 0; record < table.size(); record++) {
            rows.add(shown(table, record));
        }
        return String.join(" / ", rows);
    }

    private static String shown(TextTable table, int record) {
        return table.columns().stream()
                .map(column -> column.text().value(record))
                .map(value -> value == null ? "~" : value.toUtf8())
                .collect(joining("|"));
    }

    private static byte[] gzipped(byte[] content, int times) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            for (int time = 0; time < times; time++) {
                out.write(content);
            }
        }
        return packed.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\uFEFFName,Cost Total $,CITY \r\nAda,12,Oslo\r\nBo,,Köln\r\nCy,7,São Paulo",
                "name;cost_total;city\rAda;12;Oslo\r\rBo;;Köln\r;;\rCy;7;São Paulo\r  \r",
                "name\tcost_total\tcity\t\nAda\t12\tOslo\t\nBo\t\tKöln\t\nCy\t7\tSão Paulo\t\n",
                "sep=|\nname|cost_total|city\nAda|12|Oslo\nBo||Köln\nCy|7|São Paulo\n",
                "\"name\",\"cost_total\",\"city\"\n\"Ada\",\"12\",\"Oslo\"\n\"Bo\",\"\",\"Köln\"\nCy,7,São Paulo\n",
                "name, cost_total, city\nAda, 12, \"Oslo\"\nBo, , Köln\n Cy , 7, São Paulo\n",
                "Costs, by person\n\n" + CLEAN,
                "Costs,,\n,,\n" + CLEAN,
                "Report,Costs,\nExported,2024-01-31,\n" + CLEAN,
                "# made by \"export\" tool\n# \"second\" line\n" + CLEAN,
                """
                {"name":"Ada","Cost Total":12,"city":"Oslo"}
                {"city":"Köln","name":"Bo"}

                {"name":"Cy","Cost Total":7,"city":"S\\u00e3o Paulo"}
                """,
                "[{\"name\":\"Ada\",\"cost_total\":12,\"city\":\"Oslo\"},{\"name\":\"Bo\",\"cost_total\":null,"
                        + "\"city\":\"Köln\"},{\"name\":\"Cy\",\"cost_total\":7,\"city\":\"São Paulo\"}]",
                "{\"count\":3,\"rows\":[{\"name\":\"Ada\",\"cost_total\":12,\"city\":\"Oslo\"},{\"name\":\"Bo\","
                        + "\"city\":\"Köln\"},{\"name\":\"Cy\",\"cost_total\":7,\"city\":\"São Paulo\"}]}"
            })
    void aFileAsPeopleSaveItReadsAsTheCleanOne(String content) throws IOException {
        assertThat(shown(read(content))).isEqualTo(TABLE);
    }

    @Test
    void readsGzipAndOtherEncodings() throws IOException {
        assertThat(shown(read(gzipped(CLEAN.getBytes(UTF_8), 1), FileLayout.DETECTED)))
                .isEqualTo(TABLE);
        assertThat(shown(read(("\uFEFF" + CLEAN).getBytes(UTF_16LE), FileLayout.DETECTED)))
                .isEqualTo(TABLE);
        assertThat(shown(read(CLEAN.getBytes(Charset.forName("windows-1252")), FileLayout.DETECTED)))
                .isEqualTo(TABLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"é", "Zoë", "ü", "—", "€5", "ñ", "Ω", "北京", "ß", "°C", "£", "’s", "🙂", "да"})
    void oneCharacterOutsideAsciiIsReadAsUtf8(String word) throws IOException {
        assertThat(shown(read("id,word\n1," + word + "\n"))).isEqualTo("id|word / 1|" + word);
    }

    @Test
    void bytesThatAreNotOfTheEncodingAreRefusedWithTheirLine() {
        byte[] latin = CLEAN.getBytes(Charset.forName("windows-1252"));

        assertThatThrownBy(() -> read(latin, FileLayout.DETECTED.withEncoding("UTF-8")))
                .hasMessageContainingAll("line 3 is not UTF-8", "--encoding");
        assertThatThrownBy(() -> read(("a,b\r\n".repeat(300_000) + "c,ö").getBytes(ISO_8859_1), FileLayout.DETECTED))
                .hasMessageContaining("line 300001 is not UTF-8");
    }

    @Test
    void saysWhenItGuessesTheEncoding() throws IOException {
        byte[] latin = CLEAN.getBytes(ISO_8859_1);

        assertThat(read(latin, FileLayout.DETECTED).notes())
                .singleElement()
                .asString()
                .contains("windows-1252");
        assertThat(read(latin, FileLayout.DETECTED.withEncoding("windows-1252")).notes())
                .isEmpty();
    }

    @Test
    void quotesAreTextInATabSeparatedFileThatDoesNotQuote() throws IOException {
        TextTable dump = read("id\ttitle\n1\t\"Heroes\" live\n2\t\"open\n3\t\"Low\"\n");

        assertThat(shown(dump)).isEqualTo("id|title / 1|\"Heroes\" live / 2|\"open / 3|\"Low\"");
        assertThat(dump.notes()).singleElement().asString().contains("--escape");
        assertThat(shown(read("id\ttitle\n1\t\"\"\"Heroes\"\" live\"\n2\t\"a\t\"\"b\"\" c\"\n")))
                .isEqualTo("id|title / 1|\"Heroes\" live / 2|a\t\"b\" c");
    }

    @Test
    void saysWhenItDropsSpaces() throws IOException {
        String content = "id ,name\n1, \n2,\" Bo\"\n3, Bo\n4,Cy \n";

        assertThat(read(content).notes()).singleElement().asString().contains("line 4", "--verbatim");
        assertThat(read(content, FileLayout.DETECTED.withVerbatim(true)).notes())
                .isEmpty();
    }

    @Test
    void saysWhenItPassesOverATitle() throws IOException {
        TextTable table = read("Costs\n\n" + CLEAN);

        assertThat(table.notes()).singleElement().asString().contains("starts at line 3");
        assertThat(table.places().of(2)).isEqualTo("line 6 of data");
    }

    @Test
    void saysWhereJsonHoldsHalfOfACharacter() throws IOException {
        String whole = "{\"a\":\"\\ud83d\\ude00 \\uff1f?\"}\n";

        assertThat(read(whole).notes()).isEmpty();
        for (String cut : List.of("\"ok \\ud83d\"", "[\"\\ude00\"]")) {
            TextTable table = read(whole + ("{\"a\":" + cut + "}\n").repeat(2));
            assertThat(table.size()).isEqualTo(3);
            assertThat(table.notes()).singleElement().asString().contains("Half of a character", "line 2");
        }
    }

    @Test
    void rowsOfUnitsAndOfTotalsAreNoRecords() throws IOException {
        String content = "name,mass\n,kg\nAda,1\nBo,2\nTotal,3\n\n";

        assertThat(shown(read(content))).isEqualTo("name|mass / Ada|1 / Bo|2");
        assertThat(read(content).notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("line 2", "units"),
                        note -> assertThat(note).contains("line 5", "totals"));
        assertThat(read(content, FileLayout.DETECTED.withVerbatim(true)).size()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,mass\nabc,NA\n1,2\n3,4\n",
                "measure,n\nTotal,3\nMean,1\nTotal,4\n",
                "brand,land\nShell,UK\nEni,Italy\nTotal,France\n"
            })
    void aRecordThatOnlyResemblesUnitsOrTotalsStays(String content) throws IOException {
        assertThat(read(content).size()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"id,city\n", "\nid,city\n", "\uFEFFID,City\r\n", "\uFEFF\"id\",\"city\"\n"})
    void theHeaderOfAJoinedFileIsNoRecord(String again) throws IOException {
        TextTable table = read("id,city\n1,Oslo\n" + again + "2,id\n");

        assertThat(shown(table)).isEqualTo("id|city / 1|Oslo / 2|id");
        assertThat(table.notes()).singleElement().asString().contains("Repeats of the header");
    }

    @Test
    void aJoinedFileWithItsColumnsInAnotherOrderIsRefused() {
        assertThatThrownBy(() -> read("name,city\nAda,Oslo\ncity,name\nRome,Bo\n"))
                .hasMessageContaining("line 3 is the header again, in another order");
    }

    @Test
    void asksWhetherARowOfWordsIsAHeaderWhereNothingTells() throws IOException {
        String content = "alice,paris,admin\nbob,rome,user\ncarol,oslo,user\n";

        assertThatThrownBy(() -> read(content))
                .isInstanceOf(UnclearHeaderException.class)
                .hasMessageContainingAll("line 1", "--no-header");
        assertThat(read(content, FileLayout.DETECTED.withHeader(false)).size()).isEqualTo(3);
        assertThat(read(content + "dan,paris,guest\n").size()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,city,role\nbob,rome,user\ncarol,oslo,user\n",
                "vorname,stadt\nBob,Rom\nCarol,Oslo\n",
                "wer,kontakt\nbob,bob@example.org\ncarol,carol@example.org\n",
                "wer,alter\nbob,NA\ncarol,31\n"
            })
    void aRowOfWordsThatStandsOutIsAHeader(String content) throws IOException {
        assertThat(read(content).size()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {"id":1,"customer":"a","items":[{"id":10},{"id":11}]}                 ; id|customer|items / 1|a|[{"id":10},{"id":11}]
            {"errors":[{"code":1,"id":0}],"data":[{"id":1},{"id":2},{"id":3}]}    ; id / 1 / 2 / 3
            {"total":2,"orders":[{"id":1},{"id":2}],"errors":[{"rel":"next"}]}    ; id / 1 / 2
            {"took":3,"hits":{"total":2,"hits":[{"id":1},{"id":2}]}}              ; id / 1 / 2
            """)
    void findsTheRecordsOfOneJsonObject(String content, String records) throws IOException {
        assertThat(shown(read(content))).isEqualTo(records);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"users\":[{\"id\":0}],\"orders\":[{\"id\":1},{\"id\":2}]}",
                "{\"customer\":\"a\",\"orders\":[{\"id\":1},{\"id\":2}]}",
                "{\"data\":[{\"id\":0}],\"orders\":[{\"id\":1}]}\n{\"orders\":[{\"id\":2}]}"
            })
    void asksWhereTheRecordsAreIfAJsonObjectLeavesADoubt(String content) throws IOException {
        FileLayout told = new FileLayout(null, null, null, null, null, null, false, false, "orders");

        assertThatThrownBy(() -> read(content)).hasMessageContainingAll("orders", "--records");
        assertThat(shown(read(content, told))).isEqualTo("id / 1 / 2");
    }

    @Test
    void theOnlyLineOfAJsonLinesFileIsItsRecord() throws IOException {
        Path file = Files.writeString(folder.resolve("order.jsonl"), "{\"total\":2,\"items\":[{\"n\":1},{\"n\":2}]}");

        assertThat(RecordReader.read(file, FileLayout.DETECTED, 10, ExpectedKeys.MANY, share -> {})
                        .size())
                .isOne();
    }

    @Test
    void namesColumnsThatHaveNoHeadingOrTheSameOne() throws IOException {
        assertThat(shown(read(",a,A,,b\n0,1,2,3,4\n"))).isEqualTo("column_1|a|a_2|column_4|b / 0|1|2|3|4");
        assertThat(read("{\"a\":1,\"A\":2,\"a!\":3}").notes())
                .singleElement()
                .asString()
                .contains("a_2, a_3");
    }

    @Test
    void aFirstLineOfValuesIsARecord() throws IOException {
        assertThat(shown(read("Ada,12\nBo,7\n"))).isEqualTo("column_1|column_2 / Ada|12 / Bo|7");
        assertThat(shown(read("Ada,,,\nBo,7,8,9\n", FileLayout.DETECTED.withColumns(List.of("a", "b", "c", "d")))))
                .isEqualTo("a|b|c|d / Ada|~|~|~ / Bo|7|8|9");
        assertThat(shown(read("Ada,Oslo\n", FileLayout.DETECTED.withColumns(List.of("name", "city")))))
                .isEqualTo("name|city / Ada|Oslo");
    }

    @Test
    void aFlawInTheFirstRecordDoesNotMakeItAHeader() throws IOException {
        assertThatThrownBy(() -> read("1,#DIV/0!\n2,5\n3,6\n")).isInstanceOf(UnclearHeaderException.class);
        assertThat(shown(read("id,0,1\n7,5,6\n"))).isEqualTo("id|0|1 / 7|5|6");
    }

    @Test
    void yearsCanBeHeadings() throws IOException {
        assertThat(shown(read("land,2019,2020\nNorway,5.3,5.4\n"))).isEqualTo("land|2019|2020 / Norway|5.3|5.4");
    }

    @Test
    void aSparseFirstRecordIsNoTitle() throws IOException {
        assertThat(shown(read("a,b,c,d\n1,,,\nw,x,y,z\n2,3,4,5\n"))).isEqualTo("a|b|c|d / 1|~|~|~ / w|x|y|z / 2|3|4|5");
    }

    @Test
    void tellsBackslashEscapesFromTheEndOfAPath() throws IOException {
        assertThat(shown(read("id,says\n1,\"a \\\"b\\\", c\"\n2,\\\"hi\\\" \\\\o/\n")))
                .isEqualTo("id|says / 1|a \"b\", c / 2|\"hi\" \\o/");
        assertThat(shown(read("id,path\n1,\"C:\\temp\\\"\n2,\"\\\\host\"\n")))
                .isEqualTo("id|path / 1|C:\\temp\\ / 2|\\\\host");
    }

    @Test
    void aBadRecordIsRefusedWithItsLineOrLeftOutWithANote() throws IOException {
        String content = "a,b\n1,\"two\nlines\"\n3\n4,5\n6,7,8\n9,10\n";

        assertThatThrownBy(() -> read(content))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("line 4 has 1 field");
        TextTable lenient = read(content, new FileLayout(null, null, null, null, null, null, false, true, null));
        assertThat(shown(lenient)).isEqualTo("a|b / 1|two\nlines / 4|5 / 9|10");
        assertThat(lenient.notes()).singleElement().asString().contains("2 in all, at line 4, 6");
    }

    @Test
    void whatCannotBeReadNamesItsCause() throws IOException {
        byte[] packed = gzipped(CLEAN.getBytes(UTF_8), 1);

        assertThatThrownBy(() -> read("a,b\n1,2\n3,\"never closed\n5,6\n")).hasMessageContaining("line 3 has a quote");
        assertThatThrownBy(() -> read("```json\n[]\n```")).hasMessageContaining("code fence");
        assertThatThrownBy(() -> read(" \n")).hasMessageContaining("it is empty");
        assertThatThrownBy(() -> read("{\"a\":1}\n{\"a\":2")).hasMessageContaining("line 2 ends in the middle");
        assertThatThrownBy(() -> read("{\"a\":1}\n{a:2}")).hasMessageContaining("line 2 is not JSON");
        assertThatThrownBy(() -> read("{\"a\":" + "[".repeat(100))).hasMessageContaining("nested over 64");
        assertThatThrownBy(() -> read("[[1,2],[3,4]]")).hasMessageContaining("must be a JSON object");
        assertThatThrownBy(() -> read("PK\3\4...")).hasMessageContaining("workbook");
        assertThatThrownBy(() -> read("a,".repeat(5000))).hasMessageContaining("over 4096 columns");
        assertThatThrownBy(() -> read(Arrays.copyOf(packed, packed.length - 12), FileLayout.DETECTED))
                .hasMessageContaining("cut off");
    }

    @Test
    void aFileThatExpandsWithoutBoundIsRefused() throws IOException {
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        members.writeBytes(gzipped("a\n1\n".getBytes(UTF_8), 1));
        byte[] spaces = gzipped((" ".repeat(1 << 20) + "\n").getBytes(UTF_8), 1);
        IntStream.range(0, 200).forEach(member -> members.writeBytes(spaces));

        assertThatThrownBy(() -> read(members.toByteArray(), FileLayout.DETECTED))
                .hasMessageContaining("expands to over");
    }

    @Test
    void jsonMayStartWithAComment() throws IOException {
        assertThat(shown(read("// exported today\n[{\"a\": 1}]"))).isEqualTo("a / 1");
    }

    @Test
    void nestedJsonKeepsItsDigitsAndALateKeyIsUnsetBefore() throws IOException {
        TextTable table = read("{\"a\":1}\n".repeat(200_000) + "{\"b\":{\"x\": [1.10, \"y\"]}}\n");

        assertThat(shown(table, 0)).isEqualTo("1|~");
        assertThat(shown(table, 200_000)).isEqualTo("~|{\"x\":[1.10,\"y\"]}");
    }

    @Test
    void aLongFileReportsProgressAndStopsAtAnInterrupt() throws IOException {
        Path file = Files.writeString(
                folder.resolve("long.csv"),
                IntStream.range(0, 600_000).mapToObj(n -> n + ",row " + n % 7).collect(joining("\n", "n,text\n", "")));
        List<Double> shares = new ArrayList<>();

        TextTable table =
                RecordReader.read(file, FileLayout.DETECTED, Integer.MAX_VALUE, ExpectedKeys.MANY, shares::add);

        assertThat(table.columns().get(0).text().value(599_999)).isEqualTo(Bytes.utf8("599999"));
        assertThat(table.columns().get(1).text().dictionary().size()).isEqualTo(7);
        assertThat(shares).hasSizeGreaterThan(2).isSorted().endsWith(1.0);
        assertThatThrownBy(() -> RecordReader.read(
                        file,
                        FileLayout.DETECTED,
                        Integer.MAX_VALUE,
                        ExpectedKeys.MANY,
                        share -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void whatIsWrittenReadsBack() throws IOException {
        List<String> fields = Arrays.asList("", null, " a ", "\"", "\\\"", "a,b\\", "x\r\ny", "\uFFFF\uD83D\uDC00\"");
        for (Audience audience : List.of(Audience.PROGRAM, Audience.CQLSH)) {
            StringBuilder text = new StringBuilder();
            new RecordWriter(text, ",", audience).write(fields);
            FileLayout exact = FileLayout.DETECTED
                    .withVerbatim(true)
                    .withHeader(false)
                    .withSeparator(",")
                    .withEscape(audience == Audience.CQLSH ? Escape.BACKSLASH : Escape.DOUBLED);

            assertThat(shown(read(text.toString(), exact), 0))
                    .isEqualTo("|~| a |\"|\\\"|a,b\\|x\r\ny|\uFFFF\uD83D\uDC00\"");
        }
    }

    @Test
    void aSpreadsheetIsGivenNoFormula() throws IOException {
        StringBuilder text = new StringBuilder();

        new RecordWriter(text, ",", Audience.SPREADSHEET).write(List.of("=A1", " @x", "-1+2", "-1.5", "a;=B2"));

        assertThat(text).hasToString("'=A1,\"' @x\",'-1+2,-1.5,\"a;=B2\"\n");
    }
}
