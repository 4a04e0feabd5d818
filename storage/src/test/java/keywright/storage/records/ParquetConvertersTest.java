package keywright.storage.records;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;

/** Layouts that older writers use. */
class ParquetConvertersTest {
    private static List<String> textOf(String field, Consumer<Converter> value) {
        List<String> texts = new ArrayList<>();
        GroupConverter row = ParquetConverters.ofRows(
                MessageTypeParser.parseMessageType("message m { " + field + " }"), List.of(texts::add));
        row.start();
        value.accept(row.getConverter(0));
        row.end();
        return texts;
    }

    @Test
    void sparksTimestampCountsFromAJulianDay() {
        byte[] noon = ByteBuffer.allocate(12)
                .order(LITTLE_ENDIAN)
                .putLong(43_200_000_000_001L)
                .putInt(2_451_545)
                .array();

        assertThat(textOf(
                        "required int96 at;",
                        at -> at.asPrimitiveConverter().addBinary(Binary.fromConstantByteArray(noon))))
                .containsExactly("2000-01-01T12:00:00.000000001Z");
    }

    @Test
    void aListNeedsNoWrapperAroundItsElements() {
        assertThat(textOf("optional group v (LIST) { repeated int32 array; }", converter -> {
                    GroupConverter list = converter.asGroupConverter();
                    list.start();
                    list.getConverter(0).asPrimitiveConverter().addInt(1);
                    list.getConverter(0).asPrimitiveConverter().addInt(2);
                    list.end();
                }))
                .containsExactly("[1,2]");
    }
}
