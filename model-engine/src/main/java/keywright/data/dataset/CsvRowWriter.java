package keywright.data.dataset;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import keywright.data.dataset.Records.Field;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.records.RecordWriter;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows of CQL values as delimited text that reads back as the same values.
 *
 * @param noValue the text for null; null for an empty field
 */
public record CsvRowWriter(
        RecordWriter records, List<Field> fields, @Nullable String noValue) {
    public void writeHeader() throws IOException {
        records.write(fields.stream().map(field -> field.name().text()).toList());
    }

    public void write(List<? extends @Nullable Bytes> row) throws IOException {
        List<@Nullable String> texts = new ArrayList<>(row.size());
        for (Bytes value : row) {
            texts.add(text(texts.size(), value));
        }
        records.write(texts);
    }

    /** One value as it stands in a line. */
    String field(int place, @Nullable Bytes value) {
        return records.spelled(text(place, value));
    }

    private @Nullable String text(int place, @Nullable Bytes value) {
        return value == null ? noValue : text(fields.get(place).type(), value);
    }

    /** A timestamp outside the years that have a spelling is written as its literal is, in milliseconds. */
    private String text(CqlType type, Bytes value) {
        if (records.audience() == RecordWriter.Audience.CQLSH && !(type instanceof NativeType)) {
            return CqlshText.of(type, value);
        }
        return type == NativeType.TIMESTAMP && !value.isEmpty()
                ? type.literal(value).replace("'", "")
                : type.display(value);
    }
}
