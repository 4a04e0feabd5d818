package keywright.data.dataset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.DoubleConsumer;
import keywright.data.model.DataFile;
import keywright.data.parsing.TextColumns;
import keywright.data.parsing.TypedColumn;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.storage.StorageException;
import keywright.storage.records.ColumnNames;
import keywright.storage.records.PartFiles;
import keywright.storage.records.RecordReader;
import keywright.storage.records.TextTable;
import keywright.storage.records.UnclearHeaderException;
import org.jspecify.annotations.Nullable;

/** A file's records. It keeps their text, so that any type is read from what the file says. */
final class FileSource implements RecordSource {
    private final DataFile file;
    private final Path path;
    private final String stamp;
    private final TextTable table;
    private final TextColumns columns;
    private final List<Identifier> names;
    private final List<String> notes;

    private FileSource(DataFile file, Path path, int mostRecords, DoubleConsumer progress) {
        this.file = file;
        this.path = path;
        stamp = stamp(path);
        table = table(mostRecords, progress);
        columns = new TextColumns(table, file.spelling(), this::placeOf);
        names = table.columns().stream()
                .map(column -> new Identifier(column.name()))
                .toList();
        notes = new ArrayList<>(table.notes());
        boolean whole = table.size() < mostRecords;
        if (whole && file.fingerprint() != null && !file.fingerprint().equals(table.fingerprint())) {
            notes.add(path.getFileName() + " has changed since it was added to the project. It is read as it is now.");
        }
    }

    static FileSource read(DataFile file, int mostRecords, DoubleConsumer progress) {
        try {
            return new FileSource(file, Path.of(file.path()), mostRecords, progress);
        } catch (InvalidPathException e) {
            throw new StorageException("Cannot read " + file.path() + ": " + e.getReason() + ".", e);
        }
    }

    /** A project may hold a file that was accepted with its first row as the header, and has tables named after that. */
    private TextTable table(int mostRecords, DoubleConsumer progress) {
        try {
            return RecordReader.read(path, file.layout(), mostRecords, progress);
        } catch (UnclearHeaderException doubt) {
            if (file.fingerprint() == null) {
                throw doubt;
            }
            return RecordReader.read(path, file.layout().withHeader(true), mostRecords, progress);
        }
    }

    /** What changes whenever the file does; empty if the file is not there. */
    private static String stamp(Path path) {
        try {
            StringJoiner stamp = new StringJoiner(" ");
            for (Path part : PartFiles.of(path).parts()) {
                BasicFileAttributes attributes = Files.readAttributes(part, BasicFileAttributes.class);
                stamp.add(attributes.size() + " " + attributes.lastModifiedTime());
            }
            return stamp.toString();
        } catch (IOException | StorageException gone) {
            return "";
        }
    }

    boolean isStale() {
        return !stamp(path).equals(stamp);
    }

    DataFile found() {
        return file.withLayout(table.layout()).withFingerprint(table.fingerprint());
    }

    @Override
    public int size() {
        return table.size();
    }

    @Override
    public List<Identifier> names() {
        return names;
    }

    @Override
    public Optional<Identifier> find(Identifier name) {
        return names.contains(name)
                ? Optional.of(name)
                : ColumnNames.find(
                                name.text(),
                                names.stream().map(Identifier::text).toList())
                        .map(Identifier::new);
    }

    @Override
    public CqlType naturalType(Identifier name) {
        return columns.inferredType(names.indexOf(name));
    }

    @Override
    public DataColumn column(Identifier name, CqlType type) {
        TypedColumn typed = columns.read(names.indexOf(name), type);
        TypeMismatch misfit = typed.misfits() == 0
                ? null
                : new TypeMismatch(name, type, typed.misfits(), placeOf(typed.firstMisfit()), typed.reason());
        return new DataColumn(type, typed.values(), misfit);
    }

    @Override
    public String placeOf(int record) {
        return table.places().of(record);
    }

    @Override
    public List<String> notes() {
        return List.copyOf(notes);
    }

    @Override
    public Optional<String> remark(Identifier name, @Nullable CqlType given) {
        return columns.remark(names.indexOf(name), given);
    }
}
