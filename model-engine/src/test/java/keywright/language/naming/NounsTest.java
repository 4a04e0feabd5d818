package keywright.language.naming;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NounsTest {
    @ParameterizedTest
    @CsvSource({
        "user,users",
        "address,addresses",
        "category,categories",
        "key,keys",
        "mailbox,mailboxes",
        "batch,batches",
        "movie,movies",
        "warehouse,warehouses",
        "cache,caches",
        "release,releases",
        "sensor_data,sensor_data",
        "order_status,order_status",
        "alias,aliases",
        "ts,ts",
        "s,s"
    })
    void turnsOneIntoTheOther(String singular, String plural) {
        assertThat(Nouns.plural(singular)).isEqualTo(plural);
        assertThat(Nouns.plural(plural)).isEqualTo(plural);
        assertThat(Nouns.singular(plural)).isEqualTo(singular);
        assertThat(Nouns.singular(singular)).isEqualTo(singular);
    }
}
