package keywright.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import javafx.stage.Stage;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.MenuSection;
import keywright.storage.StorageException;

/** The Help menu. */
record Help(Services services, Stage stage, HelpTopic topicOfView, Supplier<List<Action>> allActions) {
    List<Action> actions() {
        Dialogs dialogs = services.dialogs();
        return List.of(
                Action.of(MenuSection.HELP, "Help on this pane", () -> dialogs.showHelp(stage.getScene(), topicOfView))
                        .withShortcut("F1"),
                Action.of(MenuSection.HELP, "Manual", () -> dialogs.showManual(HelpTopic.OVERVIEW.entry())),
                Action.of(MenuSection.HELP, "Tutorial", () -> dialogs.showManual(HelpTopic.TUTORIAL.entry())),
                Action.of(MenuSection.HELP, "Keyboard shortcuts", this::showShortcuts),
                Action.of(MenuSection.HELP_ABOUT, "Show the log", this::showLog),
                Action.of(MenuSection.HELP_ABOUT, "About Keywright", () -> AboutDialog.show(dialogs)));
    }

    private void showShortcuts() {
        String table = allActions.get().stream()
                .filter(action -> action.shortcut() != null)
                .sorted(Comparator.comparing(Action::section))
                .map(action -> "%-20s %s"
                        .formatted(action.shortcutText(), action.label().getValue()))
                .collect(joining("\n"));
        services.dialogs().showText("Keyboard shortcuts", table);
    }

    private void showLog() {
        Path log = services.folder().log();
        services.background()
                .run(
                        "Reading the log",
                        job -> read(log),
                        text -> services.dialogs().showText("Log", log + "\n\n" + text));
    }

    private static String read(Path log) {
        try {
            return log.toFile().length() == 0 ? "Nothing has gone wrong." : new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw StorageException.reading(log, e);
        }
    }
}
