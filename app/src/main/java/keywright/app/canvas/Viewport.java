package keywright.app.canvas;

import java.util.Arrays;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import keywright.design.diagram.figure.Box;

/** The part of the diagram that a region shows, and at what size. */
final class Viewport {
    /** Below this zoom no text can be read, and cards are drawn as silhouettes. */
    static final double LEGIBLE_ZOOM = 0.34;

    private static final double LEAST_ZOOM = 0.02;
    private static final double READABLE_ZOOM = 0.65;
    private static final double MOST_ZOOM = 3;
    private static final double[] STOPS = {
        LEAST_ZOOM, 0.05, 0.1, 0.15, 0.25, 0.35, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 2, MOST_ZOOM
    };
    private static final int MARGIN = 12;

    /** The diagram's origin is at {@code (x, y)} in the region. */
    record State(double zoom, double x, double y) {}

    private final Region region;
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(new State(1, MARGIN, MARGIN));

    private Region corner = new Region();

    /** Does the last fit again, until the view is moved in another way. */
    private Runnable refit = () -> {};

    Viewport(Region region) {
        this.region = region;
        region.layoutBoundsProperty().subscribe((before, after) -> refit.run());
    }

    /** Keeps the view where it is when the region next changes its size. */
    void settle() {
        refit = () -> {};
    }

    /** Sets the controls over the bottom right corner, which the diagram is kept clear of when there is room. */
    void avoid(Region controls) {
        corner = controls;
    }

    ObservableValue<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    double zoom() {
        return state.get().zoom;
    }

    /** The point of the diagram that is under a point of the scene. */
    Point2D fromScene(Point2D point) {
        return fromRegion(region.sceneToLocal(point));
    }

    boolean shows(Point2D scenePoint) {
        return region.getLayoutBounds().contains(region.sceneToLocal(scenePoint));
    }

    /** Where a box of the diagram is in the region. */
    Bounds inRegion(Box box) {
        State now = state.get();
        return new BoundingBox(
                now.x + box.x() * now.zoom,
                now.y + box.y() * now.zoom,
                box.width() * now.zoom,
                box.height() * now.zoom);
    }

    Bounds inScene(Box box) {
        return region.localToScene(inRegion(box));
    }

    Box visible() {
        Point2D corner = fromRegion(Point2D.ZERO);
        return new Box((int) corner.getX(), (int) corner.getY(), (int) (region.getWidth() / zoom()), (int)
                (region.getHeight() / zoom()));
    }

    void panBy(double across, double down) {
        set(zoom(), state.get().x + across, state.get().y + down);
    }

    /** Zooms so that a point of the region stays over the same point of the diagram. */
    void zoomAt(Point2D fixed, double wanted) {
        double zoom = Math.max(LEAST_ZOOM, Math.min(wanted, MOST_ZOOM));
        Point2D under = fromRegion(fixed);
        set(zoom, fixed.getX() - under.getX() * zoom, fixed.getY() - under.getY() * zoom);
    }

    void zoomTo(double zoom) {
        zoomAt(new Point2D(region.getWidth() / 2, region.getHeight() / 2), zoom);
    }

    void zoomIn() {
        zoomTo(Arrays.stream(STOPS).filter(stop -> stop > zoom() * 1.01).min().orElse(MOST_ZOOM));
    }

    void zoomOut() {
        zoomTo(Arrays.stream(STOPS).filter(stop -> stop < zoom() / 1.01).max().orElse(LEAST_ZOOM));
    }

    void fit(Box box) {
        fit(box, LEAST_ZOOM, 1);
        refit = () -> fit(box);
    }

    /** Fits a box, unless that would make its text hard to read. */
    void fitReadably(Box box) {
        fit(box, READABLE_ZOOM, 1);
    }

    /** Centres a box, as large as fits within two zooms. If it is too large at the least zoom, shows its top left. */
    void fit(Box box, double leastZoom, double mostZoom) {
        double zoom = Math.max(leastZoom, Math.min(zoomThatFits(box), mostZoom));
        double spareWidth = region.getWidth() - box.width() * zoom;
        double top = Math.max(MARGIN, (region.getHeight() - box.height() * zoom) / 2);
        double left = Math.min(spareWidth / 2, freeWidthDownTo(top + box.height() * zoom) - box.width() * zoom);
        set(zoom, Math.max(MARGIN, left) - box.x() * zoom, top - box.y() * zoom);
    }

    /** Shows a box, zooming in on it if text is too small to read. */
    void focusOn(Box box) {
        if (zoom() < LEGIBLE_ZOOM) {
            fitReadably(box);
        } else if (visible().intersects(box)) {
            reveal(box);
        } else {
            fit(box, zoom(), zoom());
        }
    }

    /** Puts a box in the middle. One that is in view already, at a size that can be read, stays where it is. */
    void centreOn(Box box) {
        if (zoom() < READABLE_ZOOM) {
            fitReadably(box);
        } else if (!region.getLayoutBounds().contains(inRegion(box))) {
            fit(box, zoom(), zoom());
        }
    }

    /** Pans as little as it takes to show a box or, if it is too large, its top left. */
    void reveal(Box box) {
        Bounds shown = inRegion(box);
        double down = shortfall(shown.getMinY(), shown.getMaxY(), region.getHeight());
        panBy(shortfall(shown.getMinX(), shown.getMaxX(), freeWidthDownTo(shown.getMaxY() + down)), down);
    }

    /** Reveals a box, after zooming out if it is too large, though not so far that its text is hard to read. */
    void revealWhole(Box box) {
        zoomTo(Math.min(zoom(), Math.max(READABLE_ZOOM, zoomThatFits(box))));
        reveal(box);
    }

    private double zoomThatFits(Box box) {
        return Math.min(
                (region.getWidth() - 2 * MARGIN) / box.width(), (region.getHeight() - 2 * MARGIN) / box.height());
    }

    /** The width of the region, less that of the corner's controls if they begin above this height. */
    private double freeWidthDownTo(double bottom) {
        boolean reachesCorner = bottom > region.getHeight() - corner.prefHeight(-1) - MARGIN;
        return region.getWidth() - (reachesCorner ? corner.prefWidth(-1) + MARGIN : 0);
    }

    private static double shortfall(double start, double end, double room) {
        if (start >= MARGIN / 2.0 && end <= room - MARGIN / 2.0) {
            return 0;
        }
        return Math.max(MARGIN - start, Math.min(0, room - MARGIN - end));
    }

    private Point2D fromRegion(Point2D point) {
        return point.subtract(state.get().x, state.get().y).multiply(1 / zoom());
    }

    private void set(double zoom, double x, double y) {
        State next = new State(zoom, x, y);
        if (!next.equals(state.get())) {
            settle();
            state.set(next);
        }
    }
}
