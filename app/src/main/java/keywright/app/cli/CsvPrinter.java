package keywright.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import keywright.data.dataset.CsvRowWriter;
import keywright.data.dataset.Records.Field;
import keywright.engine.execute.Outcome;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.storage.records.RecordWriter;
import org.jspecify.annotations.Nullable;

/** Each result as CSV under its header, with an empty line between results. Text never turns into a formula. */
final class CsvPrinter implements OutcomePrinter {
    private boolean first = true;

    @Override
    public Outcome print(int line, Pages pages, StringBuilder out) {
        return pages.forEach(page -> {
            boolean heading = page.equals(pages.first());
            if (heading && !first) {
                out.append('\n');
            }
            first = false;
            write(page, heading, out);
        });
    }

    private static void write(Outcome.Rows page, boolean heading, StringBuilder out) {
        List<Field> fields = page.columns().stream()
                .map(column -> new Field(new Identifier(column.name()), column.type()))
                .toList();
        CsvRowWriter writer =
                new CsvRowWriter(new RecordWriter(out, ",", RecordWriter.Audience.SPREADSHEET), fields, null);
        try {
            if (heading) {
                writer.writeHeader();
            }
            for (List<@Nullable Bytes> row : page.rows()) {
                writer.write(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
