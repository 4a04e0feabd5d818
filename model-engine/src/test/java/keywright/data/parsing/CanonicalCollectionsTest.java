package keywright.data.parsing;

import static keywright.language.types.NativeType.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.SetType;
import keywright.storage.Bytes;
import keywright.storage.columns.DictionaryBuilder;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CanonicalCollectionsTest {
    private static final String TYPOS = "ab'\"\\ ,:{}[]";

    static Stream<Arguments> literals() {
        return Stream.of(
                Arguments.of(new ListType(TEXT, false), "[\"b\",\"a\",\"\"]"),
                Arguments.of(new SetType(TEXT, false), "{'a', 'b', 'é, ü'}"),
                Arguments.of(new MapType(TEXT, TEXT, false), "{\"b\": \"it's\", \"a\": \"\"}"),
                Arguments.of(new MapType(TEXT, TEXT, true), "{'a':'b'}"));
    }

    private static @Nullable Bytes read(String text, CqlType type) {
        DictionaryBuilder texts = new DictionaryBuilder();
        texts.add(Bytes.utf8("'"));
        int code = texts.add(Bytes.utf8(text));
        return CanonicalCollections.of(type).read(texts.build(), code);
    }

    @ParameterizedTest
    @MethodSource("literals")
    void whateverItReadsIsWhatTheGeneralReaderGives(CqlType type, String canonical) {
        assertThat(read(canonical, type)).isNotNull();

        Random random = new Random(3);
        for (int trial = 0; trial < 5000; trial++) {
            String text = Typos.in(canonical, trial % 4, TYPOS, random);
            Bytes value = read(text, type);
            if (value != null) {
                assertThat(ValueReader.parse(text, type)).as(text).isEqualTo(value);
            }
        }
    }
}
