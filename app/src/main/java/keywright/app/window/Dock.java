package keywright.app.window;

import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import keywright.app.ui.Action;
import keywright.app.ui.MenuSection;
import keywright.app.ui.WindowPane;
import org.controlsfx.control.MasterDetailPane;
import org.jspecify.annotations.Nullable;

/**
 * A pane at one side of another, which can be resized, or folded into a labelled strip. It is remembered as it was left.
 * A folded pane is not in the scene, so it is neither styled nor laid out, and it need not have been built.
 */
final class Dock extends BorderPane implements WindowPane {
    /** No pane opens wider or taller than this share of the room, whatever size the window had before. */
    private static final double LARGEST_SHARE = 0.7;

    /**
     * The panes that are docked, with the share of the room that each takes at first, its bounds in pixels, and
     * the pixels that it leaves to the pane beside it.
     */
    enum Place {
        NAVIGATOR("navigator", 1, Side.LEFT, 0.155, 215, 260, 720),
        INSPECTOR("inspector", 2, Side.RIGHT, 0.32, 360, 470, 380),
        EDITOR("editor", 3, Side.BOTTOM, 0.42, 300, 420, 120),
        SCHEMA("schema CQL", 4, Side.RIGHT, 0.36, 250, 460, 380),
        FINDINGS("findings", 5, Side.BOTTOM, 0.27, 200, 320, 120),
        ENTITIES("entities", 1, Side.LEFT, 0.14, 190, 240, 720),
        FACTS("facts", 2, Side.RIGHT, 0.32, 380, 470, 340),
        QUERY("query", 3, Side.BOTTOM, 0.5, 335, 480, 130),
        QUERY_FINDINGS("findings", 5, Side.RIGHT, 0.38, 360, 620, 480),
        QUESTIONS("questions", 5, Side.BOTTOM, 0.3, 215, 340, 120);

        private final String title;
        private final int digit;
        private final Side side;
        private final double share;
        private final double least;
        private final double most;
        private final double leftOver;

        Place(String title, int digit, Side side, double share, double least, double most, double leftOver) {
            this.title = title;
            this.digit = digit;
            this.side = side;
            this.share = share;
            this.least = least;
            this.most = most;
            this.leftOver = leftOver;
        }

        boolean startsOpen() {
            return this != EDITOR;
        }

        double firstSize(double room) {
            return Math.max(least, Math.min(most, share * room));
        }
    }

    private final Place place;
    private final Supplier<Node> docked;
    private final StackPane holder = new StackPane();
    private final Preferences preferences;
    private final MasterDetailPane split;
    private final Action toggle;
    private final Button handle;
    private Runnable onOpened = () -> {};
    private boolean placed;
    private double windowRoomWhenPlaced;
    private double sizeAtPress;
    private boolean hasGivenWay;
    private double wantedBeside;

    Dock(Place place, Node docked, Node main, Preferences preferences) {
        this(place, () -> docked, main, preferences);
    }

    /** The docked pane is asked for each time that it comes into view. */
    Dock(Place place, Supplier<Node> docked, Node main, Preferences preferences) {
        split = new MasterDetailPane(
                place.side,
                shrinkable(main),
                shrinkable(holder),
                preferences.flag(place + ".shown", place.startsOpen()));
        this.docked = docked;
        this.place = place;
        this.preferences = preferences;
        split.setAnimated(false);
        toggle = Action.of(MenuSection.VIEW_PANES, place.title, this::toggleOnRequest)
                .withLabel(openProperty().map(shown -> (shown ? "Hide " : "Show ") + place.title))
                .withShortcut("Shortcut+" + place.digit);
        handle = FoldButtons.handle(toggle, place.side);
        handle.visibleProperty().bind(openProperty());
        setCenter(shrinkable(split));
        getChildren().add(handle);
        openProperty().subscribe(open -> setStrip(open ? null : FoldButtons.strip(toggle, place.title, place.side)));
        sceneProperty().subscribe((left, entered) -> {
            if (entered != null && isOpen() && holder.getChildren().isEmpty()) {
                fill();
            }
        });
        split.dividerPositionProperty().subscribe(this::requestLayout);
        split.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> sizeAtPress = size());
        split.addEventFilter(MouseEvent.MOUSE_RELEASED, this::rememberDraggedSize);
        if (main instanceof Region region) {
            (place.side.isVertical() ? region.minWidthProperty() : region.minHeightProperty()).set(place.leftOver);
        }
    }

    /**
     * From now on, hides the docked pane whenever it would leave fewer pixels than these to the pane beside it, and shows it
     * again when there is room. Once the user has asked for it, it stays for as long as both panes fit at all.
     */
    void giveWayWhenCramped(double wantedBeside) {
        this.wantedBeside = wantedBeside;
        layoutBoundsProperty()
                .map(bounds -> isCramped())
                .subscribe((before, after) -> Platform.runLater(this::fitRoom));
    }

    /** The step runs as soon as the pane is in the scene, so it can take the focus before the next key arrives. */
    void setOnOpened(Runnable step) {
        onOpened = step;
    }

    private void toggleOnRequest() {
        if (hasGivenWay) {
            hasGivenWay = false;
            preferences.setFlag(place + ".requested", true);
        }
        show(!isOpen());
    }

    private boolean isCramped() {
        double beside = preferences.flag(place + ".requested", false) ? place.leftOver : wantedBeside;
        return room() > 0 && room() < place.least + beside;
    }

    private void fitRoom() {
        boolean wanted = isOpen() || hasGivenWay;
        hasGivenWay = wanted && isCramped();
        placed = false;
        show(wanted && !isCramped());
    }

    private static Node shrinkable(Node node) {
        if (node instanceof Region region) {
            region.setMinSize(0, 0);
        }
        return node;
    }

    @Override
    public Node root() {
        return this;
    }

    @Override
    public List<Action> actions() {
        return List.of(toggle);
    }

    boolean isOpen() {
        return split.isShowDetailNode();
    }

    ObservableValue<Boolean> openProperty() {
        return split.showDetailNodeProperty();
    }

    void fold() {
        hasGivenWay = false;
        show(false);
    }

    /** The same action, which first opens this pane, so that its effect is seen. */
    Action revealing(Action action) {
        return new Action(action.section(), action.label(), action.shortcut(), action.icon(), action.enabled(), () -> {
            reveal();
            action.run();
        });
    }

    void reveal() {
        show(true);
    }

    /**
     * Shows or hides the pane. Its container is added and styled first, because an editor styles its lines as it joins
     * a scene, and would otherwise look up colours through a parent that is gone.
     */
    private void show(boolean shown) {
        if (shown && !isOpen()) {
            // The strip goes first, since a split pane gives no room to what joins it while it is being resized.
            setStrip(null);
            layout();

            holder.getChildren().clear();
            split.setShowDetailNode(true);
            holder.applyCss();
            fill();
            holder.applyCss();
            placed = false;
            layout();
            onOpened.run();
        } else {
            split.setShowDetailNode(shown);
        }
    }

    private void fill() {
        holder.getChildren().add(shrinkable(docked.get()));
    }

    private void setStrip(@Nullable Node strip) {
        switch (place.side) {
            case LEFT -> setLeft(strip);
            case RIGHT -> setRight(strip);
            case TOP -> setTop(strip);
            case BOTTOM -> setBottom(strip);
        }
    }

    /** Remembers whether it is open. */
    @Override
    public void close() {
        preferences.setFlag(place + ".shown", isOpen() || hasGivenWay);
    }

    /** Only a size that the user chose is kept. Any other follows the size of the window. */
    private void rememberDraggedSize(MouseEvent release) {
        if (isOpen() && !release.isStillSincePress() && size() != sizeAtPress) {
            preferences.setPixels(place + ".size", size());
        }
    }

    private double size() {
        return fromDockedEdge(split.getDividerPosition()) * room();
    }

    @Override
    protected void layoutChildren() {
        if (placed && windowRoom() != windowRoomWhenPlaced) {
            // A split pane moves its divider when it is resized, so it is resized before the divider is placed.
            super.layoutChildren();
            split.layout();
            placed = false;
        }
        if (!placed && room() > 0 && isOpen()) {
            placed = true;
            windowRoomWhenPlaced = windowRoom();
            split.setDividerPosition(fromDockedEdge(Math.min(LARGEST_SHARE, openingSize() / room())));
        }
        super.layoutChildren();
        handle.autosize();
        double divider = split.getDividerPosition() * room();
        handle.relocate(
                Math.rint((place.side.isVertical() ? divider : getWidth() / 2) - handle.getWidth() / 2),
                Math.rint((place.side.isVertical() ? getHeight() / 2 : divider) - handle.getHeight() / 2));
    }

    private double openingSize() {
        return preferences.pixels(place + ".size", place.firstSize(room()));
    }

    /** Turns a share that is measured from the left or top into one measured from the docked edge, and back. */
    private double fromDockedEdge(double share) {
        return place.side == Side.LEFT ? share : 1 - share;
    }

    private double windowRoom() {
        Scene scene = getScene();
        return scene == null ? 0 : place.side.isVertical() ? scene.getWidth() : scene.getHeight();
    }

    private double room() {
        return place.side.isVertical() ? getWidth() : getHeight();
    }
}
