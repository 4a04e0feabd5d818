package keywright.app.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.testfx.robot.BaseRobot;

/** Picks from menus, clicks, drags, types and answers dialogs at random. It never quits, and reaches no cluster. */
final class Monkey implements AutoCloseable {
    private static final Pattern LEADS_TO_A_CLUSTER = Pattern.compile("(?i).*(connect|which cluster).*");

    private static final List<String> WORDS =
            List.of("", "a", "total", "at", "\"Ünï\"", "0", "-1", "7", "1e99", "90d", "day(at)", "list<int>", "x int");

    private static final List<String> STATEMENTS = List.of(
            "SELECT * FROM shop.orders;",
            "SELECT * FROM shop.orders WHERE customer = ? LIMIT 3;",
            "SELECT customer, count(*) FROM shop.orders WHERE total > 2 GROUP BY customer ALLOW FILTERING;",
            "INSERT INTO shop.orders (customer, at, tags) VALUES ('c1', 5, {'a'}) USING TTL 9;",
            "DELETE FROM shop.orders WHERE customer = 'c2' AND at > 0;",
            "ALTER TABLE shop.orders DROP total;",
            "CREATE INDEX ON shop.orders (total);",
            "TRUNCATE shop.orders;",
            "DROP TABLE shop.orders;",
            "DESCRIBE SCHEMA;",
            "SELEKT 'open");

    private static final List<KeyCode> KEYS = List.of(
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.TAB,
            KeyCode.SPACE,
            KeyCode.DELETE,
            KeyCode.BACK_SPACE,
            KeyCode.F2,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.Z);

    private static final List<KeyCode> MODIFIERS = List.of(KeyCode.SHIFT, KeyCode.ALT, KeyCode.CONTROL);

    private final WindowTest test;
    private final BaseRobot robot;
    private final SplittableRandom random;
    private final List<Path> files;
    private final ListChangeListener<Window> guard = change -> {
        while (change.next()) {
            change.getAddedSubList().forEach(Monkey::shutIfOutOfBounds);
        }
    };

    /** The files are what it gives a file chooser. */
    Monkey(WindowTest test, SplittableRandom random, List<Path> files) {
        this.test = test;
        this.random = random;
        this.files = files;
        robot = test.robotContext().getBaseRobot();
        test.interact(() -> Window.getWindows().addListener(guard));
    }

    @Override
    public void close() {
        test.interact(() -> Window.getWindows().removeListener(guard));
    }

    private static void shutIfOutOfBounds(Window window) {
        if (window instanceof Stage dialog
                && LEADS_TO_A_CLUSTER.matcher(String.valueOf(dialog.getTitle())).matches()) {
            dialog.addEventFilter(InputEvent.ANY, InputEvent::consume);
            dialog.getScene().getRoot().setDisable(true);
            Platform.runLater(dialog::hide);
        } else if (window.getScene().lookup("#manual") != null) {
            Platform.runLater(window::hide); // It would stay in front, and take every later click.
        }
    }

    /** Does one thing, and seldom waits for the work that it starts. */
    void act() {
        int choice = random.nextInt(100);
        if (choice < 25) {
            later(() -> frontDialog().ifPresentOrElse(this::answer, this::pickFromMenu));
        } else if (choice < 55) {
            click();
        } else if (choice < 70) {
            drag();
        } else if (choice < 85) {
            pressKey();
        } else if (choice < 95) {
            later(this::type);
        } else {
            test.awaitIdle();
        }
    }

    /** As an event of its own, so that what it throws is logged as a user's would be. */
    private void later(Runnable step) {
        Platform.runLater(step);
        catchUp();
    }

    private void catchUp() {
        test.read(() -> true);
    }

    private void pickFromMenu() {
        MenuBar bar = (MenuBar) test.stage().getScene().lookup(".menu-bar");
        List<MenuItem> items = bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                // The examples are large enough to slow every step after them.
                .filter(item -> !"Examples".equals(item.getText()))
                .flatMap(item -> item instanceof Menu submenu ? submenu.getItems().stream() : Stream.of(item))
                .filter(item -> item.getOnAction() != null && !item.isDisable())
                .filter(item -> !item.getText().equals("Quit"))
                .toList();
        MenuItem item = oneOf(items);
        if (item.getText().matches("(Open|Import|Add data|Export|Save|Migration from another).*…")) {
            test.willChoose(oneOf(files));
        }
        item.fire();
    }

    private void answer(DialogPane dialog) {
        ((Button) dialog.lookupButton(oneOf(dialog.getButtonTypes()))).fire();
    }

    private void type() {
        Node focused = front().getScene().getFocusOwner();
        if (focused instanceof TextInputControl field && field.isEditable()) {
            field.setText(oneOf(WORDS));
        } else if (front().getScene().lookup("#scripts .code-area") instanceof CodeArea area) {
            area.requestFocus();
            area.appendText("\n" + oneOf(STATEMENTS));
        }
    }

    private void click() {
        MouseButton button = random.nextInt(6) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY;
        robot.moveMouse(somewhere(".root"));
        for (int times = random.nextInt(5) == 0 ? 2 : 1; times > 0; times--) {
            robot.pressMouse(button);
            robot.releaseMouse(button);
        }
        catchUp();
    }

    private void drag() {
        Point2D from = somewhere(oneOf(List.of(".diagram", ".diagram", ".palette", ".root")));
        Point2D to = somewhere(".diagram");
        robot.moveMouse(from);
        robot.pressMouse(MouseButton.PRIMARY);
        robot.moveMouse(from.midpoint(to));
        robot.moveMouse(to);
        catchUp();
        if (random.nextInt(4) == 0) {
            pressKey();
        }
        robot.releaseMouse(MouseButton.PRIMARY);
        catchUp();
    }

    private void pressKey() {
        List<KeyCode> keys = random.nextInt(3) == 0 ? List.of(oneOf(MODIFIERS), oneOf(KEYS)) : List.of(oneOf(KEYS));
        keys.forEach(robot::pressKeyboard);
        keys.forEach(robot::releaseKeyboard);
        catchUp();
    }

    /** The middle of some text or button of the front window, within the given part if it has that. */
    private Point2D somewhere(String part) {
        return test.read(() -> {
            Window window = front();
            Node within = Optional.ofNullable(window.getScene().lookup(part))
                    .orElse(window.getScene().getRoot());
            List<Point2D> points = targetsIn(within)
                    .map(node -> node.localToScreen(node.getBoundsInLocal()))
                    .map(Monkey::middleOf)
                    .filter(point -> contains(window, point))
                    .toList();
            return points.isEmpty() ? new Point2D(window.getX(), window.getY()) : oneOf(points);
        });
    }

    /** The menu bar is left to {@link #pickFromMenu}, which knows what to leave alone. */
    private static Stream<Node> targetsIn(Node node) {
        if (!node.isVisible() || node instanceof Header) {
            return Stream.empty();
        }
        if (node instanceof Text || node instanceof ButtonBase || node instanceof TextInputControl) {
            return Stream.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(Monkey::targetsIn)
                : Stream.empty();
    }

    private static Point2D middleOf(Bounds bounds) {
        return new Point2D(Math.rint(bounds.getCenterX()), Math.rint(bounds.getCenterY()));
    }

    private static boolean contains(Window window, Point2D point) {
        Point2D inside = point.subtract(window.getX(), window.getY());
        return window.getScene().getRoot().getLayoutBounds().contains(inside);
    }

    private static Optional<DialogPane> frontDialog() {
        return Window.getWindows().stream()
                .map(window -> window.getScene().getRoot())
                .filter(DialogPane.class::isInstance)
                .map(DialogPane.class::cast)
                .reduce((behind, before) -> before);
    }

    private static Window front() {
        List<Window> windows = Window.getWindows();
        return windows.get(windows.size() - 1);
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
