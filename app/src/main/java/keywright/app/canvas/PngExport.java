package keywright.app.canvas;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.transform.Scale;
import javax.imageio.ImageIO;
import keywright.app.figures.FigureNodes;
import keywright.app.ui.Theme;
import keywright.concurrent.Cancellation;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.PlacedCard;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;

/**
 * A whole diagram as a PNG file. Only the JavaFX thread can draw it, so it is drawn a small tile at a time, and the
 * window goes on between the tiles.
 */
final class PngExport {
    private static final int MARGIN = 16;
    private static final double SHARPNESS = 2;
    private static final double MOST_PIXELS = 32e6;
    private static final int TILE_PIXELS = 384;

    private final Diagram diagram;

    private final List<String> theme;
    private final Box page;
    private final double scale;

    /** The theme is given as a scene's stylesheets. */
    PngExport(Diagram diagram, List<String> theme) {
        this.diagram = diagram;
        this.theme = List.copyOf(theme);

        page = diagram.bounds().orElseThrow().grownBy(MARGIN);
        scale = Math.min(SHARPNESS, Math.sqrt(MOST_PIXELS / page.width() / page.height()));
    }

    /** To be called in the background, where an interruption cancels it. */
    byte[] png(Executor fxThread, DoubleConsumer progress) {
        BufferedImage whole =
                new BufferedImage(pixels(page.width()), pixels(page.height()), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < whole.getHeight(); y += TILE_PIXELS) {
            for (int x = 0; x < whole.getWidth(); x += TILE_PIXELS) {
                Cancellation.check();
                Box tile = new Box(
                        x,
                        y,
                        Math.min(TILE_PIXELS, whole.getWidth() - x),
                        Math.min(TILE_PIXELS, whole.getHeight() - y));
                int[] colours = CompletableFuture.supplyAsync(() -> draw(tile), fxThread)
                        .join();
                whole.setRGB(x, y, tile.width(), tile.height(), colours, 0, tile.width());
            }
            progress.accept((double) y / whole.getHeight());
        }
        return encode(whole);
    }

    private int[] draw(Box tile) {
        Box part = new Box(
                page.x() + units(tile.x()), page.y() + units(tile.y()), units(tile.width()), units(tile.height()));
        Group picture = nodesIn(part.grownBy(MARGIN));
        picture.getStyleClass().add("picture");
        Theme.style(picture, PngExport.class, "canvas.css");
        new Scene(new Group(picture)).getStylesheets().setAll(theme);

        SnapshotParameters view = new SnapshotParameters();
        view.setTransform(new Scale(scale, scale));
        view.setViewport(
                new Rectangle2D(pixels(page.x()) + tile.x(), pixels(page.y()) + tile.y(), tile.width(), tile.height()));
        int[] colours = new int[tile.width() * tile.height()];
        picture.snapshot(view, null)
                .getPixelReader()
                .getPixels(
                        0, 0, tile.width(), tile.height(), PixelFormat.getIntArgbInstance(), colours, 0, tile.width());
        return colours;
    }

    private Group nodesIn(Box part) {
        Group group = new Group(FigureNodes.of(new Figure.Plate(part, 0, "diagram-page")));
        List<Node> nodes = group.getChildren();
        diagram.frames().stream()
                .filter(frame -> frame.box().intersects(part))
                .forEach(frame -> nodes.add(FigureNodes.of(frame.figures())));
        diagram.groups().stream()
                .filter(frame -> frame.box().intersects(part))
                .forEach(frame -> nodes.add(FigureNodes.of(frame.figures())));
        diagram.arrowsIn(part).forEach(arrow -> nodes.add(FigureNodes.of(arrow.figures())));
        diagram.cards().stream()
                .filter(placed -> placed.box().intersects(part))
                .forEach(placed -> nodes.add(nodeOf(placed)));
        return group;
    }

    private static Node nodeOf(PlacedCard placed) {
        Node card = FigureNodes.of(placed.card().figures());
        card.setTranslateX(placed.box().x());
        card.setTranslateY(placed.box().y());
        return card;
    }

    private int pixels(int units) {
        return (int) (units * scale);
    }

    private int units(int pixels) {
        return (int) (pixels / scale);
    }

    private static byte[] encode(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
