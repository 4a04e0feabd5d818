package keywright.advice.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.design.charts.Chart;
import keywright.design.charts.TableCharts;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.SvgWriter;
import keywright.design.diagram.figure.SvgWriter.Layer;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.storage.ByteSize;
import keywright.workspace.Review;
import keywright.workspace.TableReport;

/** Every table in one list, and then the figures and charts of each that has data. */
final class TablesPart {
    private static final int CHART_WIDTH = 320;

    private final Project project;
    private final List<TableReport> reports;
    private final Anchors places;

    TablesPart(Review review) {
        project = review.project();
        reports = List.copyOf(review.tables().values());
        places = new Anchors(project);
    }

    /** A table without rows, of whose entity all is guessed, gets no charts: they would show only the guesses. */
    static Optional<TableCharts.Figures> charts(TableReport report) {
        return report.charted()
                .filter(figures -> !report.allGuessed() || report.analysis().isPresent());
    }

    Html html() {
        List<Html> parts = new ArrayList<>();
        parts.add(Html.table(
                List.of("Table", "Primary key", "Findings"),
                List.of("Largest partition"),
                reports.stream().map(this::row).toList()));
        reports.forEach(report -> charts(report).ifPresent(analysis -> parts.add(article(report, analysis))));
        return Html.all(parts);
    }

    /** A link to a table leads to its charts, or to this row if it has none. */
    private List<Html> row(TableReport report) {
        Table table = report.table();
        Html name = charts(report).isPresent()
                ? places.link(table)
                : Html.of("span", table.qualifiedName()).with("id", places.of(table));
        Html largest = report.metrics()
                .map(known -> withBasis(largest(known.largestBytes()), known.basis()))
                .orElse(Html.of(
                        "span.muted",
                        report.problem().isPresent() ? "unknown: its data cannot be read" : "unknown: no data"));
        Html verdict = SchemaCql.obstacles(project.schema(), table).isEmpty()
                ? FindingsPart.tally(report.findings())
                : Html.of("span.badge.error", "unfinished");
        return List.of(name, key(table), verdict, largest);
    }

    /** The figure that cards and findings give, and its range if that is wide. */
    private static String largest(Estimate bytes) {
        return new ByteSize(bytes.rounded()) + (bytes.isRange() ? " (" + Phrases.bytes(bytes) + ")" : "");
    }

    private static Html withBasis(String figure, Basis basis) {
        return Html.all(List.of(Html.text(figure + " "), basis(basis)));
    }

    static Html basis(Basis basis) {
        return Html.of("span.basis", basis.toString());
    }

    private Html key(Table table) {
        return table.isDraft()
                ? Html.of("span.muted", "none yet")
                : Html.of("code", TrialKey.of(table, project.feed(table.id())).toString());
    }

    private Html article(TableReport report, TableCharts.Figures analysis) {
        Table table = report.table();
        Basis ring = project.cluster().described() ? Basis.MEASURED : Basis.ASSUMED;
        TableCharts charts = new TableCharts(analysis, Optional.empty(), report.findings(), project.limits(), ring);
        return Html.of(
                        "article.panel",
                        Html.of("h3", Html.text(table.qualifiedName()), key(table)),
                        table.options().comment().isEmpty()
                                ? Html.NOTHING
                                : Html.of("p.muted", table.options().comment()),
                        Html.of("dl.figures", figures(report)),
                        Html.of(
                                "div.charts",
                                column("Skew", charts.skew()),
                                column("Heat", charts.heat()),
                                column("Growth", charts.growth())),
                        Html.notes(report.notes()))
                .with("id", places.of(table));
    }

    private static List<Html> figures(TableReport report) {
        List<Html> figures = new ArrayList<>();
        report.analysis()
                .ifPresent(analysis -> figures.addAll(List.of(
                        figure("Rows", Amounts.count(analysis.rows()), Basis.MEASURED),
                        figure(
                                "Overwritten",
                                Amounts.count(analysis.overwrites().rows()),
                                Basis.MEASURED),
                        figure("Partitions", Amounts.count(analysis.partitions()), Basis.MEASURED),
                        figure("Median partition", analysis.sizes().p50().toString(), Basis.MEASURED),
                        figure("Largest partition", analysis.sizes().max().toString(), Basis.MEASURED))));
        report.forecast().ifPresent(future -> {
            String when = " after " + Amounts.duration(future.horizon());
            Estimate largest = future.largest().bytes();
            figures.add(figure(
                    "Rows" + when,
                    Phrases.roughly(future.rows().value()),
                    future.rows().basis()));
            figures.add(figure("Largest" + when, largest(largest), largest.basis()));
            figures.add(figure(
                    "Table" + when,
                    future.sizes().total().toString(),
                    future.rows().basis()));
        });
        return figures;
    }

    private static Html figure(String caption, String value, Basis basis) {
        return Html.of("div", Html.of("dt", caption), Html.of("dd", Html.of("b", value), basis(basis)));
    }

    private static Html column(String title, List<Chart> charts) {
        Html content = charts.isEmpty()
                ? Html.of("p.muted", "Unknown, until the entity has a write rate and a time column.")
                : Html.all(charts.stream().map(TablesPart::chart).toList());
        return Html.of("div", Html.of("h4.kicker", title), content);
    }

    /** A clear plate over each spot bears its figures, which a browser shows on hover. */
    static Html chart(Chart chart) {
        Chart.Drawing drawing = chart.draw(CHART_WIDTH);
        List<Layer> layers = new ArrayList<>(List.of(Layer.of(drawing.figures())));
        for (Chart.Spot spot : drawing.spots()) {
            layers.add(new Layer(List.of(new Figure.Plate(spot.box(), 0, "spot")), 0, 0, spot.tip()));
        }
        Html picture = new Html(SvgWriter.write(new Box(0, 0, drawing.width(), drawing.height()), "chart", "", layers));
        return Html.of(
                "figure",
                Html.of("figcaption", Html.text(chart.title() + " "), basis(chart.basis())),
                picture.with("role", "img").with("aria-label", chart.summary()));
    }
}
