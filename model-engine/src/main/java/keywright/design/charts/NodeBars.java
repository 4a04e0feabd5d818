package keywright.design.charts;

import static keywright.design.charts.ChartBuilder.LINE_HEIGHT;
import static keywright.design.charts.ChartBuilder.SMALL;
import static keywright.design.charts.ChartBuilder.TO_BASELINE;

import java.util.Comparator;
import java.util.List;
import keywright.analysis.partition.Basis;
import keywright.analysis.ring.Node;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure.Anchor;
import keywright.language.diagnostics.Amounts;

/**
 * Some load on each node, as a multiple of its datacenter's mean.
 *
 * @param bars datacenter by datacenter
 * @param before the loads of the same nodes under the previous key; empty when there is nothing to compare
 */
record NodeBars(String title, Basis basis, List<Bar> bars, List<Double> before, double limit) implements Chart {
    private static final int HEIGHT = 84;
    private static final int LEFT = 62;

    record Bar(Node node, double load, ChartRole ink, String tip) {}

    @Override
    public String summary() {
        return bars.stream()
                .max(Comparator.comparingDouble(Bar::load))
                .map(bar -> "The busiest is " + bar.tip())
                .orElse("None.");
    }

    @Override
    public Drawing draw(int width) {
        ChartBuilder sketch = new ChartBuilder(width, HEIGHT);
        Box plot = Box.between(LEFT, TO_BASELINE + 2, width, HEIGHT - LINE_HEIGHT - 2);
        double highest = before.stream().reduce(bars.stream().map(Bar::load).reduce(limit, Math::max), Math::max);
        Scale loads = Scale.linear(highest, plot.bottom(), plot.y());
        Scale places = Scale.linear(bars.size(), plot.x(), plot.right());

        for (int place = 0; place < bars.size(); place++) {
            Bar bar = bars.get(place);
            sketch.bar(barOf(place, bar.load(), places, loads), bar.ink());
            if (before.size() == bars.size()) {
                sketch.bar(barOf(place, before.get(place), places, loads), ChartRole.BEFORE);
            }
            sketch.tip(Box.between(places.at(place), plot.y(), places.at(place + 1), plot.bottom()), bar.tip());
        }
        drawLevels(sketch, plot, loads);
        nameDatacenters(sketch, places);
        return sketch.finish();
    }

    private void drawLevels(ChartBuilder sketch, Box plot, Scale loads) {
        int mean = loads.at(1);
        sketch.across(plot.bottom(), plot.x(), plot.right(), ChartRole.GRID);
        sketch.across(mean, plot.x(), plot.right(), ChartRole.MEAN);
        sketch.label("1× mean", plot.x() - 4, mean + TO_BASELINE, Anchor.END, ChartRole.TEXT);
        sketch.across(loads.at(limit), plot.x(), plot.right(), ChartRole.LIMIT);
        int clearOfMean = Math.min(loads.at(limit), mean - LINE_HEIGHT + 2);
        sketch.label(
                Amounts.multiple(limit) + " limit",
                plot.x() - 4,
                clearOfMean + TO_BASELINE,
                Anchor.END,
                ChartRole.LIMIT_TEXT);
    }

    private void nameDatacenters(ChartBuilder sketch, Scale places) {
        int first = 0;
        for (int end = 1; end <= bars.size(); end++) {
            String datacenter = bars.get(first).node().datacenter();
            if (end == bars.size() || !bars.get(end).node().datacenter().equals(datacenter)) {
                int room = places.at(end) - places.at(first);
                String name = SMALL.fit(datacenter + ", " + Amounts.count(end - first, "node"), room - 4);
                sketch.label(name, places.at(first) + room / 2, HEIGHT - 3, Anchor.MIDDLE, ChartRole.TEXT);
                if (first > 0) {
                    sketch.down(places.at(first), 0, HEIGHT, ChartRole.GRID);
                }
                first = end;
            }
        }
    }

    private static Box barOf(int place, double load, Scale places, Scale loads) {
        int room = places.at(place + 1) - places.at(place);
        int margin = room / 8;
        return new Box(
                places.at(place) + margin,
                loads.at(load),
                Math.max(1, room - 2 * margin),
                loads.start() - loads.at(load));
    }
}
