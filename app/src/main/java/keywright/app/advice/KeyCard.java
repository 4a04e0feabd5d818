package keywright.app.advice;

import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import keywright.advice.key.Candidate;
import keywright.analysis.findings.check.Severity;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;

/** One key of a comparison: what it trades, and the buttons that apply and pin it. */
final class KeyCard extends VBox {
    KeyCard(Comparison.Entry entry, boolean pinned, Runnable apply, Runnable togglePin) {
        Candidate key = entry.candidate();
        getStyleClass().add("key-card");
        Tone tone = toneOf(entry);
        tone.applyTo(this);
        Label name = Labels.styled(entry.name(), "strong");
        name.setGraphic(tone.icon());
        Region gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        Hyperlink pin = new Hyperlink(pinned ? "Unpin" : "Pin");
        pin.setOnAction(event -> togglePin.run());
        HBox head = new HBox(name, gap, pin);
        head.getStyleClass().add("head");
        if (entry.role() != Comparison.Role.TODAY) {
            Button button = new Button("Apply " + entry.name());
            button.setOnAction(event -> apply.run());
            head.getChildren().add(button);
        }
        getChildren().addAll(head, Labels.paragraph(key.key().toString(), "mono", "small"), Labels.hint(key.why()));
        if (entry.role() == Comparison.Role.TODAY) {
            key.recipes().forEach(recipe -> getChildren().add(Labels.paragraph(recipe, "small")));
        }
        if (!entry.unserved().isEmpty()) {
            getChildren()
                    .add(Labels.paragraph(
                            "It does not serve: " + String.join("; ", entry.unserved()), "small", "toned"));
        }
    }

    private static Tone toneOf(Comparison.Entry entry) {
        if (!entry.unserved().isEmpty() || entry.candidate().severities().containsValue(Severity.ERROR)) {
            return Tone.ERROR;
        }
        if (!entry.candidate().sound()) {
            return Tone.WARNING;
        }
        return entry.candidate().figures().isPresent() ? Tone.GOOD : Tone.NEUTRAL;
    }
}
