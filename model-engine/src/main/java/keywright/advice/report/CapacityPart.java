package keywright.advice.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.capacity.Capacity;
import keywright.analysis.capacity.CapacitySummary;
import keywright.analysis.capacity.TableCapacity;
import keywright.design.charts.DiskChart;

/** The nodes that the design needs, and what breaks first. */
record CapacityPart(Capacity capacity) {
    Html html() {
        CapacitySummary summary = new CapacitySummary(capacity);
        Html headline = Html.of("p", Html.of("strong", summary.headline()));
        if (capacity.tables().isEmpty()) {
            return headline;
        }
        return Html.all(List.of(
                headline,
                Html.table(
                        List.of("Figure", "Value", "Detail"),
                        List.of(),
                        summary.figures().stream()
                                .map(figure -> Html.texts(figure.caption(), figure.value(), figure.detail()))
                                .toList()),
                Html.all(capacity.datacenters().stream()
                        .flatMap(each -> each.disk().stream())
                        .map(disk -> TablesPart.chart(new DiskChart(disk, Optional.empty())))
                        .toList()),
                Html.of("h3", "What breaks first"),
                capacity.breakages().isEmpty()
                        ? Html.of("p.muted", "Nothing before the horizon.")
                        : Html.table(
                                List.of("When", "What", "Way out"),
                                List.of(),
                                capacity.breakages().stream()
                                        .map(each -> Html.texts(each.when(), each.problem(), each.wayOut()))
                                        .toList()),
                Html.table(
                        List.of("Table"),
                        TableCapacity.HEADINGS,
                        capacity.tables().stream().map(CapacityPart::row).toList()),
                Html.notes(summary.assumptions())));
    }

    private static List<Html> row(TableCapacity table) {
        return Stream.concat(Stream.of(table.table().qualifiedName()), table.figures().stream())
                .map(Html::text)
                .toList();
    }
}
