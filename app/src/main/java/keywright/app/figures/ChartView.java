package keywright.app.figures;

import java.util.function.Consumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import keywright.analysis.partition.PartitionKey;
import keywright.app.ui.Labels;
import keywright.app.ui.Theme;
import keywright.design.charts.Chart;
import keywright.design.diagram.figure.Box;
import org.jspecify.annotations.Nullable;

/** A chart under its title, drawn again whenever its width changes. */
public final class ChartView extends VBox {
    private static final int NARROWEST = 200;
    private static final int USUAL_WIDTH = 330;

    private final Chart chart;
    private final Consumer<PartitionKey> open;
    private final Pane plot = new Pane();
    private @Nullable Tooltip tooltip;

    /** A partition is opened by a click, or by Enter when it has the focus. */
    public ChartView(Chart chart, Consumer<PartitionKey> open) {
        this.chart = chart;
        this.open = open;
        getStyleClass().add("chart-view");
        style(this);
        getChildren().addAll(heading(), plot);
        plot.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        plot.setAccessibleText(chart.title() + ". " + chart.summary());
        plot.setMinWidth(0);
        plot.setPrefWidth(NARROWEST);
        plot.setMinHeight(Region.USE_PREF_SIZE);
        plot.setPrefHeight(chart.draw(USUAL_WIDTH).height());
        plot.widthProperty().subscribe((old, width) -> draw(Math.max(NARROWEST, width.intValue())));
    }

    /** For a chart that the text above it introduces, and that stands for no partitions. */
    public static ChartView untitled(Chart chart) {
        ChartView view = new ChartView(chart, partition -> {});
        view.getChildren().setAll(view.plot);
        return view;
    }

    /** Gives a pane the charts' stylesheet, which JavaFX would otherwise parse again whenever all charts are replaced. */
    public static void style(Parent pane) {
        Theme.style(pane, ChartView.class, "chart.css");
    }

    private Node heading() {
        Label title = Labels.styled(chart.title(), "strong");
        title.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(title, Priority.ALWAYS);
        Label basis = Labels.styled(chart.basis().toString(), "figure-caption");
        basis.setMinWidth(Region.USE_PREF_SIZE);
        return new HBox(title, basis);
    }

    private void draw(int width) {
        Chart.Drawing drawing = chart.draw(width);
        plot.setPrefHeight(drawing.height());
        plot.getChildren().setAll(FigureNodes.of(drawing.figures()));
        drawing.spots().forEach(spot -> plot.getChildren().add(regionOf(spot)));
        plot.applyCss(); // Layout comes after the pulse has styled the scene, so new shapes would be black for a frame.
    }

    /** The tooltip is made only now, since that takes longer than drawing the chart. */
    private void explain(Chart.Spot spot, Node region) {
        if (tooltip == null) {
            tooltip = new Tooltip();
            tooltip.setShowDelay(Duration.millis(100));
        }
        tooltip.setText(spot.tip() + (spot.partition().isPresent() ? "\nClick to see its rows." : ""));
        Tooltip.install(region, tooltip);
    }

    private Node regionOf(Chart.Spot spot) {
        Box box = spot.box();
        Rectangle region = new Rectangle(box.x(), box.y(), box.width(), box.height());
        region.getStyleClass().add("chart-spot");
        region.setManaged(false);
        region.setAccessibleText(spot.tip());
        region.setOnMouseEntered(event -> explain(spot, region));
        spot.partition().ifPresent(partition -> {
            region.getStyleClass().add("chart-partition");
            region.setAccessibleRole(AccessibleRole.BUTTON);
            region.setFocusTraversable(true);
            region.setOnMouseClicked(event -> open.accept(partition));
            region.setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.ENTER) {
                    open.accept(partition);
                }
            });
        });
        return region;
    }
}
