package keywright.app.editor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.StringJoiner;
import keywright.data.dataset.CsvRowWriter;
import keywright.data.dataset.Records.Field;
import keywright.language.expression.ResultColumn;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.records.RecordWriter;
import keywright.storage.records.RecordWriter.Audience;
import org.jspecify.annotations.Nullable;

/** Some rows of an answer, as text for the clipboard or a file. */
record ResultText(List<ResultColumn> columns, List<List<@Nullable Bytes>> rows) {
    /** For a spreadsheet, in which no value will run as a formula. */
    String delimited(String separator, boolean withHeader) {
        StringBuilder text = new StringBuilder();
        List<Field> fields = columns.stream()
                .map(column -> new Field(new Identifier(column.name()), column.type()))
                .toList();
        CsvRowWriter writer = new CsvRowWriter(new RecordWriter(text, separator, Audience.SPREADSHEET), fields, null);
        try {
            if (withHeader) {
                writer.writeHeader();
            }
            for (List<@Nullable Bytes> row : rows) {
                writer.write(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** An object a line, with exact values as SELECT JSON spells them. */
    String jsonLines() {
        List<String> names = columns.stream()
                .map(column -> NativeType.TEXT.toJson(NativeType.TEXT.parse(column.name())))
                .toList();
        StringBuilder text = new StringBuilder();
        for (List<@Nullable Bytes> row : rows) {
            StringJoiner object = new StringJoiner(", ", "{", "}\n");
            for (int i = 0; i < row.size(); i++) {
                object.add(names.get(i) + ": " + columns.get(i).type().toJson(row.get(i)));
            }
            text.append(object);
        }
        return text.toString();
    }
}
