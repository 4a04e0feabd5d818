package keywright.app.window;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import keywright.app.editor.ScriptTabs;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FileChoosers.Kind;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.design.examples.Example;
import keywright.storage.project.ProjectPaths;

/** What the window shows while no project is open: the three ways in, recent projects, and the examples. */
final class StartScreen extends ScrollPane {
    private static final int MOST_RECENT = 4;

    private final Projects projects;

    StartScreen(Projects projects, List<Path> recent, Dialogs dialogs) {
        this.projects = projects;
        Node brand = new Brand("Keywright", "Design Cassandra tables, and see how they will fare in production.");
        HBox.setHgrow(brand, Priority.ALWAYS);
        Node tutorial = Labels.link("Take the tutorial", () -> {
            projects.open(Example.CLOUD_AUDIT);
            dialogs.showManual(HelpTopic.TUTORIAL.entry());
        });
        Node manual = Labels.link("Read the manual", () -> dialogs.showManual(HelpTopic.OVERVIEW.entry()));
        VBox content = styled(
                new VBox(
                        styled(new HBox(brand, tutorial, manual), "start-head"),
                        styled(
                                new VBox(
                                        ways(),
                                        Labels.hint("Or drop a project, a folder or a file anywhere on this window.")),
                                "start-group"),
                        styled(new HBox(recents(recent), examples()), "start-columns")),
                "start-screen");
        setContent(new StackPane(content));
        setFitToWidth(true);
        setFitToHeight(true);
        Theme.style(this, StartScreen.class, "start.css");
    }

    private Node ways() {
        return styled(
                new HBox(
                        way(
                                "describe",
                                "Describe an application",
                                "Say what it stores, and how much. Keywright proposes tables, and forecasts their partitions.",
                                button("New project", projects::create)),
                        way(
                                "read",
                                "Open a repository or schema",
                                "Keywright finds the tables and the queries in CQL and source code, and checks each one.",
                                button("Repository…", () -> projects.chooseFolderAndOpen("Open a repository")),
                                button("CQL file…", () -> projects.chooseAndOpen("Open a schema", ScriptTabs.FILES))),
                        way(
                                "measure",
                                "Try a data file",
                                "Drag the columns of CSV, JSON or Parquet into a key, and see the partitions that they make.",
                                button("Data file…", () -> projects.chooseAndOpen("Open a data file", Kind.DATA)),
                                button(
                                        "Folder of parts…",
                                        () -> projects.chooseFolderAndOpen("Open a folder of part files")))),
                "start-columns");
    }

    /** The stylesheet draws the picture, so that a start need not load the icons' font. */
    private static Node way(String picture, String title, String text, Button... buttons) {
        Label heading = Labels.paragraph(title, "way-title");
        heading.setGraphic(styled(new StackPane(styled(new Region(), picture)), "way-picture"));
        Label explanation = Labels.paragraph(text, "muted");
        explanation.setMaxHeight(Double.MAX_VALUE);
        VBox.setVgrow(explanation, Priority.ALWAYS);
        buttons[0].getStyleClass().add(Styles.ACCENT);
        return styled(new VBox(heading, explanation, styled(new HBox(buttons), "way-buttons")), "way");
    }

    private Node recents(List<Path> recent) {
        VBox column = styled(new VBox(Labels.section("Your projects")), "recents");
        for (Path file : recent.subList(0, Math.min(MOST_RECENT, recent.size()))) {
            ProjectPaths paths = new ProjectPaths(file);
            Label folder = Labels.styled(paths.folder().toString(), "hint");
            folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            column.getChildren().add(entry(paths.name(), folder, () -> projects.open(file)));
        }
        if (recent.isEmpty()) {
            column.getChildren().add(Labels.hint("Those that you save are listed here."));
        }
        column.getChildren().add(Labels.link("Open a project…", projects::chooseAndOpen));
        return column;
    }

    private Node examples() {
        GridPane grid = styled(new GridPane(), "examples");
        for (Example example : Example.values()) {
            grid.addRow(
                    grid.getChildren().size() / 2,
                    entry(example.title(), Labels.hint(example.whatToTry()), () -> projects.open(example)));
        }
        return styled(new VBox(Labels.section("Examples"), grid), "start-group");
    }

    private static Node entry(String title, Label detail, Runnable effect) {
        return styled(new VBox(Labels.link(title, effect), detail), "start-entry");
    }

    private static Button button(String text, Runnable effect) {
        Button button = new Button(text);
        button.setOnAction(event -> effect.run());
        return button;
    }

    private static <N extends Node> N styled(N node, String styleClass) {
        node.getStyleClass().add(styleClass);
        return node;
    }
}
