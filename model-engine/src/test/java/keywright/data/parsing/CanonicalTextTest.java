package keywright.data.parsing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import keywright.data.parsing.ValueFormat.DecimalMark;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.columns.DictionaryBuilder;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CanonicalTextTest {
    private static final String TYPOS = "0011223456789-+.,:TZ aAfge";
    private static final DistinctTexts NO_TEXTS = new DistinctTexts(new DictionaryBuilder().build(), String::isEmpty);

    private static Notation notation(@Nullable DecimalMark mark, @Nullable String zone) {
        return new Notation(NO_TEXTS, List.of(), new ValueFormat(null, null, mark, null, zone), ",");
    }

    private static @Nullable Bytes read(String text, NativeType type, Notation notation) {
        byte[] bytes = Bytes.utf8("#" + text).array();
        byte[] value = new byte[type.fixedLength().orElseThrow()];
        return CanonicalText.readerOf(type, notation).map(bytes, 1, bytes.length, value, 0) ? Bytes.wrap(value) : null;
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            INT,       0
            INT,       -2147483648
            INT,       2147483647
            BIGINT,    -123456789012345678
            DOUBLE,    -0.0
            DOUBLE,    1234567.8901234
            DOUBLE,    0.0000000000017
            DOUBLE,    999999999999999
            TIMESTAMP, 2024-02-29T23:59:59Z
            TIMESTAMP, 1969-12-31 00:10:20.123456789
            TIMESTAMP, 0001-01-31 13:30:05.12+0530
            TIMESTAMP, 2023-11-30T13:30:05.1-18:00
            TIMESTAMP, 2024-01-31 13:30:05+01
            UUID,      50554D6E-29bb-41e5-b345-feff819cdc9f
            TIMEUUID,  50554d6e-29bb-11e5-b345-feff819cdc9f
            """)
    void whateverItReadsIsWhatTheGeneralReadersGive(NativeType type, String canonical) {
        Notation notation = notation(DecimalMark.POINT, null);
        assertThat(read(canonical, type, notation)).isNotNull();

        Random random = new Random(3);
        for (int trial = 0; trial < 3000; trial++) {
            String text = withTypos(canonical, trial % 4, random);
            Bytes value = read(text, type, notation);
            if (value != null) {
                assertThat(new ScalarReader(notation).read(text, type)).as(text).isEqualTo(value);
                assertThat(new TypeInference(NO_TEXTS, notation).exactly(type).read(text))
                        .as(text)
                        .isEqualTo(value);
            }
        }
    }

    private static String withTypos(String text, int count, Random random) {
        StringBuilder typed = new StringBuilder(text);
        for (int typo = 0; typo < count; typo++) {
            int at = random.nextInt(typed.length() + 1);
            int put = random.nextInt(TYPOS.length());
            int kind = random.nextInt(6);
            typed.replace(at, kind == 0 ? at : at + 1, kind == 1 ? "" : TYPOS.substring(put, put + 1));
        }
        return typed.toString();
    }

    @Test
    void whatAnOptionGivesAnotherMeaningIsLeftToThem() {
        assertThat(CanonicalText.readerOf(NativeType.DOUBLE, notation(DecimalMark.COMMA, null)))
                .isNull();
        assertThat(read("2024-01-31 13:30:05", NativeType.TIMESTAMP, notation(null, "Asia/Kolkata")))
                .isNull();
    }
}
