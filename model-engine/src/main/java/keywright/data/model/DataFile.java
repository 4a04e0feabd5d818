package keywright.data.model;

import static java.util.Objects.requireNonNullElse;

import keywright.data.parsing.ValueFormat;
import keywright.storage.records.FileLayout;
import org.jspecify.annotations.Nullable;

/**
 * A file of records, and how to read it.
 *
 * @param path where the file is; the project's file holds it relative to its own folder
 * @param fingerprint what the file held when it was chosen, by which a change is noticed
 */
public record DataFile(
        String path,
        FileLayout layout,
        ValueFormat spelling,
        @Nullable String fingerprint) {
    public DataFile {
        layout = requireNonNullElse(layout, FileLayout.DETECTED);
        spelling = requireNonNullElse(spelling, ValueFormat.DETECTED);
    }

    /** A file that is read with no option. */
    public static DataFile at(String path) {
        return new DataFile(path, FileLayout.DETECTED, ValueFormat.DETECTED, null);
    }

    public DataFile withPath(String newPath) {
        return new DataFile(newPath, layout, spelling, fingerprint);
    }

    public DataFile withLayout(FileLayout newLayout) {
        return new DataFile(path, newLayout, spelling, fingerprint);
    }

    public DataFile withSpelling(ValueFormat newSpelling) {
        return new DataFile(path, layout, newSpelling, fingerprint);
    }

    public DataFile withFingerprint(@Nullable String newFingerprint) {
        return new DataFile(path, layout, spelling, newFingerprint);
    }
}
