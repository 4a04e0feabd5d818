package keywright.app.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.control.TabPane;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FileChoosers.Kind;
import keywright.app.ui.Notice.Offer;
import keywright.app.ui.Signal;
import keywright.app.ui.Workbench;
import keywright.language.cql.NameResolver;
import keywright.storage.ByteSize;

/** The open scripts. There is always at least one, though the first is built only when it is needed. */
public final class ScriptTabs {
    public static final Kind FILES = Kind.of("CQL scripts", "*.cql");

    /** The longest script that a tab holds. */
    public static final ByteSize LARGEST = ByteSize.megabytes(20);

    private final Workbench workbench;
    private final Dialogs dialogs;
    private final ScriptStorage storage;
    private final Supplier<NameResolver> scope;
    private final TabPane tabs = new TabPane();
    private final Runnable openFirst;
    private boolean hasBegun;
    private final Signal<ScriptTab> caretMoves = new Signal<>();

    ScriptTabs(Workbench workbench, Dialogs dialogs, Supplier<NameResolver> scope, Runnable openFirst) {
        this.openFirst = openFirst;
        this.workbench = workbench;
        this.dialogs = dialogs;
        this.scope = scope;
        storage = new ScriptStorage(workbench, dialogs);

        tabs.getSelectionModel().selectedItemProperty().subscribe((before, tab) -> {
            if (tab instanceof ScriptTab script) {
                script.recheck();
                caretMoves.send(script);
            }
        });
    }

    /** Opens the first script, unless that has been done. */
    public void begin() {
        if (!hasBegun) {
            hasBegun = true;
            openFirst.run();
        }
    }

    boolean hasBegun() {
        return hasBegun;
    }

    /** Opens a file in a tab of its own, or brings its tab to the front. */
    public void open(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        all().stream()
                .filter(tab -> tab.file().equals(Optional.of(whole)))
                .findFirst()
                .ifPresentOrElse(tabs.getSelectionModel()::select, () -> read(whole, tab -> {}));
    }

    /** Opens a tab with this text, which has no file. */
    public void open(String title, String text) {
        add(title, text);
        dropUnusedTab();
    }

    /** What it takes to bring the tabs back as they are. */
    public List<Draft> drafts() {
        return all().stream().flatMap(tab -> tab.draft().stream()).toList();
    }

    public void restore(Draft draft) {
        begin();
        Consumer<ScriptTab> retype = tab -> Optional.ofNullable(draft.text()).ifPresent(tab.area()::change);
        if (draft.file() != null && Files.exists(draft.file())) {
            read(draft.file(), retype);
        } else if (draft.text() != null) {
            retype.accept(all().stream()
                    .filter(tab ->
                            tab.title().equals(draft.title()) && tab.draft().isEmpty())
                    .findFirst()
                    .orElseGet(() -> add(draft.title(), "")));
        }
    }

    /** Asks what to do with each file's unsaved changes, and then goes on, unless the user cancels. */
    public void settleFiles(Runnable then) {
        all().stream()
                .filter(tab -> tab.file().isPresent() && tab.isModified())
                .findFirst()
                .ifPresentOrElse(tab -> close(tab, () -> settleFiles(then)), then);
    }

    /** Saves the script in front, if it is a file's and has changed. */
    public void saveCurrentFile() {
        if (hasBegun && current().file().isPresent() && current().isModified()) {
            saveCurrent();
        }
    }

    /** Offers to reload each script whose file something else has changed. */
    public void lookAtDisk() {
        all().forEach(storage::lookAtDisk);
    }

    TabPane root() {
        return tabs;
    }

    /** Tells whenever the caret may be in another statement than before: it has moved, or the text or the tab has changed. */
    Signal<ScriptTab> caretMoves() {
        return caretMoves;
    }

    ScriptTab current() {
        begin();
        return (ScriptTab) tabs.getSelectionModel().getSelectedItem();
    }

    List<ScriptTab> all() {
        return tabs.getTabs().stream().map(ScriptTab.class::cast).toList();
    }

    /** Whether there is nothing but the empty tab that the editor began with. */
    boolean isUnused() {
        return tabs.getTabs().size() == 1 && current().isBlank();
    }

    /** Gives new text to a tab that has no file, unless the user has typed in it. */
    void updateIfUntouched(String title, String text) {
        all().stream()
                .filter(tab -> tab.title().equals(title) && tab.file().isEmpty() && !tab.isModified())
                .forEach(tab -> tab.area().reload(text));
    }

    void addEmpty() {
        begin();
        String title = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "Script " + number)
                .filter(name -> all().stream().noneMatch(tab -> tab.title().equals(name)))
                .findFirst()
                .orElseThrow();
        add(title, "").area().requestFocus();
    }

    void chooseAndOpen() {
        dialogs.files().open("Open a script", FILES).ifPresent(this::open);
    }

    void saveCurrent() {
        storage.save(current(), () -> {});
    }

    void saveCurrentAs() {
        storage.saveAs(current(), () -> {});
    }

    /** Closes a tab, after asking about what was typed in it, and then goes on. */
    void close(ScriptTab tab, Runnable then) {
        Runnable remove = () -> {
            if (tabs.getTabs().size() == 1) {
                addEmpty();
            }
            tabs.getTabs().remove(tab);
            tab.close();
            then.run();
        };
        if (tab.draft().map(Draft::text).isEmpty()) {
            remove.run();
        } else {
            dialogs.ask(
                    "Save " + tab.title() + "?",
                    "The script has changes that are not saved.",
                    List.of(new Offer("Save", () -> storage.save(tab, remove)), new Offer("Don't save", remove)));
        }
    }

    private ScriptTab add(String title, String text) {
        begin();
        ScriptTab tab = new ScriptTab(title, text, workbench, dialogs, scope);
        tab.area().onTextChange(change -> caretMoves.send(tab));
        tab.area().caretPositionProperty().subscribe((before, after) -> caretMoves.send(tab));
        tab.setOnCloseRequest(event -> {
            event.consume();
            close(tab, () -> {});
        });
        tabs.getTabs().add(tab);
        tabs.getSelectionModel().select(tab);
        return tab;
    }

    /** The empty tab that the editor began with gives way to the first script that is opened. */
    private void dropUnusedTab() {
        ScriptTab first = all().get(0);
        if (tabs.getTabs().size() == 2 && first.isBlank()) {
            close(first, () -> {});
        }
    }

    private void read(Path file, Consumer<ScriptTab> then) {
        storage.read(file, text -> {
            ScriptTab tab = add(file.getFileName().toString(), text);
            tab.savedAs(file, text);
            then.accept(tab);
            dropUnusedTab();
        });
    }
}
