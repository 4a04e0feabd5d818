package keywright.data.dataset;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import keywright.storage.Bytes;
import keywright.storage.StorageException;
import keywright.storage.records.ColumnNames;
import keywright.storage.records.ExpectedKeys;
import keywright.storage.records.FileLayout;
import keywright.storage.records.RecordReader;
import keywright.storage.records.TextTable;

/** Finds a header that names all the columns of a {@code COPY FROM}. Such a line shows how its file is laid out. */
final class CopyHeader {
    private CopyHeader() {}

    /**
     * The layout that such a header shows, if the file has one.
     *
     * @param stated the layout that the statement's options give, with a null separator if they give none
     */
    static Optional<FileLayout> find(Path file, FileLayout stated, List<String> columns) {
        try {
            TextTable start =
                    read(file, stated.withSkipLines(null).withHeader(true).withVerbatim(false));
            List<String> names =
                    start.columns().stream().map(TextTable.Column::name).toList();
            if (start.layout().separator() == null
                    || !columns.stream()
                            .allMatch(column -> ColumnNames.find(column, names).isPresent())) {
                return Optional.empty();
            }
            return Optional.of(start.layout().withVerbatim(!isQuotedOrPadded(file, start.layout())));
        } catch (StorageException reportedWhenAllIsRead) {
            return Optional.empty();
        }
    }

    /** A program that puts quotes around plain names, or a space before them, does so to every field. */
    private static boolean isQuotedOrPadded(Path file, FileLayout layout) {
        FileLayout raw =
                layout.withHeader(false).withEscape(FileLayout.Escape.NONE).withVerbatim(true);
        List<TextTable.Column> header = read(file, raw).columns();
        Bytes last = header.get(header.size() - 1).text().value(0);
        return last != null && last.toUtf8().matches("\"\\w+\"| .*");
    }

    private static TextTable read(Path file, FileLayout layout) {
        return RecordReader.read(file, layout, 1, ExpectedKeys.MANY, share -> {});
    }
}
