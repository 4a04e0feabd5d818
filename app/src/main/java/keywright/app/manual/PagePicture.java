package keywright.app.manual;

import java.net.URL;
import javafx.geometry.Orientation;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;

/** A picture at its own size, or as wide as the page if that is less. */
final class PagePicture extends Region {
    private final Image image;
    private final ImageView view;

    PagePicture(URL file, String description) {
        image = new Image(file.toExternalForm());
        view = new ImageView(image);
        view.setPreserveRatio(true);
        view.setAccessibleText(description);
        getChildren().add(view);
        setMinSize(0, USE_PREF_SIZE);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return image.getHeight() * (width > 0 ? Math.min(1, width / image.getWidth()) : 1);
    }

    @Override
    protected void layoutChildren() {
        view.setFitWidth(Math.min(image.getWidth(), getWidth()));
    }
}
