package keywright.app.window;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import keywright.app.manual.ManualWindow;
import keywright.app.ui.Action;
import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.app.ui.FileChoosers;
import keywright.app.ui.HelpTopic;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notices;
import keywright.app.ui.Theme;
import keywright.icons.AppIcon;
import keywright.workspace.Resources;
import org.jspecify.annotations.Nullable;

/** The window: menus over the open project or the start screen, with command search on top and the status bar below. */
final class MainWindow {
    private static final double FIRST_WIDTH = 1600;
    private static final double FIRST_HEIGHT = 1000;
    private static final double LEAST_WIDTH = 1024;
    private static final double LEAST_HEIGHT = 600;

    private final Stage stage;
    private final Services services;
    private final Projects projects;
    private final BorderPane body = new BorderPane();
    private final NoticeStack notices = new NoticeStack();
    private final CommandSearch search = new CommandSearch();
    private final StatusLine status;
    private final List<Action> actions = new ArrayList<>();

    MainWindow(Stage stage, UserFolder folder, FileChoosers choosers, Resources resources) {
        this.stage = stage;
        Notices news = new Notices();
        news.subscribe(notices::show);
        news.subscribeToWithdrawals(notices::remove);
        Background background = new Background(resources.workers(), Platform::runLater, news);
        services = new Services(background, news, new Dialogs(stage, choosers), folder, new Preferences(folder));
        projects = new Projects(services, new WorkspaceOpener(resources, new Recovery(folder)));
        status = new StatusLine(background, resources.clock(), notices);
        services.dialogs().manualRequests().subscribe(new ManualWindow(stage, background)::show);
        body.setBottom(status);
        projects.current().subscribe((before, project) -> present(project));
        stage.titleProperty()
                .bind(projects.current()
                        .flatMap(open -> open.map(OpenProject::nameProperty).orElse(null))
                        .map(name -> name + " – Keywright")
                        .orElse("Keywright"));
        stage.setScene(scene());
        place();
        AppIcon.pngs().forEach(png -> stage.getIcons().add(new Image(png.toExternalForm())));
    }

    /** Starts to open a file. Without one, or if it cannot be opened, shows the start screen. */
    void begin(@Nullable Path file) {
        if (file != null) {
            projects.open(file);
        }
        services.background().afterCurrentJobs(() -> {
            if (projects.current().getValue().isEmpty()) {
                showStartScreen();
            }
            projects.offerRecovery();
        });
    }

    /** Shows the window. The listener runs once it is gone again, and its project's files are free. */
    void show(Runnable whenClosed) {
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        stage.setOnHiding(event -> close(whenClosed));
        stage.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                projects.lookAtDisk();
            }
        });
        stage.show();
    }

    /** Draws the window to an image each time its work in hand has ended, until there is no more. */
    void drawUnseenUntilIdle(Runnable then) {
        services.background()
                .afterCurrentJobs(() -> Platform.runLater(() -> {
                    try {
                        stage.getScene().snapshot(null);
                    } finally {
                        if (services.background().jobs().isEmpty()) {
                            then.run();
                        } else {
                            drawUnseenUntilIdle(then);
                        }
                    }
                }));
    }

    Projects projects() {
        return projects;
    }

    Services services() {
        return services;
    }

    private Scene scene() {
        StackPane root = new StackPane(body, search);
        root.getStyleClass().add("window");
        Theme.style(root, MainWindow.class, "window.css");
        root.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(this::takeFiles);
        stage.addEventFilter(KeyEvent.KEY_RELEASED, this::keepMenuOpen);
        Scene scene = new Scene(root);
        services.preferences().theme().applyTo(scene);
        return scene;
    }

    /** JavaFX would shut the menu that Alt and a letter have opened, if Alt is let go first. */
    private void keepMenuOpen(KeyEvent release) {
        if (release.getCode() == KeyCode.ALT && body.getTop() instanceof Header header && header.hasOpenMenu()) {
            release.consume();
        }
    }

    /** In the middle of the screen, at the size it had last time if that fits. */
    private void place() {
        Preferences preferences = services.preferences();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(LEAST_WIDTH);
        stage.setMinHeight(LEAST_HEIGHT);
        stage.setWidth(Math.min(preferences.pixels("width", FIRST_WIDTH), screen.getWidth()));
        stage.setHeight(Math.min(preferences.pixels("height", FIRST_HEIGHT), screen.getHeight()));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.setMaximized(preferences.flag("maximized", false));
    }

    /** A dialog must not open until the drag has ended. */
    private void takeFiles(DragEvent drop) {
        List<Path> files =
                drop.getDragboard().getFiles().stream().map(File::toPath).toList();
        drop.setDropCompleted(!files.isEmpty());
        if (!files.isEmpty()) {
            Platform.runLater(() -> projects.take(files));
        }
    }

    private void present(Optional<OpenProject> open) {
        notices.clear();
        search.forget();
        open.ifPresentOrElse(
                project -> {
                    showHeader(open);
                    body.setCenter(project.root());
                },
                this::showStartScreen);
        status.follow(open);
    }

    private void showStartScreen() {
        showHeader(Optional.empty());
        body.setCenter(new StartScreen(projects, services.preferences().recentProjects(), services.dialogs()));
    }

    private void showHeader(Optional<OpenProject> open) {
        Action find = Action.of(MenuSection.VIEW_SEARCH, "Find or run anything", () -> search(open))
                .withShortcut("Shortcut+K");
        Header header = new Header(find, open);
        body.setTop(header);
        open.ifPresentOrElse(
                project -> project.views().currentProperty().subscribe(view -> header.offer(gatherActions(find, open))),
                () -> header.offer(gatherActions(find, open)));
    }

    private List<Action> gatherActions(Action find, Optional<OpenProject> open) {
        actions.clear();
        actions.addAll(projects.actions());
        open.ifPresent(project -> actions.addAll(project.actions()));
        actions.add(find);
        actions.add(Action.of(MenuSection.VIEW_THEME, "Switch light and dark", this::switchTheme)
                .withShortcut("Shortcut+Shift+L"));
        actions.add(Action.of(MenuSection.FILE_QUIT, "Quit", this::quit).withShortcut("Shortcut+Q"));
        HelpTopic topic = open.map(
                        project -> project.views().currentProperty().getValue().topic())
                .orElse(HelpTopic.OVERVIEW);
        actions.addAll(new Help(services, stage, topic, () -> actions).actions());
        return actions;
    }

    private void search(Optional<OpenProject> open) {
        List<CommandSearch.Entry> entries = new ArrayList<>();
        open.ifPresent(project -> entries.addAll(SearchEntries.of(project.workbench())));
        entries.addAll(SearchEntries.of(actions));
        search.open(entries);
    }

    private void switchTheme() {
        Preferences preferences = services.preferences();
        preferences.setTheme(preferences.theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK);
        preferences.theme().applyTo(stage.getScene());
        preferences.save();
    }

    private void quit() {
        projects.leave(stage::hide);
    }

    private void close(Runnable then) {
        Preferences preferences = services.preferences();
        preferences.setFlag("maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            preferences.setPixels("width", stage.getWidth());
            preferences.setPixels("height", stage.getHeight());
        }
        projects.close(() -> {
            preferences.save();
            then.run();
        });
    }
}
