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

/** The platform's own file choosers. Each starts in the folder of the last choice. */
final class SystemFileChoosers implements FileChoosers {
    private final Window owner;
    private File folder = new File("").getAbsoluteFile();

    SystemFileChoosers(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> open(String title, Kind... kinds) {
        FileChooser chooser = chooser(title, kinds);
        chooser.getExtensionFilters().add(new ExtensionFilter("All files", "*"));
        return remember(chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        return remember(chooser.showDialog(owner));
    }

    @Override
    public Optional<Path> save(String title, String suggestedName, Kind... kinds) {
        FileChooser chooser = chooser(title, kinds);
        chooser.setInitialFileName(suggestedName);
        return remember(chooser.showSaveDialog(owner));
    }

    private FileChooser chooser(String title, Kind... kinds) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        for (Kind kind : kinds) {
            chooser.getExtensionFilters().add(new ExtensionFilter(kind.description(), kind.patterns()));
        }
        return chooser;
    }

    private Optional<Path> remember(@Nullable File chosen) {
        if (chosen != null && chosen.getParentFile() != null) {
            folder = chosen.getParentFile();
        }
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
