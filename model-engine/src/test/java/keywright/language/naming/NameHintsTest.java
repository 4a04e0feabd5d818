package keywright.language.naming;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameHintsTest {
    @ParameterizedTest
    @CsvSource({
        "order, true",
        "order_id, true",
        "orderId, true",
        "orderid, true",
        "order_status, false",
        "border, false",
        "id, false",
        "_, false"
    })
    void aNameNamesTheThingThatItEndsIn(String name, boolean isOrder) {
        assertThat(NameHints.of(name).names(Meaning.SHORT_LIVED)).isEqualTo(isOrder);
    }

    @ParameterizedTest
    @CsvSource({"created_at, true", "ts_ms, true", "ms, false", "date_id, false", "format, false"})
    void aUnitAfterATimeIsPassedOver(String name, boolean isTime) {
        assertThat(NameHints.of(name).endsIn(Meaning.EPOCH_TIME)).isEqualTo(isTime);
    }

    @ParameterizedTest
    @CsvSource({"event_hour, HOURS", "week_bucket, WEEKS", "bucket, DAYS", "hour_count,"})
    void aBucketHasTheUnitThatItEndsIn(String name, ChronoUnit unit) {
        assertThat(NameHints.of(name).calendarUnit()).isEqualTo(Optional.ofNullable(unit));
    }
}
