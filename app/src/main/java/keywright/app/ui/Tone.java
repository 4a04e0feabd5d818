package keywright.app.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Severity;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * How good or bad something is. CSS sees it as the pseudo-class {@code :good}, {@code :info}, {@code :warning} or
 * {@code :error}, which sets {@code -color-tone} and {@code -color-tone-subtle} for the node and its children.
 */
public enum Tone {
    NEUTRAL(Feather.CIRCLE),
    GOOD(Feather.CHECK_CIRCLE),
    INFO(Feather.INFO),
    WARNING(Feather.ALERT_TRIANGLE),
    ERROR(Feather.X_OCTAGON);

    private final Feather shape;

    Tone(Feather shape) {
        this.shape = shape;
    }

    public static Tone of(Severity severity) {
        return switch (severity) {
            case INFO -> INFO;
            case WARNING -> WARNING;
            case ERROR -> ERROR;
        };
    }

    /** The tone of the worst warning or error that these rules have found, if they have found any. */
    public static Optional<Tone> ofWorst(List<Finding> findings, Rule... rules) {
        return findings.stream()
                .filter(finding -> List.of(rules).contains(finding.rule()))
                .map(Finding::severity)
                .filter(severity -> severity.reaches(Severity.WARNING))
                .max(Comparator.<Severity>naturalOrder())
                .map(Tone::of);
    }

    public void applyTo(Node node) {
        for (Tone tone : values()) {
            node.pseudoClassStateChanged(PseudoClass.getPseudoClass(tone.word()), tone == this);
        }
    }

    /** A mark whose shape, as well as its colour, tells the tone. */
    public Node icon() {
        FontIcon icon = new FontIcon(shape);
        icon.getStyleClass().add("tone-icon");
        icon.setAccessibleText(word());
        applyTo(icon);
        return icon;
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
