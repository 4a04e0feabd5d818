package keywright.app.canvas;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import keywright.app.ui.Item;
import keywright.app.window.WindowTest;
import keywright.design.edits.KeyZone;
import keywright.language.schema.Column;
import keywright.language.schema.Table;

/** A window on a small schema, and ways to point at what the canvas shows. */
abstract class CanvasDriver extends WindowTest {
    static final String SHOP = """
            CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
            CREATE TABLE shop.orders (customer text, at timestamp, total int, tags set<text>, PRIMARY KEY (customer, at));
            CREATE TABLE shop.stock (sku text PRIMARY KEY, amount int);
            """;

    /** The middle of the first text on the canvas that starts so, on the screen. */
    final Point2D at(String text) {
        awaitIdle();
        return read(() -> lookup(".diagram")
                .lookup((Node node) ->
                        node instanceof Text shown && shown.getText().startsWith(text))
                .queryAll()
                .stream()
                .map(CanvasDriver::middleOf)
                .min(Comparator.comparingDouble(Point2D::getX).thenComparingDouble(Point2D::getY))
                .orElseThrow(() -> new AssertionError("The canvas does not show " + text)));
    }

    final Point2D inPalette(String title) {
        awaitIdle();
        return read(() -> middleOf(lookup(".palette").lookup(title).query()));
    }

    /** A point on the screen, so far from the canvas's top left corner. */
    final Point2D onCanvas(double x, double y) {
        return read(() -> lookup(".diagram").query().localToScreen(x, y));
    }

    /** Presses at one point and moves to another, with the button still down. */
    final void carry(Point2D from, Point2D to) {
        jumpTo(from).press(MouseButton.PRIMARY);
        jumpTo(from.midpoint(to));
        jumpTo(to);
    }

    final void letGo() {
        release(MouseButton.PRIMARY);
        awaitIdle();
    }

    final void dragAndDrop(Point2D from, Point2D to) {
        carry(from, to);
        letGo();
    }

    /** Types into the name field that is open. */
    final void name(String text) {
        enter(text);
        push(KeyCode.ENTER);
    }

    final Table table(String name) {
        return project().schema().tables().stream()
                .filter(table -> table.name().text().equals(name))
                .findFirst()
                .orElseThrow();
    }

    final List<String> tableNames() {
        return project().schema().tables().stream().map(Table::qualifiedName).toList();
    }

    /** Such as {@code [customer] [at] [total]}. */
    final String zones(String name) {
        Table table = table(name);
        return Stream.of(KeyZone.values())
                .map(zone -> zone.columnsOf(table).stream()
                        .map(Column::name)
                        .toList()
                        .toString())
                .collect(joining(" "));
    }

    final List<Item> selected() {
        return read(() -> workbench().selection().items());
    }

    private static Point2D middleOf(Node node) {
        Bounds bounds = node.localToScreen(node.getBoundsInLocal());
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }
}
