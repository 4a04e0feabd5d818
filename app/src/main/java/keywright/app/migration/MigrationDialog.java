package keywright.app.migration;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import keywright.advice.migration.Migration;
import keywright.advice.migration.MigrationStep;
import keywright.advice.migration.MigrationStep.Stage;
import keywright.advice.migration.code.GeneratedFile;
import keywright.advice.migration.file.MigrationPackage;
import keywright.app.editor.CqlViewer;
import keywright.app.ui.Background;
import keywright.app.ui.ClipboardText;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FileChoosers;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Names;
import keywright.workspace.OutputGuard;

/** Shows a migration as a script, and the rest of its package in further tabs, to copy or to save. */
public final class MigrationDialog {
    private final Dialogs dialogs;
    private final Background background;
    private final OutputGuard guard;
    private final MigrationPackage contents;
    private final Migration migration;
    private final TabPane tabs = new TabPane();
    private final Dialog<ButtonType> dialog;
    private final CqlViewer viewer;
    private final CheckBox destructive = new CheckBox("Include the statements that destroy data");
    private final Label status = Labels.paragraph("", "muted");

    /** The introduction says what was compared with what. */
    public MigrationDialog(
            Dialogs dialogs,
            Background background,
            OutputGuard guard,
            String title,
            MigrationPackage contents,
            String introduction) {
        this.dialogs = dialogs;
        this.background = background;
        this.guard = guard;
        this.contents = contents;
        migration = contents.migration();
        dialog = dialogs.dialog(title);
        HelpTopic.MIGRATION.attachTo(dialog.getDialogPane());
        viewer = new CqlViewer("The migration as CQL", background);
        viewer.root().getStyleClass().add("script");
        Node shown = contents.replacements().isEmpty() ? viewer.root() : withFiles();
        VBox.setVgrow(shown, Priority.ALWAYS);
        destructive.setDisable(migration.in(Stage.DESTRUCTIVE).isEmpty());
        destructive.setOnAction(event -> showScript());
        VBox content = new VBox(Labels.paragraph(introduction), shown, destructive, status);
        content.getStyleClass().add("parts");
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getStyleClass().add("migration");
        Theme.style(dialog.getDialogPane(), MigrationDialog.class, "migration.css");
        dialog.setOnHidden(event -> viewer.close());
        addStayingButton("Copy", this::copy);
        addStayingButton("Save…", this::save);
        if (!contents.replacements().isEmpty()) {
            addStayingButton("Save the package…", this::savePackage);
        }
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
    }

    private Node withFiles() {
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getTabs().add(new Tab("Steps", viewer.root()));
        for (MigrationPackage.Replacement replacement : contents.replacements()) {
            String table = contents.replacements().size() == 1
                    ? ""
                    : ": " + replacement.change().after().name().text();
            tabs.getTabs().add(new Tab("Before and after" + table, new FigureTable(replacement.figures())));
            for (GeneratedFile file : replacement.files()) {
                TextArea text = new TextArea(file.text());
                text.setEditable(false);
                text.setAccessibleText(file.name());
                text.getStyleClass().add("mono");
                tabs.getTabs().add(new Tab(file.title() + table, text));
            }
        }
        return tabs;
    }

    /** Adds a button that closes the dialog, and hands over the steps that are not commented out, if there are any. */
    public MigrationDialog withButton(String label, Consumer<List<MigrationStep>> effect) {
        Node button = addButton(label, ButtonData.APPLY);
        button.disableProperty()
                .bind(destructive
                        .selectedProperty()
                        .map(chosen -> migration.runnable(chosen).isEmpty()));
        button.addEventHandler(
                ActionEvent.ACTION, event -> effect.accept(migration.runnable(destructive.isSelected())));
        return this;
    }

    public void show() {
        showScript();
        dialog.show();
    }

    private void addStayingButton(String label, Runnable effect) {
        Node button = addButton(label, ButtonData.LEFT);
        button.setDisable(migration.steps().isEmpty());
        button.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            effect.run();
        });
    }

    private Node addButton(String label, ButtonData place) {
        ButtonType type = new ButtonType(label, place);
        dialog.getDialogPane().getButtonTypes().add(type);
        Node button = dialog.getDialogPane().lookupButton(type);
        ButtonBar.setButtonUniformSize(button, false);
        return button;
    }

    private String script() {
        return migration.script(destructive.isSelected());
    }

    private void showScript() {
        viewer.show(script());
        int runnable = migration.runnable(destructive.isSelected()).size();
        status.setText(
                migration.steps().isEmpty()
                        ? ""
                        : "The script runs " + Amounts.count(runnable) + " of "
                                + Amounts.count(migration.steps().size(), "step")
                                + (runnable < migration.steps().size() ? ". The rest are comments." : "."));
    }

    private void copy() {
        Tab tab = tabs.getSelectionModel().getSelectedItem();
        if (tab != null && tab.getContent() instanceof TextArea file) {
            ClipboardText.put(file.getText());
            status.setText(file.getAccessibleText() + " is on the clipboard.");
        } else {
            ClipboardText.put(script());
            status.setText("The script is on the clipboard.");
        }
    }

    private void save() {
        byte[] script = script().getBytes(UTF_8);
        dialogs.files()
                .save("Save the migration", "migration.cql", FileChoosers.Kind.of("CQL script", "*.cql"))
                .ifPresent(file -> write(file, "Saved as " + file + ".", () -> guard.write(file, script)));
    }

    /** Into a new folder, since a chooser of folders does not warn of the files that are there. */
    private void savePackage() {
        boolean mayDestroy = destructive.isSelected();
        dialogs.files().folder("Choose where to put the package").ifPresent(parent -> {
            Path folder = parent.resolve(Names.free("migration", name -> Files.exists(parent.resolve(name.text())))
                    .text());
            write(folder, "Saved in " + folder + ".", () -> contents.writeInto(folder, mayDestroy, guard));
        });
    }

    private void write(Path path, String success, Runnable writing) {
        background.run(
                "Writing " + path.getFileName(),
                job -> {
                    writing.run();
                    return success;
                },
                status::setText,
                failure -> status.setText("It was not saved. " + failure.getMessage()));
    }
}
