package keywright.app.window;

import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import keywright.app.ui.FileChoosers;
import keywright.app.ui.Job;
import keywright.app.ui.Workbench;
import keywright.design.project.Project;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.text.importer.EditedSchemaReader;
import keywright.text.source.syntax.SourceExpression.Kind;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.service.query.NodeQuery;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;

/**
 * The base of tests that drive the whole window with mouse and keys. Each test has a window and a configuration folder
 * of its own, and fails if Keywright logs a failure or JavaFX warns about CSS.
 *
 * <p>Background work rebuilds and moves nodes as it ends, so whatever finds a node or a text here also waits until the
 * window is idle.
 */
public abstract class WindowTest extends QuickRobot {
    /** A folder for the test's files. */
    @TempDir
    protected Path folder;

    @TempDir
    private Path configuration;

    private final Queue<Path> chosenFiles = new ConcurrentLinkedQueue<>();
    private final Complaints complaints = new Complaints();
    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final Resources resources = new Resources(InstantSource.system(), workers);
    private volatile Path choosersFolder;
    private int openWindows;
    private long jobChanges;
    private Stage stage;
    private MainWindow window;

    @BeforeEach
    final void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Logger.getLogger("").addHandler(complaints);
        startWithEditor(true);
    }

    /** Most tests want the editor open, as a user left it. A new user finds it folded. */
    protected final void startWithEditor(boolean open) {
        Preferences preferences = new Preferences(new UserFolder(configuration));
        preferences.setFlag(Dock.Place.EDITOR + ".shown", open);
        preferences.save();
    }

    @AfterEach
    final void stopWindow() throws InterruptedException {
        release(new KeyCode[0]);
        release(new MouseButton[0]);
        closeWindow();
        workers.shutdown();
        assertThat(workers.awaitTermination(PATIENCE_SECONDS, SECONDS)).isTrue();
        Logger.getLogger("").removeHandler(complaints);
        assertThat(complaints.texts).isEmpty();
    }

    /** Opens the window on a project that has no file, and waits until it is idle. */
    protected final void open(Project project) {
        start(() -> window.projects()
                .show(new OpenedWorkspace(Workspace.untitled(project, resources), "Untitled", shown -> {})));
    }

    /** Opens the window on a project with the schema that a script defines. */
    protected final void open(String schema) {
        open(projectOf(schema));
    }

    /** A project with the schema that a script defines, and no model. */
    protected static Project projectOf(String schema) {
        return Project.EMPTY.withSchema(EditedSchemaReader.of(Schema.EMPTY, schema, new Ids(0)));
    }

    /** Opens the window as {@code keywright FILE} does, or as {@code keywright} for null, and waits until it is idle. */
    protected final void launch(Path file) {
        start(() -> window.begin(file));
    }

    /** Closes the window without asking about unsaved work, and waits until its files are free. */
    protected final void closeWindow() {
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        poll("the window to close", () -> openWindows == 0);
    }

    /** The configuration folder, which lasts from one window of a test to the next. */
    protected final Path configuration() {
        return configuration;
    }

    private void start(Runnable beginning) {
        interact(() -> {
            stage = new Stage();
            window = new MainWindow(stage, new UserFolder(configuration), new Answers(), resources);
            Thread.currentThread()
                    .setUncaughtExceptionHandler(
                            (thread, failure) -> window.services().notices().failed(failure));
            window.services().background().jobs().subscribe(() -> jobChanges++);
            beginning.run();
            stage.setX(0);
            stage.setY(0);
            openWindows++;
            window.show(() -> openWindows--);
        });
        targetWindow(stage);
        awaitIdle();
    }

    final MainWindow window() {
        return window;
    }

    protected final Stage stage() {
        return stage;
    }

    /** To be used on the JavaFX thread: see {@link #interact} and {@link #read}. */
    protected final Workbench workbench() {
        return window.projects().current().getValue().orElseThrow().workbench();
    }

    protected final Project project() {
        return read(() -> workbench().project());
    }

    /** Gives the answer of the next file chooser. One that has no answer is cancelled. */
    protected final void willChoose(Path file) {
        chosenFiles.add(file);
    }

    /** Where the file choosers were last told to start. */
    protected final Path choosersFolder() {
        return choosersFolder;
    }

    /** Runs an action by its label, through command search. */
    protected final void command(String label) {
        push(KeyCode.SHORTCUT, KeyCode.K);
        interact(() ->
                lookup(".command-search .text-field").queryTextInputControl().setText(label));
        push(KeyCode.ENTER);
    }

    /** Puts a script in the editor's front tab, in place of what it holds, and leaves the focus at its end. */
    protected final void script(String cql) {
        CodeArea area = scriptArea();
        clickOn(area);
        interact(() -> area.replaceText(cql));
    }

    /** Runs a whole script in the editor, and waits until the window has caught up. */
    protected final void run(String cql) {
        script(cql);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.ENTER);
        awaitIdle();
    }

    protected final String scriptText() {
        return read(() -> scriptArea().getText());
    }

    protected final CodeArea scriptArea() {
        return read(() -> lookup("#scripts .code-area").queryAs(CodeArea.class));
    }

    @Override
    public final FxRobot clickOn(String query, Motion motion, MouseButton... buttons) {
        return clickOn(node(query), motion, buttons);
    }

    @Override
    public final FxRobot doubleClickOn(String query, Motion motion, MouseButton... buttons) {
        return doubleClickOn(node(query), motion, buttons);
    }

    /** Presses a button of the dialog that is open or about to open, and turns back to the window. */
    protected final void answer(String button) {
        clickOn(node(() -> lookup(".dialog-pane .button")
                .match(found -> ((Labeled) found).getText().equals(button))));
        targetWindow(stage);
        awaitIdle();
    }

    /** Waits for a dialog, and sends the keys that follow to it. */
    protected final void awaitDialog() {
        Node pane = node(() -> lookup(".dialog-pane"));
        targetWindow(pane);
        await("the dialog to have the focus", () -> pane.getScene().getWindow().isFocused());
    }

    /** Waits until the nodes that a selector finds show a piece of text that is exactly this, and gives that piece. */
    protected final Node text(String selector, String text) {
        return awaitNode(() -> lookup(selector).queryAll().stream()
                .filter(WindowTest::isOnShow)
                .flatMap(WindowTest::textsIn)
                .filter(piece -> piece.getText().equals(text))
                .<Node>map(piece -> piece)
                .findFirst());
    }

    /** Waits for the first visible node that has this selector or label. */
    private Node node(String query) {
        return node(() -> lookup(query).match(NodeQueryUtils.isVisible()));
    }

    /** Waits until a query, made on the JavaFX thread, finds a node. */
    protected final Node node(Callable<NodeQuery> query) {
        return awaitNode(() -> query.call().tryQuery());
    }

    private Node awaitNode(Callable<Optional<Node>> search) {
        await("a node", () -> search.call().isPresent());
        return read(search).orElseThrow();
    }

    /** Waits until a condition, tested on the JavaFX thread, holds, and then until the window is idle. */
    protected final void await(String what, Callable<Boolean> condition) {
        poll(what, condition);
        awaitIdle();
    }

    /** Waits until the status bar shows a job, which is left running. */
    protected final void awaitJob(String title) {
        poll("the job " + title, () -> shownIn(".job").contains(title));
        awaitFrame();
    }

    private void poll(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, SECONDS, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError(
                    "Waited in vain for " + what + ". The window says: "
                            + read(() -> shownIn(".root")).replaceAll("\\s+", " "),
                    e);
        }
    }

    /** Waits for a whole frame without background work, since the end of a job or a layout may start another. */
    protected final void awaitIdle() {
        List<Job> jobs = window.services().background().jobs();
        Instant deadline = Instant.now().plusSeconds(PATIENCE_SECONDS);
        long before;
        do {
            assertThat(Instant.now()).as("the end of background work").isBefore(deadline);
            before = read(() -> jobChanges);
            poll("background work to end", jobs::isEmpty);
            awaitFrame();
        } while (read(() -> jobChanges) != before);
    }

    /** Waits until the nodes that a selector finds show this text. */
    protected final void awaitText(String selector, String text) {
        await("\"" + text + "\" in " + selector, () -> shownIn(selector).contains(text));
    }

    /** Waits until the nodes that a selector finds, of which there must be some, no longer show this text. */
    protected final void awaitNoText(String selector, String text) {
        await("\"" + text + "\" to leave " + selector, () -> !shownIn(selector).contains(text));
        assertThat(textIn(selector)).doesNotContain(text);
    }

    /**
     * All the visible text in the nodes that a selector finds, a line for each piece. It fails if the selector finds none,
     * so that a wrong selector cannot pass for text that is absent.
     */
    protected final String textIn(String selector) {
        awaitIdle();
        assertThat(lookup(selector).queryAll()).as(selector).isNotEmpty();
        return read(() -> shownIn(selector));
    }

    protected final void assertNothingShownIn(String selector) {
        awaitIdle();
        assertThat(read(() -> shownIn(selector))).as(selector).isEmpty();
    }

    private String shownIn(String selector) {
        return lookup(selector).queryAll().stream()
                .filter(WindowTest::isOnShow)
                .flatMap(WindowTest::textsIn)
                .map(piece -> piece.getText() + "\n")
                .collect(joining());
    }

    /** A view that is not on show stays in the scene. */
    private static boolean isOnShow(Node node) {
        return node.isVisible() && (node.getParent() == null || isOnShow(node.getParent()));
    }

    private static Stream<Text> textsIn(Node node) {
        if (node instanceof Text text && node.isVisible()) {
            return Stream.of(text);
        }
        return node instanceof Parent parent && node.isVisible()
                ? parent.getChildrenUnmodifiable().stream().flatMap(WindowTest::textsIn)
                : Stream.empty();
    }

    private final class Answers implements FileChoosers {
        @Override
        public void startIn(Path start) {
            choosersFolder = start;
        }

        @Override
        public Optional<Path> open(String title, Kind... kinds) {
            return Optional.ofNullable(chosenFiles.poll());
        }

        @Override
        public Optional<Path> folder(String title) {
            return Optional.ofNullable(chosenFiles.poll());
        }

        @Override
        public Optional<Path> save(String title, String suggestedName, Kind... kinds) {
            return Optional.ofNullable(chosenFiles.poll());
        }
    }

    private static final class Complaints extends Handler {
        private final List<String> texts = new CopyOnWriteArrayList<>();

        @Override
        public void publish(LogRecord entry) {
            boolean cssWarning = entry.getLevel().equals(Level.WARNING) && "javafx.css".equals(entry.getLoggerName());
            if (cssWarning || entry.getLevel().equals(Level.SEVERE)) {
                if (entry.getThrown() == null) {
                    entry.setThrown(new Throwable("Logged from here"));
                }
                texts.add(new SimpleFormatter().format(entry));
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
