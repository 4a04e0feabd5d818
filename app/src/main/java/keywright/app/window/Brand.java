package keywright.app.window;

import java.net.URL;
import java.util.List;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.icons.AppIcon;

/** Keywright's icon beside a title and a line of text. */
final class Brand extends HBox {
    private static final double ICON_SIZE = 52;

    Brand(String title, String subtitle) {
        List<URL> icons = AppIcon.pngs();
        ImageView icon = new ImageView(new Image(icons.get(icons.size() - 1).toExternalForm()));
        icon.setFitWidth(ICON_SIZE);
        icon.setPreserveRatio(true);
        getChildren().addAll(icon, new VBox(Labels.styled(title, "brand-name"), Labels.paragraph(subtitle, "muted")));
        getStyleClass().add("brand");
        Theme.style(this, Brand.class, "start.css");
    }
}
