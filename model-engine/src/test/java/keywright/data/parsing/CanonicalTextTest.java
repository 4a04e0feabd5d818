package keywright.data.parsing;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import keywright.data.parsing.ValueFormat.DateOrder;
import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import keywright.storage.columns.DictionaryBuilder;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CanonicalTextTest {
    private static final String TYPOS = "0011223456789-+.,:TZ aAfge";

    /** A column that starts with a text, with options for what that leaves open. */
    private record Column(NativeType type, DistinctTexts texts, Notation notation, CanonicalText canonical) {
        static Column of(NativeType type, String first, @Nullable DecimalMark mark, @Nullable String zone) {
            DictionaryBuilder dictionary = new DictionaryBuilder();
            for (int copy = 0; copy < 8; copy++) {
                dictionary.add(Bytes.utf8(first));
            }
            DistinctTexts texts = new DistinctTexts(dictionary.build(), String::isEmpty);
            DateOrder order = first.contains("/") ? DateOrder.MDY : null;
            Notation notation = new Notation(texts, List.of(), new ValueFormat(null, order, mark, null, zone), ",");
            return new Column(type, texts, notation, CanonicalText.of(type, notation, texts, notation::knownMark));
        }

        /** What the canonical reader gives for a text that stands among others, which the general reader must give too. */
        @Nullable
        Bytes read(String text) {
            byte[] bytes = Bytes.utf8("7" + text).array();
            Bytes value = canonical.reader().map(bytes, 1, bytes.length, canonical.length());
            if (value != null) {
                assertThat(new ScalarReader(notation).read(text.strip(), type))
                        .as(text)
                        .isEqualTo(value);
            }
            return value;
        }

        @Nullable
        Bytes inferred(String text) {
            return new TypeInference(texts, notation).exactly(type).read(text.strip());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INT       | 0
            INT       | -2147483648
            INT       | 2147483647
            INT       | -10.0
            BIGINT    | -123456789012345678
            BIGINT    | 9223372036854775807
            DOUBLE    | -0.0
            DOUBLE    | 1234567.8901234
            DOUBLE    | 0.0000000000017
            DOUBLE    | 999999999999999.0
            DOUBLE    | -49.37074494272262
            DOUBLE    | 0.00030000000000000003
            DOUBLE    | 12.340000000000000000000
            DOUBLE    | 1.2345E-7
            DOUBLE    | 2.5e+12
            DOUBLE    | -12,5
            DOUBLE    | 1,234,567.25
            DOUBLE    | $1,234.50
            DOUBLE    | 1.234,50 €
            TIMESTAMP | 2024-02-29T23:59:59Z
            TIMESTAMP | 1969-12-31 00:10:20.123456789
            TIMESTAMP | 0001-01-31 13:30:05.12+0530
            TIMESTAMP | 2023-11-30T13:30:05.1-18:00
            TIMESTAMP | 2024-01-31 13:30:05,250+01
            TIMESTAMP | 2024-01-31 13:30
            TIMESTAMP | 2024-01-31 13:30:05.123456 UTC
            TIMESTAMP | 1/31/2024 1:30:05 PM
            TIMESTAMP | 01/31/24 12:05 am
            TIMESTAMP | 31.01.2024 13:30:05
            TIMESTAMP | 31/Jan/2024:13:30:05 +0100
            TIMESTAMP | Wed Jan 31 13:30:05 CET 2024
            DATE      | 1964-02-29
            TIME      | 23:30:05
            TIME      | 00:00:59.123456789
            INET      | 10.0.255.17
            UUID      | 50554D6E-29bb-41e5-b345-feff819cdc9f
            TIMEUUID  | 50554d6e-29bb-11e5-b345-feff819cdc9f
            """)
    void whateverItReadsIsWhatTheGeneralReadersGive(NativeType type, String canonical) {
        Column column = Column.of(type, canonical, null, null);
        assertThat(column.read(canonical)).isNotNull();

        Random random = new Random(3);
        for (int trial = 0; trial < 3000; trial++) {
            String text = Typos.in(canonical, trial % 4, TYPOS, random);
            Bytes value = column.read(text);
            if (value != null) {
                assertThat(column.inferred(text)).as(text).isEqualTo(value);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1700000000, 1700000000000",
        "1700000000.25, 1700000000250",
        "1700000000123, 1700000000123",
        "1700000000123999.9, 1700000000123",
        "1700000000123999999, 1700000000123"
    })
    void timesFrom1970AreCutToMilliseconds(String canonical, long millis) {
        Column column = Column.of(NativeType.TIMESTAMP, canonical, null, null);
        assertThat(column.read(canonical)).isEqualTo(Values.ofLong(millis));

        Random random = new Random(3);
        for (int trial = 0; trial < 3000; trial++) {
            column.read(Typos.in(canonical, trial % 4, TYPOS, random));
        }
    }

    @Test
    void longDoublesAreReadOnlyIfTheyKeepTheirDigits() {
        Column column = Column.of(NativeType.DOUBLE, "0.5", null, null);
        Random random = new Random(5);
        int passedOver = 0;
        for (int trial = 0; trial < 20_000; trial++) {
            BigDecimal exact = new BigDecimal(Math.scalb(1 + random.nextDouble(), random.nextInt(-12, 48)));
            BigDecimal rounded = exact.round(new MathContext(random.nextInt(15, 19)));
            String text = rounded.add(rounded.ulp().multiply(BigDecimal.valueOf(random.nextInt(2))))
                    .toPlainString();
            Bytes kept = column.inferred(text);
            Bytes value = column.read(text);
            assertThat(value).as(text).isIn(kept, null);
            passedOver += value == null && kept != null ? 1 : 0;
        }
        assertThat(passedOver).as("those halfway between two spellings").isLessThan(200);
    }

    @ParameterizedTest
    @CsvSource({
        "America/Chicago, 2024-03-09T00:00, yyyy-MM-dd HH:mm:ss",
        "America/Chicago, 2024-11-02T00:00, M/d/yyyy h:mm a",
        "Australia/Lord_Howe, 2024-10-05T00:00, dd.MM.yyyy HH:mm"
    })
    void theDayOnWhichClocksChangeIsLeftToTheGeneralReader(String zone, LocalDateTime dayBefore, String pattern) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.ROOT);
        Column column = Column.of(NativeType.TIMESTAMP, format.format(dayBefore), null, zone);
        for (int quarter = 0; quarter < 4 * 12; quarter++) {
            LocalDateTime time = dayBefore.plusMinutes(15L * quarter);
            assertThat(column.read(format.format(time))).isNotNull();
            assertThat(column.read(format.format(time.plusDays(1)))).isNull();
            assertThat(column.read(format.format(time.plusDays(2)))).isNotNull();
        }
    }

    @Test
    void anOptionSettlesTheDecimalMark() {
        assertThat(Column.of(NativeType.DOUBLE, "1.234", DecimalMark.COMMA, null)
                        .read("1.234"))
                .isEqualTo(Values.ofDouble(1234));
        assertThat(Column.of(NativeType.DOUBLE, "1,234", null, null).canonical())
                .isNull();
    }
}
