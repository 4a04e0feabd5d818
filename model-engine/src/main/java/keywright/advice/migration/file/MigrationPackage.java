package keywright.advice.migration.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keywright.advice.migration.BeforeAndAfter;
import keywright.advice.migration.KeyChange;
import keywright.advice.migration.Migration;
import keywright.advice.migration.code.GeneratedFile;
import keywright.advice.migration.code.KeyCode;
import keywright.advice.migration.code.SparkJob;
import keywright.storage.StorageException;
import keywright.workspace.OutputGuard;
import keywright.workspace.Snapshot;

/** All that a team needs to ship a migration: its steps and, for each table that it replaces, the figures and the code. */
public record MigrationPackage(Migration migration, List<Replacement> replacements) {
    /** The figures and the code for one table that is replaced. */
    public record Replacement(KeyChange change, BeforeAndAfter figures, List<GeneratedFile> files) {
        /** The names of keyspaces and tables hold only letters, digits and underscores. */
        String folder() {
            return change.after().keyspace().text() + "."
                    + change.after().name().text();
        }
    }

    /** The figures come from the snapshot, which is that of the new design. They may take long. */
    public static MigrationPackage of(Migration migration, Snapshot snapshot) {
        List<Replacement> replacements = new ArrayList<>();
        for (KeyChange change : migration.keyChanges()) {
            List<GeneratedFile> files = new ArrayList<>(KeyCode.of(change.computed()));
            SparkJob.of(change).ifPresent(files::add);
            replacements.add(new Replacement(change, BeforeAndAfter.of(change, migration.before(), snapshot), files));
        }
        return new MigrationPackage(migration, replacements);
    }

    /** The text of each file, by its path with slashes. */
    private Map<String, String> files(boolean mayDestroy) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("migration.cql", migration.script(mayDestroy));
        for (Replacement replacement : replacements) {
            files.put(
                    replacement.folder() + "/before-and-after.txt",
                    replacement.figures().text());
            replacement.files().forEach(file -> files.put(replacement.folder() + "/" + file.name(), file.text()));
        }
        return files;
    }

    /** Replaces files of the same names, unless one of them is guarded. Other files in the folder stay. */
    public void writeInto(Path folder, boolean mayDestroy, OutputGuard guard) {
        Map<String, String> files = files(mayDestroy);
        files.keySet().forEach(name -> guard.check(folder.resolve(name)));
        files.forEach((name, text) -> {
            Path file = folder.resolve(name);
            try {
                Files.createDirectories(file.resolveSibling(""));
            } catch (IOException e) {
                throw StorageException.writing(file, e);
            }
            guard.write(file, text.getBytes(UTF_8));
        });
    }
}
