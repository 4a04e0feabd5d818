package keywright.app.advice;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import keywright.advice.fix.FigureChange;
import keywright.advice.fix.Fix;
import keywright.analysis.findings.Finding;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;

/** One fix: its button, the figures that it moves, and on request what it means for the application. */
final class FixView extends VBox {
    FixView(Fix fix, Runnable apply) {
        getStyleClass().add("fix");
        Button button = new Button(fix.label());
        button.setMnemonicParsing(false);
        button.setWrapText(true);
        button.setMinHeight(Region.USE_PREF_SIZE);
        button.getStyleClass().addAll(Styles.ACCENT, Styles.BUTTON_OUTLINED);
        button.setOnAction(event -> apply.run());
        getChildren().add(button);
        FlowPane figures = figures(fix.changes());
        VBox details = details(fix);
        if (!details.getChildren().isEmpty()) {
            figures.getChildren().add(disclosure(details));
        }
        if (!figures.getChildren().isEmpty()) {
            getChildren().add(figures);
        }
        for (Finding warning : fix.warnings()) {
            Label brought = Labels.paragraph("Brings a warning: " + warning.title(), "small", "toned");
            Tone.WARNING.applyTo(brought);
            getChildren().add(brought);
        }
    }

    private static FlowPane figures(List<FigureChange> changes) {
        FlowPane figures = new FlowPane();
        figures.getStyleClass().add("changes");
        for (FigureChange change : changes) {
            HBox figure = new HBox(
                    Labels.styled(change.figure() + " " + change.before() + " → ", "hint"),
                    Labels.styled(change.after(), "after"));
            figures.getChildren().add(figure);
        }
        return figures;
    }

    private static VBox details(Fix fix) {
        VBox details = new VBox();
        details.getStyleClass().add("details");
        Stream.concat(Stream.of(fix.why()), fix.duties().stream())
                .filter(sentence -> !sentence.isEmpty())
                .forEach(sentence -> details.getChildren().add(Labels.paragraph(sentence, "small")));
        fix.rewritten().forEach(query -> details.getChildren().add(Labels.paragraph(query.cql(), "mono", "small")));
        return details;
    }

    /** The details open right under the link. */
    private Node disclosure(Node details) {
        Hyperlink link = new Hyperlink("Details");
        link.setMinWidth(Region.USE_PREF_SIZE);
        link.setOnAction(event -> {
            boolean wasShown = getChildren().remove(details);
            if (!wasShown) {
                getChildren().add(getChildren().indexOf(link.getParent()) + 1, details);
            }
            link.setText(wasShown ? "Details" : "Hide");
        });
        return link;
    }
}
