package keywright.app.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.storage.StorageException;
import keywright.text.importer.ScriptFiles;

/** Reads and saves scripts. A save calls back when it has succeeded, and not if it fails or is cancelled. */
record ScriptStorage(Workbench workbench, Dialogs dialogs) {

    void read(Path file, Consumer<String> then) {
        workbench.background().run("Reading " + file.getFileName(), job -> textOf(file), then);
    }

    void save(ScriptTab tab, Runnable then) {
        tab.file().ifPresentOrElse(file -> saveOver(file, tab, then), () -> saveAs(tab, then));
    }

    void saveAs(ScriptTab tab, Runnable then) {
        String name = tab.title().replaceFirst("(\\.cql)?$", ".cql");
        dialogs.files()
                .save("Save the script", name, ScriptTabs.FILES)
                .ifPresent(file -> write(tab, file.toAbsolutePath().normalize(), then));
    }

    /** Offers to reload a tab whose file something else has changed. */
    void lookAtDisk(ScriptTab tab) {
        tab.file()
                .ifPresent(file -> compare(file, tab, changed -> {
                    if (changed) {
                        workbench
                                .notices()
                                .show(Notice.warning(tab.title() + " has changed on disk.")
                                        .offering("Reload", () -> read(file, text -> tab.reload(file, text))));
                    }
                }));
    }

    private void saveOver(Path file, ScriptTab tab, Runnable then) {
        Runnable overwrite = () -> write(tab, file, then);
        compare(file, tab, changed -> {
            if (changed) {
                dialogs.askAboutChangedFile(file, () -> saveAs(tab, then), overwrite);
            } else {
                overwrite.run();
            }
        });
    }

    /** Tells whether the file holds something else than the tab last read or wrote. */
    private void compare(Path file, ScriptTab tab, Consumer<Boolean> then) {
        String known = tab.savedText();
        workbench
                .background()
                .run(
                        "Looking at " + file.getFileName(),
                        job -> Files.exists(file) && !textOf(file).equals(known),
                        then,
                        unreadable -> then.accept(true));
    }

    private void write(ScriptTab tab, Path file, Runnable then) {
        String text = tab.fileText();
        workbench.write(file, job -> text.getBytes(UTF_8), () -> {
            tab.savedAs(file, text);
            then.run();
        });
    }

    private static String textOf(Path file) {
        if (file.toFile().length() > ScriptTabs.LARGEST.bytes()) {
            throw new StorageException(file + " is too large for the editor, which opens up to " + ScriptTabs.LARGEST
                    + ". Run it with a SOURCE command instead.");
        }
        return ScriptFiles.read(file);
    }
}
