package keywright.app.window;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import keywright.app.ui.Labels;
import keywright.design.examples.Example;
import keywright.storage.project.ProjectPaths;

/** What the window shows while no project is open: ways to begin, the examples, and recent projects. */
final class StartScreen extends ScrollPane {
    private static final double ICON_SIZE = 64;

    StartScreen(Projects projects, List<Path> recent, Image icon) {
        VBox begin = column("Begin");
        begin.getChildren()
                .addAll(
                        choice(
                                "New project",
                                Labels.hint("Describe an application, and design its tables."),
                                projects::create),
                        choice(
                                "Open…",
                                Labels.hint(
                                        "A project, a CQL schema, or a CSV or JSON file. You can also drop one here."),
                                projects::chooseAndOpen));
        TilePane examples = new TilePane();
        examples.getStyleClass().add("examples");
        for (Example example : Example.values()) {
            examples.getChildren()
                    .add(choice(example.title(), Labels.hint(example.whatToTry()), () -> projects.open(example)));
        }
        VBox recents = column("Recent projects");
        for (Path file : recent) {
            ProjectPaths paths = new ProjectPaths(file);
            Label folder = Labels.styled(paths.folder().toString(), "hint");
            folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            recents.getChildren().add(choice(paths.name(), folder, () -> projects.open(file)));
        }
        if (recent.isEmpty()) {
            recents.getChildren().add(Labels.hint("Projects that you save are listed here."));
        }
        VBox exampleColumn = column("Examples");
        exampleColumn.getChildren().add(examples);
        VBox own = new VBox(begin, recents);
        own.getStyleClass().add("own-work");
        HBox choices = new HBox(own, exampleColumn);
        choices.getStyleClass().add("choices");
        VBox content = new VBox(brand(icon), choices);
        content.getStyleClass().add("start-screen");
        content.setMinHeight(USE_PREF_SIZE);
        setContent(content);
        setFitToWidth(true);
        setFitToHeight(true);
    }

    private static Node brand(Image icon) {
        ImageView picture = new ImageView(icon);
        picture.setFitWidth(ICON_SIZE);
        picture.setPreserveRatio(true);
        VBox brand = new VBox(
                picture,
                Labels.styled("Keywright", "brand-name"),
                Labels.styled("Design Cassandra tables with the data behind them.", "muted"));
        brand.getStyleClass().add("brand");
        return brand;
    }

    private static VBox column(String title) {
        VBox column = new VBox(Labels.section(title));
        column.getStyleClass().add("choice-column");
        return column;
    }

    private static Button choice(String title, Label detail, Runnable effect) {
        VBox text = new VBox(Labels.paragraph(title, "strong"), detail);
        text.getStyleClass().add("choice-text");
        // A button asks its graphic for a height without giving a width, which wrapped text cannot answer.
        Button button = new Button("", new Group(text));
        button.getStyleClass().add("choice");
        button.setAccessibleText(title);
        button.setOnAction(event -> effect.run());
        return button;
    }
}
