package keywright.app.canvas;

import java.util.List;
import java.util.function.Function;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import keywright.app.properties.TypeMenu;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.language.types.CqlType;

/**
 * All the types, in a tray beside the palette that is open while it has the focus. It lies in the window's own scene,
 * and not in a popup, so that a drag can start in it and go on after it has shut.
 */
final class TypeTray implements AutoCloseable {
    private static final double GAP = 12;

    private final VBox content = new VBox();
    private final ScrollPane tray = new ScrollPane(content);
    private final Function<CqlType, Button> chips;

    TypeTray(Function<CqlType, Button> chips) {
        this.chips = chips;
        tray.getStyleClass().addAll("palette", "type-tray");
        tray.setManaged(false);
        tray.setFitToWidth(true);
        Theme.style(tray, TypeTray.class, "palette.css");
        content.getStyleClass().add("groups");
        tray.focusWithinProperty().subscribe((before, focused) -> tray.setVisible(focused));
    }

    void open(List<TypeMenu.Group> groups, Button opener) {
        content.getChildren().clear();
        for (TypeMenu.Group group : groups) {
            FlowPane types = new FlowPane(group.types().stream().map(chips).toArray(Node[]::new));
            content.getChildren().addAll(Labels.section(group.title()), types);
        }
        tray.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                opener.requestFocus();
            }
        });
        Pane window = (Pane) opener.getScene().getRoot();
        if (tray.getParent() == null) {
            window.getChildren().add(tray);
        }
        tray.setVisible(true);
        placeBeside(opener.localToScene(opener.getLayoutBounds()), window.getHeight());
        content.lookup(".chip").requestFocus();
    }

    @Override
    public void close() {
        if (tray.getParent() instanceof Pane window) {
            window.getChildren().remove(tray);
        }
    }

    private void placeBeside(Bounds opener, double windowHeight) {
        tray.applyCss();
        double width = tray.prefWidth(-1);
        Insets edge = tray.getInsets();
        double wanted = content.prefHeight(width - edge.getLeft() - edge.getRight()) + edge.getTop() + edge.getBottom();
        double height = Math.min(Math.ceil(wanted), windowHeight - 2 * GAP);
        tray.resizeRelocate(opener.getMaxX() + GAP, Math.max(GAP, opener.getMaxY() - height), width, height);
    }
}
