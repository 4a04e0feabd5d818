package keywright.app.skew;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import keywright.analysis.findings.Rule;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Projection;
import keywright.analysis.partition.TableAnalysis;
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
        return row(
                figure("Partitions", analysis -> Amounts.count(analysis.partitions()), Basis.MEASURED, Tone.NEUTRAL),
                figure(
                        "Largest",
                        analysis -> analysis.sizes().max().toString(),
                        Basis.MEASURED,
                        table.analysis().projection().isPresent() ? Tone.NEUTRAL : toneOf(Rule.LARGE_PARTITION)),
                figure(
                        "Rows overwritten",
                        analysis -> Amounts.count(analysis.overwrites().rows()),
                        Basis.MEASURED,
                        table.analysis().overwrites().rows() == 0 ? Tone.NEUTRAL : toneOf(Rule.OVERWRITTEN_ROWS)));
    }

    Node heat() {
        return row(
                figure(
                        "Hottest partition",
                        Headline::hottestShare,
                        table.analysis().heat().basis(),
                        toneOf(Rule.HOT_PARTITION)),
                figure(
                        "Busiest node",
                        analysis -> Amounts.multiple(analysis.peakNodeLoad()) + " mean",
                        table.ringBasis(),
                        Tone.NEUTRAL));
    }

    Node growth(Projection projection) {
        Basis basis = projection.largest().bytes().basis();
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
                        projection.rows().basis(),
                        Tone.NEUTRAL),
                figure(
                        "Rows colliding",
                        projected(future ->
                                Amounts.percent(future.collidingShare().value())),
                        projection.collidingShare().basis(),
                        toneOf(Rule.OVERWRITTEN_ROWS)));
    }

    private static String hottestShare(TableAnalysis analysis) {
        return Amounts.percent(analysis.heat().hottest().stream()
                .mapToDouble(spot -> spot.share().value())
                .max()
                .orElse(0));
    }

    private static Function<TableAnalysis, String> projected(Function<Projection, String> value) {
        return analysis -> analysis.projection().map(value).orElse("unknown");
    }

    private Node figure(String caption, Function<TableAnalysis, String> value, Basis basis, Tone tone) {
        VBox figure = Labels.figure(caption, value.apply(table.analysis()), tone);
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
