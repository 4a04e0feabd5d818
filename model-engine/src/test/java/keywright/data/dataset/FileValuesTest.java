package keywright.data.dataset;

import static java.util.stream.Collectors.joining;
import static keywright.data.dataset.Fixtures.file;
import static keywright.data.dataset.Fixtures.load;
import static keywright.data.dataset.Fixtures.name;
import static keywright.data.dataset.Fixtures.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.data.model.Entity;
import keywright.data.parsing.ValueFormat;
import keywright.data.parsing.ValueFormat.DateOrder;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileValuesTest {
    @TempDir
    Path folder;

    /** A file with a column {@code v} of these values, which stand between tildes. */
    private Entity column(String values) {
        return file(
                folder,
                Stream.of(values.split(" ~ ")).map(value -> "x\t" + value).collect(joining("\n", "k\tv\n", "")));
    }

    private static String joined(DataColumn column) {
        return String.join(" ~ ", shown(column));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 ~ -20 ~ NA                               | int       | 1 ~ -20 ~ null
            1 ~ 3000000000                             | bigint    | 1 ~ 3000000000
            12345678901234567890123                    | varint    | 12345678901234567890123
            00501 ~ 10001                              | text      | 00501 ~ 10001
            +4712345678                                | text      | +4712345678
            1.5 ~ 2 ~ 1e3 ~ NaN                        | double    | 1.5 ~ 2.0 ~ 1000.0 ~ NaN
            0.5 ~ 9007199254740993                     | decimal   | 0.5 ~ 9007199254740993
            1,5 ~ 1.234 ~ 2.000,25                     | double    | 1.5 ~ 1234.0 ~ 2000.25
            1,234 ~ 1,234,567                          | int       | 1234 ~ 1234567
            1,5 ~ 1.5                                  | text      | 1,5 ~ 1.5
            −17 ~ 3                                    | int       | -17 ~ 3
            −0,5 ~ −007                                | text      | −0,5 ~ −007
            True ~ FALSE                               | boolean   | true ~ false
            13/01/2024 ~ 02/03/2024                    | date      | 2024-01-13 ~ 2024-03-02
            1/13/24 ~ 2/3/24                           | date      | 2024-01-13 ~ 2024-02-03
            02.03.2024                                 | date      | 2024-03-02
            31 Jan 2024 ~ Feb 1, 2024 ~ 2-MAR-24       | date      | 2024-01-31 ~ 2024-02-01 ~ 2024-03-02
            2024-02-30                                 | text      | 2024-02-30
            1.2.10 ~ 1.3.11                            | text      | 1.2.10 ~ 1.3.11
            2024-01-31T13:30:00.5+05:30                | timestamp | 2024-01-31 08:00:00.500Z
            2024-01-31 13:30:00.000000+0000            | timestamp | 2024-01-31 13:30:00.000Z
            1/31/2024 12:05 AM                         | timestamp | 2024-01-31 00:05:00.000Z
            10/Oct/2000:13:55:36 -0700                 | timestamp | 2000-10-10 20:55:36.000Z
            Wed, 31 Jan 2024 13:30:00 GMT              | timestamp | 2024-01-31 13:30:00.000Z
            Sun Dec 04 04:47:44 2005                   | timestamp | 2005-12-04 04:47:44.000Z
            Sun Dec  4 4:47:44 2005                    | timestamp | 2005-12-04 04:47:44.000Z
            Sun Dec  4 04:47:44 UTC 2005               | timestamp | 2005-12-04 04:47:44.000Z
            1-01-01 00:00:00.000+0000                  | timestamp | 0001-01-01 00:00:00.000Z
            500-01-31 10:10:00.000000+0000             | timestamp | 0500-01-31 10:10:00.000Z
            2024-01-31 13:30:00.123999                 | timestamp | 2024-01-31 13:30:00.123Z
            1969-12-31T23:59:59.999999999Z             | timestamp | 1969-12-31 23:59:59.999Z
            2024-01-31 13:30:00.123456789 +0000 UTC    | timestamp | 2024-01-31 13:30:00.123Z
            2024-01-31 13:30:00.5 +0800 CST m=+0.00012 | timestamp | 2024-01-31 05:30:00.500Z
            2024-01-31 13:30:00 -0300 -03              | timestamp | 2024-01-31 16:30:00.000Z
            2024-01-31T13:30+01:00[Europe/Paris]       | timestamp | 2024-01-31 12:30:00.000Z
            2024-01-31T13:30:00Z[UTC]                  | timestamp | 2024-01-31 13:30:00.000Z
            2024-07-31 13:30:00 America/New_York       | timestamp | 2024-07-31 17:30:00.000Z
            Wed Jul 31 13:30:00 CEST 2024              | timestamp | 2024-07-31 11:30:00.000Z
            Wed Jan 31 2024 13:30:00 GMT-0800 (Pacific Standard Time) | timestamp | 2024-01-31 21:30:00.000Z
            2024-01-31 13:30:00 INFO                   | text      | 2024-01-31 13:30:00 INFO
            12.0 ~ -3.0 ~ NA                           | int       | 12 ~ -3 ~ null
            1e+05 ~ 4.175E3 ~ 7                        | int       | 100000 ~ 4175 ~ 7
            6.02e23                                    | double    | 6.02E23
            12.0 ~ 12.5                                | double    | 12.0 ~ 12.5
            $1,200.50 ~ -$3                            | double    | 1200.5 ~ -3.0
            $3 ~ €3                                    | text      | $3 ~ €3
            １２ ~ 3                                   | int       | 12 ~ 3
            45322                                      | int       | 45322
            13:30:00                                   | time      | 13:30:00.000000000
            192.168.100.200 ~ ::1                      | inet      | 192.168.100.200 ~ 0:0:0:0:0:0:0:1
            50554D6E-29bb-11e5-b345-feff819cdc9f       | timeuuid  | 50554d6e-29bb-11e5-b345-feff819cdc9f
            0xcafe                                     | blob      | 0xcafe
            {'b', 'a''s'} ~ {}                         | set<text> | {'a''s', 'b'} ~ {}
            [1, 2] ~ [3]                               | list<int> | [1, 2] ~ [3]
            {"a":1.5}                                  | map<text, double> | {'a': 1.5}
            [draft]                                    | text      | [draft]
            None ~ NA ~ \\N ~ Minor                    | text      | None ~ NA ~ null ~ Minor
            """)
    void infersATypeThatChangesNoValue(String values, String type, String expected) {
        Entity entity = column(values);
        Records records = load(entity);

        CqlType inferred = records.type(name("v"), entity);

        assertThat(inferred).hasToString(type);
        assertThat(joined(records.column(name("v"), inferred))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            007 ~ 12.0 ~ 1.2e1 ~ nan       | int       | 7 ~ 12 ~ 12 ~ null
            1.50 ~ 1e3                     | text      | 1.50 ~ 1e3
            1.50                           | decimal   | 1.50
            yes ~ 0                        | boolean   | true ~ false
            1706707800 ~ 1706707800.25     | timestamp | 2024-01-31 13:30:00.000Z ~ 2024-01-31 13:30:00.250Z
            1706707800123 ~ 0              | timestamp | 2024-01-31 13:30:00.123Z ~ 1970-01-01 00:00:00.000Z
            1706707800123456               | timestamp | 2024-01-31 13:30:00.123Z
            45322 ~ 45322.5625             | timestamp | 2024-01-31 00:00:00.000Z ~ 2024-01-31 13:30:00.000Z
            20240131                       | date      | 2024-01-31
            yv4= ~ AAAA                    | blob      | 0xcafe ~ 0x000000
            ["a","\\u00e9\\n"]             | set<text> | `{'a', 'é\n'}`
            {"1":["x"]}                    | map<int, frozen<list<text>>> | {1: ['x']}
            (1, null, '2024-01-31')        | tuple<int, text, date> | (1, null, '2024-01-31')
            """)
    void readsTheFilesOwnTextAsAGivenType(String values, String type, String expected) {
        DataColumn column = load(column(values)).column(name("v"), Cql.parseType(type, null));

        assertThat(column.misfit()).isEmpty();
        assertThat(joined(column)).isEqualTo(expected);
    }

    @Test
    void oneOddValueFarDownDecidesTheTypeAndIsNamed() {
        String numbers = IntStream.range(0, 10_000).mapToObj(Integer::toString).collect(joining(" ~ "));
        Entity wider = column(numbers + " ~ 0.5");
        assertThat(load(wider).type(name("v"), wider)).isEqualTo(NativeType.DOUBLE);

        Entity dirty = column(numbers + " ~ about 5");
        assertThat(load(dirty).remarks(dirty))
                .containsExactly(
                        "In the column v, 'about 5' at line 10002 of d.csv is not a number, so the column is text.");
    }

    @Test
    void labelsThatLookAlikeStayApartAndArePointedOut() {
        Entity entity = column("Large ~ Small ~ large");

        assertThat(load(entity).remarks(entity))
                .singleElement()
                .asString()
                .contains("'large' at line 4", "from 'Large'");
    }

    @Test
    void labelsThatAreOneNumberArePointedOut() {
        Entity versions = column("1.9 ~ 1.1 ~ NA ~ 1.10");
        assertThat(load(versions).remarks(versions))
                .singleElement()
                .asString()
                .contains("'1.10' at line 5", "same number as '1.1'");

        Entity measures = column("1.5 ~ NA ~ null ~ 2 ~  2");
        assertThat(load(measures).remarks(measures)).isEmpty();
    }

    @Test
    void aStringAmongJsonNumbersMayBeANumberOrStandForNone() {
        Entity entity = file(folder, "{\"v\":1}\n{\"v\":\"n/a\"}\n{\"v\":\"9007199254740993\"}");
        Records records = load(entity);

        assertThat(records.type(name("v"), entity)).isEqualTo(NativeType.BIGINT);
        assertThat(joined(records.column(name("v"), NativeType.BIGINT))).isEqualTo("1 ~ null ~ 9007199254740993");
    }

    @Test
    void valuesThatDoNotFitAreCountedWithTheFirstLine() {
        DataColumn column = load(column("1 ~ 300 ~ 1.5 ~ 300")).column(name("v"), NativeType.TINYINT);

        assertThat(joined(column)).isEqualTo("1 ~ null ~ null ~ null");
        assertThat(column.misfit().orElseThrow().message()).contains("3 values", "line 3 of d.csv", "-128 to 127");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            01/01/2024 ~ 01/02/2024 | date      | '01/02/2024' at line 3 | --date-order
            7 ~ 1,234               | double    | '1,234' at line 3      | --decimal-mark
            19753                   | timestamp | '19753' at line 2      | --epoch-unit
            2024-01-31 13:30 IST    | timestamp | IST' at line 2         | --time-zone
            """)
    void aValueWithTwoReadingsIsAskedAbout(String values, String type, String place, String option) {
        Records records = load(column(values));

        assertThatThrownBy(() -> records.column(name("v"), Cql.parseType(type, null)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(place)
                .hasMessageContaining(option);
    }

    @Test
    void anOptionOrAnotherColumnSettlesTheDoubt() {
        Entity entity = column("01/02/2024");
        Entity told =
                entity.withFile(entity.file().withSpelling(new ValueFormat(null, DateOrder.MDY, null, null, null)));
        assertThat(joined(load(told).column(name("v"), NativeType.DATE))).isEqualTo("2024-01-02");

        Records shown = load(file(folder, "v;w;x;y\n01/02/2024;25/02/2024;1.234;0,5\n"));
        assertThat(joined(shown.column(name("v"), NativeType.DATE))).isEqualTo("2024-02-01");
        assertThat(joined(shown.column(name("x"), NativeType.INT))).isEqualTo("1234");
    }

    @Test
    void naIsACountryEvenWhereTheFileWritesItForAMissingNumber() {
        Entity entity = file(folder, "country,id,gdp\nNA,1,12.5\nDE,2,NA\n");
        Records records = load(entity);

        assertThat(joined(records.column(name("country"), NativeType.TEXT))).isEqualTo("NA ~ DE");
        assertThat(joined(records.column(name("gdp"), NativeType.DOUBLE))).isEqualTo("12.5 ~ null");
        assertThat(records.remarks(entity)).singleElement().asString().contains("country", "--null NA");
    }

    @Test
    void aGivenZoneHoldsForTimesThatDoNotSettleTheirOwn() {
        Entity entity = column("2024-01-31 13:30 IST ~ 2024-01-31 13:30 ~ 2024-01-31 13:30Z");
        Entity told =
                entity.withFile(entity.file().withSpelling(new ValueFormat(null, null, null, null, "Asia/Kolkata")));

        assertThat(joined(load(told).column(name("v"), NativeType.TIMESTAMP)))
                .isEqualTo("2024-01-31 08:00:00.000Z ~ 2024-01-31 08:00:00.000Z ~ 2024-01-31 13:30:00.000Z");
    }

    @Test
    void aSpreadsheetsDayNumbersAreKnownByTheirColumnsName() {
        Entity entity = file(folder, "orderDate,created_at,salary,last_update\n45322,45322.5625,45322,45322\n");

        assertThat(load(entity).fields(entity))
                .extracting(Records.Field::type)
                .containsExactly(NativeType.DATE, NativeType.TIMESTAMP, NativeType.INT, NativeType.INT);
    }

    @Test
    void aFileThatAProjectHasAcceptedKeepsItsHeader() {
        Entity entity = file(folder, "wer,wo\nbob,rome\n");
        Entity accepted = entity.withFile(entity.file().withFingerprint("16-00000000"));

        assertThatThrownBy(() -> load(entity)).hasMessageContaining("--header");
        assertThat(load(accepted).names()).containsExactly(name("wer"), name("wo"));
    }

    @Test
    void jsonStringsStayTextAndEpochTimesAreKnownByTheirName() {
        Entity entity = file(folder, "{\"zip\":\"12345\",\"created_at\":1706707800,\"id\":1706707800}");

        assertThat(load(entity).fields(entity))
                .extracting(Records.Field::type)
                .containsExactly(NativeType.TEXT, NativeType.TIMESTAMP, NativeType.INT);
    }

    @Test
    void aFileWithoutAHeaderTakesTheTablesColumnsInTheOrderThatFits() {
        Table table = Fixtures.table("CREATE TABLE t (id int PRIMARY KEY, word text, amount int)");

        assertThat(HeaderlessFile.named(file(folder, "1,a,5\n").file(), table)
                        .layout()
                        .columns())
                .isEqualTo(List.of("id", "word", "amount"));
        assertThat(HeaderlessFile.named(file(folder, "1,5,a\n").file(), table)
                        .layout()
                        .columns())
                .isEqualTo(List.of("id", "amount", "word"));
        assertThat(HeaderlessFile.named(file(folder, "Word,ID\na,1\n").file(), table)
                        .layout()
                        .columns())
                .isNull();
    }

    @Test
    void aFileThatHasChangedIsNoticed() throws IOException {
        Entity first = column("1");
        Records records = load(first);
        Entity remembered = first.withFile(records.found().orElseThrow());
        assertThat(records.isStale()).isFalse();
        assertThat(load(remembered).notes()).isEmpty();

        Files.writeString(folder.resolve("d.csv"), "k\tv\nx\t22");

        assertThat(records.isStale()).isTrue();
        assertThat(load(remembered).notes()).singleElement().asString().contains("d.csv has changed");
    }

    @Test
    void givenNullMarkersReplaceTheUsualOnesAndAnEmptyListLeavesThem() {
        Entity entity = column("NA ~ ?");
        Entity given =
                entity.withFile(entity.file().withSpelling(new ValueFormat(List.of("?"), null, null, null, null)));

        assertThat(joined(load(given).column(name("v"), NativeType.TEXT))).isEqualTo("NA ~ null");
        assertThat(load(given).column(name("v"), NativeType.INT).misfit()).isPresent();
        assertThat(new ValueFormat(List.of(), null, null, null, null)).isEqualTo(ValueFormat.DETECTED);
    }
}
