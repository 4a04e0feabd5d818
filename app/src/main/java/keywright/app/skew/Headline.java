package keywright.app.skew;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.Rule;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Basis;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.design.charts.TableCharts;
import keywright.language.diagnostics.Amounts;
import keywright.storage.ByteSize;

/** The few large figures above a tab's charts, each with where it came from and what it was under the former key. */
final class Headline {
    private final TableCharts table;

    Headline(TableCharts table) {
        this.table = table;
    }

    Node skew() {
        Basis basis = table.now().spread().basis();
        boolean measured = basis == Basis.MEASURED;
        KeyMetrics metrics = table.now().metrics();
        return row(
                figure(
                        "Partitions",
                        figures -> spelled(figures.spread().partitions(), measured),
                        measured ? basis : table.now().forecast().orElseThrow().partitionsBasis(),
                        Tone.NEUTRAL),
                figure(
                        "Largest",
                        figures -> figures.spread().sizes().max().toString(),
                        measured ? basis : metrics.basis(),
                        measured && metrics.isForecast() ? Tone.NEUTRAL : toneOf(Rule.LARGE_PARTITION)),
                figure(
                        "Rows overwritten",
                        figures -> measured
                                ? Amounts.count(figures.metrics().lostRows())
                                : figures.metrics().loss(),
                        measured
                                ? basis
                                : table.now()
                                        .forecast()
                                        .orElseThrow()
                                        .collidingShare()
                                        .basis(),
                        measured && metrics.lostRows() == 0 ? Tone.NEUTRAL : toneOf(Rule.OVERWRITTEN_ROWS)));
    }

    private static String spelled(long count, boolean exactly) {
        return exactly ? Amounts.count(count) : Phrases.roughly((double) count);
    }

    Node heat() {
        return row(
                figure(
                        "Hottest partition",
                        figures -> Amounts.percent(figures.spread().hottestShare()),
                        table.heatBasis(),
                        toneOf(Rule.HOT_PARTITION)),
                figure(
                        "Busiest node",
                        figures -> Amounts.multiple(figures.spread().peakNodeLoad()) + " mean",
                        table.peakBasis(),
                        Tone.NEUTRAL));
    }

    Node growth(TableForecast forecast) {
        Basis basis = forecast.largest().bytes().basis();
        return row(
                figure(
                        "Largest",
                        projected(
                                future -> new ByteSize(future.largest().bytes().rounded()).toString()),
                        basis,
                        toneOf(Rule.LARGE_PARTITION)),
                figure(
                        "Table",
                        projected(future -> future.sizes().total().toString()),
                        forecast.rows().basis(),
                        Tone.NEUTRAL),
                figure(
                        "Rows colliding",
                        projected(future ->
                                Amounts.percent(future.collidingShare().value())),
                        forecast.collidingShare().basis(),
                        toneOf(Rule.OVERWRITTEN_ROWS)));
    }

    private static Function<TableCharts.Figures, String> projected(Function<TableForecast, String> value) {
        return figures -> figures.forecast().map(value).orElse("unknown");
    }

    private Node figure(String caption, Function<TableCharts.Figures, String> value, Basis basis, Tone tone) {
        VBox figure = Labels.figure(caption, value.apply(table.now()), tone);
        figure.getChildren().add(Labels.styled(basis.toString(), "figure-caption"));
        table.before()
                .map(value)
                .ifPresent(
                        former -> figure.getChildren().add(Labels.styled("was " + former, "figure-caption", "strong")));
        return figure;
    }

    private Tone toneOf(Rule rule) {
        return Tone.ofWorst(table.findings(), rule).orElse(Tone.NEUTRAL);
    }

    private static Node row(Node... figures) {
        FlowPane row = new FlowPane(figures);
        row.getStyleClass().add("headline");
        return row;
    }
}
