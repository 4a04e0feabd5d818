package keywright.design.charts;

import java.util.Locale;
import keywright.analysis.findings.check.Severity;

/** The role of a figure in a chart. Stylesheets colour it by the class {@code ink-NAME}. */
enum ChartRole {
    BAR,
    WARNING,
    ERROR,
    BEFORE,
    GRID,
    MEAN,
    LIMIT,
    LIMIT_TEXT,
    TEXT,
    KEY,
    CURVE,
    SECOND_CURVE,
    RANGE;

    static ChartRole of(Severity severity) {
        return switch (severity) {
            case INFO -> BAR;
            case WARNING -> WARNING;
            case ERROR -> ERROR;
        };
    }

    String style() {
        return "ink-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
