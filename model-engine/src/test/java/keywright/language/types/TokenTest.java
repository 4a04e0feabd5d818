package keywright.language.types;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import keywright.storage.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected tokens are those of Cassandra 5.0.9. */
class TokenTest {
    @ParameterizedTest
    @CsvSource({
        "Texas, 7236088269979319371",
        "é, 5461403030378599040",
        "sixteen bytes ok, -1422601140654516155",
        "naïve café résumé über straße, -1709860384695136739"
    })
    void aKeyHasCassandrasTokenWhereverItLiesInAnArray(String key, long token) {
        byte[] padded = ("<<<" + key + ">>").getBytes(UTF_8);

        assertThat(Token.of(List.of(Bytes.utf8(key)))).isEqualTo(token);
        assertThat(Token.of(padded, 3, padded.length - 2)).isEqualTo(token);
    }

    @Test
    void aCompositeKeyHasCassandrasToken() {
        assertThat(Token.of(List.of(Bytes.utf8("é"), Values.ofInt(-1)))).isEqualTo(-9118834284088328475L);
    }
}
