package keywright.app.ui;

import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The kinds of text that panes have in common. */
public final class Labels {
    private Labels() {}

    public static Label styled(String text, String... styleClasses) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }

    /** Text on one line of at most so many characters, ending in an ellipsis if it was longer. */
    public static String oneLine(String text, int longest) {
        boolean cut = text.length() > longest && text.codePointCount(0, text.length()) > longest;
        String start = cut ? text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "…" : text;
        return start.replaceAll("\\s*\\R\\s*", " ");
    }

    /** The small capitals above a group. */
    public static Label section(String title) {
        return styled(title.toUpperCase(Locale.ROOT), "section-title");
    }

    /** Text that wraps, and is never cut short. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = styled(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Small, muted help. */
    public static Label hint(String text) {
        return paragraph(text, "hint");
    }

    public static Hyperlink link(String text, Runnable effect) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> effect.run());
        return link;
    }

    /** A row of a list: a name, and a muted detail at the far end. The detail gives way first when room is short. */
    public static HBox row(Label name, String detail) {
        return row(name, new Label(detail));
    }

    /** A row whose detail is a figure, which is never cut short: the name gives way instead. */
    public static HBox rowWithFigure(Label name, Label figure) {
        HBox row = row(name, figure);
        figure.setPrefWidth(Region.USE_COMPUTED_SIZE);
        figure.setMinWidth(Region.USE_PREF_SIZE);
        return row;
    }

    /** A row like the first, for a caller that will change its detail. */
    public static HBox row(Label name, Label aside) {
        aside.getStyleClass().addAll("hint", "aside");
        aside.setMinWidth(0);
        aside.setPrefWidth(0);
        aside.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(aside, Priority.ALWAYS);
        HBox row = new HBox(name, aside);
        row.getStyleClass().add("named-row");
        return row;
    }

    /** A paragraph after the mark of its tone. */
    public static HBox remark(Tone tone, String text) {
        HBox remark = new HBox(tone.icon(), paragraph(text));
        remark.getStyleClass().add("remark");
        return remark;
    }

    /** A large figure under its caption. */
    public static VBox figure(String caption, String value, Tone tone) {
        VBox figure = new VBox(styled(caption, "figure-caption"), styled(value, "figure-value"));
        figure.getStyleClass().add("figure");
        figure.setMinWidth(Region.USE_PREF_SIZE);
        tone.applyTo(figure);
        return figure;
    }

    /** What a pane shows while it has nothing to show: what to do next, and perhaps buttons that do it. */
    public static VBox emptyState(String title, String advice, Node... buttons) {
        VBox state = new VBox(paragraph(title, "empty-title"), paragraph(advice, "muted"));
        state.getChildren().addAll(buttons);
        state.getStyleClass().add("empty-state");
        return state;
    }
}
