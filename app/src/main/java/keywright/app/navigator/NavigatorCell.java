package keywright.app.navigator;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.Tooltips;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Draws a {@link NavigatorItem}. */
final class NavigatorCell extends ListCell<NavigatorItem> {
    private final Consumer<NavigatorItem> fold;

    NavigatorCell(Consumer<NavigatorItem> fold) {
        this.fold = fold;
        setPrefWidth(0);
        Tooltips.attach(this, accessibleTextProperty());
    }

    @Override
    protected void updateItem(@Nullable NavigatorItem line, boolean empty) {
        boolean isDrawn = line != null && line.equals(getItem());
        super.updateItem(line, empty);
        if (isDrawn) {
            return;
        }
        setGraphic(line == null ? null : draw(line));
        setAccessibleText(line == null ? null : line.inFull());
        setMouseTransparent(line == null || line.item() == null);
    }

    private Node draw(NavigatorItem line) {
        return switch (line.kind()) {
            case HEADING -> Labels.section(line.name());
            case NOTE -> Labels.styled(line.name(), "hint");
            case OPEN_KEYSPACE, FOLDED_KEYSPACE -> foldable(line, "keyspace");
            case OPEN_GROUP, FOLDED_GROUP -> foldable(line, "group");
            case GROUP_MEMBER -> row(line, Labels.styled(line.name(), "member", "grouped"));
            case MEMBER -> row(line, Labels.styled(line.name(), "member"));
            case ENTRY -> row(line, new Label(line.name()));
        };
    }

    private Node foldable(NavigatorItem line, String style) {
        StackPane handle = new StackPane(new FontIcon(line.isOpen() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
        handle.getStyleClass().addAll("fold", style);
        handle.setOnMouseClicked(click -> {
            fold.accept(line);
            click.consume();
        });
        HBox row = row(line, Labels.styled(line.name(), "strong"));
        row.getChildren().add(0, handle);
        return row;
    }

    /** A count is never cut: the name gives way to it. Only a keyspace's replicas and a column's table give way to the name. */
    private static HBox row(NavigatorItem line, Label name) {
        Label detail = new Label(line.detail());
        boolean givesWay = line.item() instanceof Item.OfKeyspace || line.item() instanceof Item.OfColumn;
        HBox row = givesWay ? Labels.row(name, detail) : Labels.rowWithFigure(name, detail);
        if (line.item() instanceof Item.OfTable) {
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        }
        if (line.verdict() != null) {
            row.getChildren().add(line.verdict().tone().icon());
        }
        return row;
    }
}
