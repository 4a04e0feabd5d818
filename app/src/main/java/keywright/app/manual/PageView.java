package keywright.app.manual;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import keywright.app.manual.PageBlock.Run;
import keywright.app.manual.PageBlock.Words;
import keywright.app.ui.Labels;
import keywright.app.ui.SelectableText;

/** A page of the manual as nodes, with the words of a search marked. */
final class PageView extends VBox {
    private final Manual manual;
    private final ManualSearch search;
    private final Consumer<ManualPlace> follow;
    private final Map<String, Node> headings = new HashMap<>();

    PageView(Manual manual, ManualPage page, ManualSearch search, Consumer<ManualPlace> follow) {
        this.manual = manual;
        this.search = search;
        this.follow = follow;
        getStyleClass().add("manual-page");
        setMinWidth(0);
        page.blocks().forEach(block -> getChildren().add(nodeOf(block)));
        SelectableText.allowIn(this);
    }

    Optional<Node> heading(String anchor) {
        return Optional.ofNullable(headings.get(anchor));
    }

    private Node nodeOf(PageBlock block) {
        if (block instanceof PageBlock.Title title) {
            Node heading = boxed(flow(title.words()), "heading", "level-" + title.level());
            headings.put(title.anchor(), heading);
            return heading;
        } else if (block instanceof PageBlock.Listing listing) {
            return boxed(flow(listing.code()), "listing");
        } else if (block instanceof PageBlock.Indented item) {
            return indented(item);
        } else if (block instanceof PageBlock.Grid table) {
            return new PageTable(table.rows(), cell -> boxed(flow(cell), "table-text"));
        } else if (block instanceof PageBlock.Picture picture) {
            return new PagePicture(manual.locate(picture.file()), picture.plainText());
        }
        return flow((Words) block);
    }

    /** Padding goes on a box around a flow, since a flow leaves its own padding out when it locates characters. */
    private static VBox boxed(Node content, String... styleClasses) {
        VBox box = new VBox(content);
        box.getStyleClass().addAll(styleClasses);
        return box;
    }

    private Node indented(PageBlock.Indented item) {
        Label marker = Labels.styled(item.marker(), "marker");
        VBox body = new VBox(item.blocks().stream().map(this::nodeOf).toArray(Node[]::new));
        body.getStyleClass().add("item-body");
        HBox.setHgrow(body, Priority.ALWAYS);
        return new HBox(marker, body);
    }

    private TextFlow flow(Words words) {
        TextFlow flow = new TextFlow();
        for (Run run : words.runs()) {
            List<String> pieces = search.split(run.text());
            for (int i = 0; i < pieces.size(); i++) {
                if (!pieces.get(i).isEmpty()) {
                    flow.getChildren().add(text(pieces.get(i), run, i % 2 == 1));
                }
            }
        }
        return flow;
    }

    private Text text(String piece, Run run, boolean sought) {
        Text text = new Text(piece);
        text.getStyleClass().add("run");
        run.styles().forEach(style -> text.getStyleClass().add(style.name().toLowerCase(Locale.ROOT)));
        if (sought) {
            text.getStyleClass().add("sought");
        }
        ManualPlace target = run.link();
        if (target != null) {
            link(text, target);
        }
        return text;
    }

    /** A {@code Hyperlink} would not wrap with the words around it. */
    private void link(Text text, ManualPlace target) {
        text.getStyleClass().add("link");
        text.setAccessibleRole(AccessibleRole.HYPERLINK);
        text.setFocusTraversable(true);
        text.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                follow.accept(target);
            }
        });
        text.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                follow.accept(target);
            }
        });
    }
}
