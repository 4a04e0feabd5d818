package keywright.app.advice;

import java.util.List;
import java.util.Optional;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import keywright.advice.key.Candidate;
import keywright.analysis.findings.Rule;
import keywright.analysis.forecast.KeyMetrics;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.language.diagnostics.Amounts;

/** The figures of some keys, a row for each. A figure takes the colour of the finding that rests on it. */
final class ComparisonGrid extends GridPane {
    private static final String UNKNOWN = "unknown";

    ComparisonGrid(List<Comparison.Entry> entries) {
        getStyleClass().add("comparison");
        addRow(
                0,
                heading("Key", "Each is spelled out below."),
                heading("Rows lost", "Overwritten by a later record with the same key."),
                heading("Largest", "The largest partition."),
                heading("Hottest", "The share of the writes that one partition takes, at one moment."),
                heading("Reads", "The partitions that one read asks for, 19 times in 20."));
        for (int column = 0; column < getChildren().size(); column++) {
            ColumnConstraints width = new ColumnConstraints();
            width.setHgrow(Priority.ALWAYS);
            width.setHalignment(column == 0 ? HPos.LEFT : HPos.RIGHT);
            getColumnConstraints().add(width);
        }
        entries.forEach(this::addEntry);
    }

    private void addEntry(Comparison.Entry entry) {
        Candidate key = entry.candidate();
        Optional<KeyMetrics> figures = key.figures();
        addRow(
                getRowCount(),
                Labels.styled(entry.name(), "strong"),
                figure(figures.map(KeyMetrics::loss), toneOf(key, Rule.OVERWRITTEN_ROWS)),
                figure(figures.map(known -> known.largest().toString()), toneOf(key, Rule.LARGE_PARTITION)),
                figure(figures.map(known -> Amounts.percent(known.hottestShare())), toneOf(key, Rule.HOT_PARTITION)),
                entry.unserved().isEmpty()
                        ? figure(Optional.of(Amounts.count(key.partitionsRead())), toneOf(key, Rule.BUCKET_FAN_OUT))
                        : figure(Optional.of("filters"), Tone.ERROR));
    }

    private static Tone toneOf(Candidate key, Rule rule) {
        return Optional.ofNullable(key.severities().get(rule)).map(Tone::of).orElse(Tone.NEUTRAL);
    }

    private static Label heading(String text, String meaning) {
        Label heading = Labels.styled(text, "figure-caption");
        heading.setTooltip(new Tooltip(meaning));
        return heading;
    }

    private static Label figure(Optional<String> value, Tone tone) {
        Label figure = Labels.styled(value.orElse(UNKNOWN), "toned");
        tone.applyTo(figure);
        return figure;
    }
}
