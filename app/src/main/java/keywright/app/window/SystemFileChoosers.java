package keywright.app.window;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import keywright.app.ui.FileChoosers;
import org.jspecify.annotations.Nullable;

/**
 * The platform's own file choosers. They start beside the project, and then where the last file was chosen. Reading and
 * writing are remembered apart, so that an export does not follow a data file into its folder.
 */
final class SystemFileChoosers implements FileChoosers {
    private final Window owner;
    private File readFrom = new File("").getAbsoluteFile();
    private File writtenTo = readFrom;

    SystemFileChoosers(Window owner) {
        this.owner = owner;
    }

    @Override
    public void startIn(Path folder) {
        readFrom = folder.toAbsolutePath().toFile();
        writtenTo = readFrom;
    }

    @Override
    public Optional<Path> open(String title, Kind... kinds) {
        FileChooser chooser = chooser(title, readFrom, kinds);
        chooser.getExtensionFilters().add(new ExtensionFilter("All files", "*"));
        return toRead(chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(readFrom.isDirectory() ? readFrom : null);
        return toRead(chooser.showDialog(owner));
    }

    @Override
    public Optional<Path> save(String title, String suggestedName, Kind... kinds) {
        FileChooser chooser = chooser(title, writtenTo, kinds);
        chooser.setInitialFileName(suggestedName);
        Optional<File> chosen = Optional.ofNullable(chooser.showSaveDialog(owner));
        writtenTo = chosen.map(File::getParentFile).orElse(writtenTo);
        return chosen.map(File::toPath);
    }

    private static FileChooser chooser(String title, File folder, Kind... kinds) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        for (Kind kind : kinds) {
            chooser.getExtensionFilters().add(new ExtensionFilter(kind.description(), kind.patterns()));
        }
        return chooser;
    }

    private Optional<Path> toRead(@Nullable File file) {
        Optional<File> chosen = Optional.ofNullable(file);
        readFrom = chosen.map(File::getParentFile).orElse(readFrom);
        return chosen.map(File::toPath);
    }
}
