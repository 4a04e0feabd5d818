package keywright.app.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import keywright.workspace.FileKind;

/** Asks the user for a file. The platform's choosers stand behind this, since a test cannot drive them. */
public interface FileChoosers {
    /** Files whose names match patterns such as {@code *.csv}. */
    record Kind(String description, List<String> patterns) {
        public static final Kind DATA = new Kind("Data files", FileKind.dataPatterns());

        public static Kind of(String description, String... patterns) {
            return new Kind(description, List.of(patterns));
        }
    }

    /** The choosers start in this folder, until the user chooses in another. */
    void startIn(Path folder);

    Optional<Path> open(String title, Kind... kinds);

    Optional<Path> folder(String title);

    Optional<Path> save(String title, String suggestedName, Kind... kinds);
}
