package keywright.data.dataset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import keywright.data.model.DataFile;
import keywright.data.parsing.TextColumns;
import keywright.data.parsing.TypedColumn;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.storage.StorageException;
import keywright.storage.records.RecordReader;
import keywright.storage.records.TextTable;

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
        table = RecordReader.read(path, file.layout(), mostRecords, progress);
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

    /** What changes whenever the file does; empty if the file is not there. */
    private static String stamp(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return attributes.size() + " " + attributes.lastModifiedTime();
        } catch (IOException gone) {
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
        return "line " + table.lines().of(record) + " of " + path.getFileName();
    }

    @Override
    public List<String> notes() {
        return List.copyOf(notes);
    }

    @Override
    public Optional<String> remark(Identifier name) {
        return columns.remark(names.indexOf(name));
    }
}
