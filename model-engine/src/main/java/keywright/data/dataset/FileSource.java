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
import java.util.function.Function;
import java.util.function.IntFunction;
import keywright.data.model.DataFile;
import keywright.data.parsing.TextColumns;
import keywright.data.parsing.TypedColumn;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.storage.StorageException;
import keywright.storage.records.ColumnNames;
import keywright.storage.records.ExpectedKeys;
import keywright.storage.records.FileLayout;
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
    private final IntFunction<String> places;
    private final List<Identifier> names;
    private final List<String> notes;

    private FileSource(DataFile file, String stamp, TextTable table, IntFunction<String> places, boolean whole) {
        this.file = file;
        this.stamp = stamp;
        this.table = table;
        this.places = places;
        path = pathOf(file);
        columns = new TextColumns(table, file.spelling(), places);
        names = table.columns().stream()
                .map(column -> new Identifier(column.name()))
                .toList();
        notes = new ArrayList<>(table.notes());

        if (whole && file.fingerprint() != null && !file.fingerprint().equals(table.fingerprint())) {
            notes.add(path.getFileName() + " has changed since it was added to the project. It is read as it is now.");
        }
    }

    static FileSource read(DataFile file, int mostRecords, ExpectedKeys keys, DoubleConsumer progress) {
        Path path = pathOf(file);
        String stamp = stamp(path);
        TextTable table = withLayout(file, layout -> RecordReader.read(path, layout, mostRecords, keys, progress));
        return new FileSource(file, stamp, table, table.places()::of, table.size() < mostRecords);
    }

    /** Reads a file of any size within so many bytes of memory. */
    static SpilledSource spill(DataFile file, long memory, DoubleConsumer progress) {
        Path path = pathOf(file);
        String stamp = stamp(path);
        SpilledText text = withLayout(file, layout -> new SpilledText(path, layout, memory, progress));
        return new SpilledSource(text, new FileSource(file, stamp, text.sample(), text::placeInSample, true));
    }

    private static Path pathOf(DataFile file) {
        try {
            return Path.of(file.path());
        } catch (InvalidPathException e) {
            throw new StorageException("Cannot read " + file.path() + ": " + e.getReason() + ".", e);
        }
    }

    /** A project may hold a file that was accepted with its first row as the header, and has tables named after that. */
    private static <T> T withLayout(DataFile file, Function<FileLayout, T> reading) {
        try {
            return reading.apply(file.layout());
        } catch (UnclearHeaderException doubt) {
            if (file.fingerprint() == null) {
                throw doubt;
            }
            return reading.apply(file.layout().withHeader(true));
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

    String name() {
        return String.valueOf(path.getFileName());
    }

    TextColumns columns() {
        return columns;
    }

    @Override
    public Optional<FileSource> file() {
        return Optional.of(this);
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
        return new DataColumn(type, typed.values(), TypeMismatch.of(name, type, typed, places));
    }

    @Override
    public String placeOf(int record) {
        return places.apply(record);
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
