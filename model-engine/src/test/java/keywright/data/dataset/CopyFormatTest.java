package keywright.data.dataset;

import static keywright.data.dataset.Fixtures.name;
import static keywright.language.diagnostics.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keywright.data.dataset.Records.Field;
import keywright.data.parsing.ValueReader;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.schema.Schema;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.RandomValues;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CopyFormatTest {
    @TempDir
    Path folder;

    @Test
    void valuesOfEveryTypeComeBackAsTheyWent() throws IOException {
        RandomValues random = new RandomValues(3);
        CopyFormat format = new CopyFormat(Map.of());
        Path file = folder.resolve("copy.csv");
        for (int round = 0; round < 400; round++) {
            CqlType type = random.type();
            List<Field> fields = List.of(new Field(name("id"), NativeType.INT), new Field(name("v"), type));
            List<Bytes> values =
                    Stream.generate(() -> random.value(type)).limit(8).toList();
            try (Writer out = Files.newBufferedWriter(file)) {
                CsvRowWriter writer = format.writer(out, fields);
                for (Bytes value : values) {
                    writer.write(List.of(Values.ofInt(1), value));
                }
            }

            DataColumn read = format.read(file, fields, share -> {}).get(1);

            assertThat(Fixtures.shown(read))
                    .as("%s", type)
                    .isEqualTo(values.stream().map(type::display).toList());
        }
    }

    private static CqlType type(String text) {
        Schema schema =
                Fixtures.schema("CREATE TYPE spot (name text, \"Y\" int, \"a b\" blob, tags frozen<set<text>>);");
        return Cql.parseType(text, schema.keyspaces().get(0));
    }

    /** The first lines are spelled as cqlsh spells them, and those after the gap as DSBulk does. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            duration           | 1.25y3.0mo2.0d1.5h30.0m                  | 1y3mo2d1h30m
            list<duration>     | "[-3.0h, 14.0d]"                         | [-3h, 14d]
            timestamp          | 2024-02-29 08:15:00.250+0000             | 2024-02-29 08:15:00.250Z
            timestamp          | 45322.5625                               | 2024-01-31 13:30:00.000Z
            boolean            | True                                     | true
            map<time, inet>    | {08:15:00.500000000: '::1'}              | {'08:15:00.500000000': '0:0:0:0:0:0:0:1'}
            map<int, int>      | "{10:20,30:40}"                          | {10: 20, 30: 40}
            map<date, time>    | {2024-02-29: 08:15:00.000000000}         | {'2024-02-29': '08:15:00.000000000'}
            spot               | "{name: 'O''Day', Y: -2, a b: , tags: }" | {name: 'O''Day', "Y": -2, "a b": null, tags: null}
            text               | say \\"hi\\"                               | say "hi"

            boolean            | 0                                        | false
            blob               | yv4A                                     | 0xcafe00
            text               | C:\\temp                                  | C:\\temp
            set<double>        | "[1.5,\\"NaN\\"]"                          | {1.5, NaN}
            tuple<int, blob>   | "[null,\\"yv4=\\"]"                        | (null, 0xcafe)
            vector<float, 2>   | "[0.5, 1.0]"                             | [0.5, 1.0]
            map<frozen<tuple<int, text>>, int> | "{\\"[1,\\\\\\"a\\\\\\"]\\":2}"  | {(1, 'a'): 2}
            """)
    void whatOtherToolsWriteIsRead(String type, String field, String value) throws IOException {
        Path file = Files.writeString(folder.resolve("copy.csv"), field + "\r\n");

        List<DataColumn> read =
                new CopyFormat(Map.of()).read(file, List.of(new Field(name("v"), type(type))), share -> {});

        assertThat(Fixtures.shown(read.get(0))).containsExactly(value);
    }

    @Test
    void aFractionThatCqlshWouldNotWriteIsNoDuration() {
        assertThatThrownBy(() -> ValueReader.parse("1.5h", NativeType.DURATION))
                .hasMessageContaining("not a valid duration");
    }

    @Test
    void aUserTypeIsWrittenAsCqlshReadsIt() throws IOException {
        CqlType spots = type("list<frozen<spot>>");
        StringBuilder out = new StringBuilder();

        new CopyFormat(Map.of())
                .writer(out, List.of(new Field(name("v"), spots)))
                .write(List.of(ValueReader.parse("[{name: null, \"Y\": 1, \"a b\": 0x00}]", spots)));

        assertThat(out).hasToString("\"[{Y: 1, 'a b': 0x00}]\"\n");
    }

    @Test
    void aValueThatDoesNotFitStopsTheCopy() throws IOException {
        Path file = Files.writeString(folder.resolve("copy.csv"), "1|2\n3|x\n");
        List<Field> fields = List.of(new Field(name("a"), NativeType.INT), new Field(name("b"), NativeType.INT));

        assertThatThrownBy(() ->
                        new CopyFormat(Map.of("delimiter", "|", "header", "false")).read(file, fields, share -> {}))
                .hasMessageContaining("line 2 of copy.csv");
    }

    @Test
    void anOptionThatWouldChangeValuesIsNotIgnored() {
        assertRefused(ErrorCode.INVALID_INPUT, () -> new CopyFormat(Map.of("datetimeformat", "%d")))
                .hasMessageContaining("datetimeformat");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "user_id,note\nada,\nbo,x\n",
                "Note;userId\n;ada\nx;bo\n",
                "Users\n\n\"user_id\",\"note\"\n\"ada\",\"\"\n\"bo\",\"x\"\n",
                "user_id, note\nada, \nbo, x\n",
                "user_id,note\nada,\n  \nuser_id,note\nbo,x\n"
            })
    void aHeaderThatNamesEveryColumnShowsHowItsFileIsLaidOut(String content) throws IOException {
        List<DataColumn> read = copyUsers(content, Map.of());

        assertThat(read.stream().map(Fixtures::shown)).containsExactly(List.of("ada", "bo"), List.of("null", "x"));
    }

    @Test
    void aHeaderThatMovesOneColumnAndLacksAnotherIsRefused() {
        assertThatThrownBy(() -> copyUsers("note,who\nx,bo\n", Map.of("header", "true")))
                .hasMessageContaining("has note in another place, and no user_id");
    }

    private List<DataColumn> copyUsers(String content, Map<String, String> options) throws IOException {
        List<Field> fields =
                List.of(new Field(name("user_id"), NativeType.TEXT), new Field(name("note"), NativeType.TEXT));
        return new CopyFormat(options)
                .read(Files.writeString(folder.resolve("users.csv"), content), fields, share -> {});
    }
}
