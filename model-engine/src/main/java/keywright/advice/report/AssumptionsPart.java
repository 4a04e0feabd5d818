package keywright.advice.report;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.partition.Basis;
import keywright.analysis.ring.Cluster;
import keywright.data.model.AbsentValues;
import keywright.data.model.DataFile;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.data.model.Unit;
import keywright.design.project.Project;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.SchemaCql;
import keywright.workspace.DatasetReport;
import keywright.workspace.Review;

/** What the figures rest on: the data, the load, the cluster and the limits. */
final class AssumptionsPart {
    private static final String UNKNOWN = "unknown";

    private final Review review;
    private final Project project;

    AssumptionsPart(Review review) {
        this.review = review;
        project = review.project();
    }

    Html html(Html assumedFacts) {
        return Html.all(List.of(
                Html.of(
                        "p",
                        "A figure is measured on the data at hand, estimated from a part of it if it does not fit in memory, "
                                + "projected from that data and the stated load, "
                                + "or assumed from a default that nobody has confirmed. Sizes are uncompressed unless they say \"on disk\", and are those "
                                + "of one replica unless they are a node's."),
                Html.of("h3", "Assumed facts"),
                assumedFacts,
                Html.of("h3", "Entities"),
                entities(),
                Html.of("h3", "Cluster"),
                cluster(),
                Html.of("h3", "Limits"),
                limits()));
    }

    private Html entities() {
        if (project.entities().isEmpty()) {
            return Html.of("p.muted", "The design has no entity.");
        }
        List<String> headings =
                List.of("Entity", "Records", "Writes", "Time column", "Kept for", "Deletes", "Absent values");
        return Html.all(List.of(
                Html.table(
                        headings,
                        List.of(),
                        project.entities().stream().map(this::row).toList()),
                Html.notes(project.entities().stream().flatMap(this::notes).toList())));
    }

    private List<Html> row(Entity entity) {
        String peak = entity.fact(Quantity.PEAK_PER_SECOND)
                .map(most -> ", " + Phrases.roughly(most.value()) + " at peak")
                .orElse("");
        return Html.texts(
                entity.name(),
                records(entity),
                entity.fact(Quantity.PER_SECOND)
                                .map(rate -> Phrases.rate(rate.value(), "write"))
                                .orElse(UNKNOWN)
                        + peak,
                Objects.toString(entity.time(), UNKNOWN),
                entity.fact(Quantity.KEEP)
                        .map(kept -> Unit.SPAN.format(kept.value()))
                        .orElse("not stated"),
                entity.deletes().map(style -> deletes(entity, style)).orElse("none"),
                entity.nulls() == AbsentValues.BOUND ? "bound as null" : "left unset");
    }

    private String records(Entity entity) {
        if (!entity.hasRecords()) {
            return entity.fact(Quantity.COUNT)
                    .map(count -> Amounts.count(Math.round(count.value())))
                    .orElse("");
        }
        DatasetReport report = report(entity);
        if (report.problem().isPresent()) {
            return "cannot be read";
        }
        String source = entity.file() == null ? " generated" : " from " + fileName(entity.file());
        return Amounts.count(report.records()) + source + (entity.complete() ? ", complete" : ", a sample");
    }

    private static String deletes(Entity entity, DeleteStyle deletes) {
        String order = deletes.order() == DeleteStyle.Order.OLDEST ? ", oldest first" : ", at random";
        return entity.fact(Quantity.DELETES_PER_SECOND)
                        .map(rate -> Phrases.rate(
                                rate.value(), deletes.scope().name().toLowerCase(Locale.ROOT)))
                        .orElseGet(() -> Amounts.percent(entity.fact(Quantity.DELETED_SHARE)
                                .orElseThrow()
                                .value()))
                + order;
    }

    /** The reader has no use for the folders of the author's machine. */
    private Stream<String> notes(Entity entity) {
        DataFile file = entity.file();
        DatasetReport report = report(entity);
        return Stream.concat(report.problem().stream(), report.notes().stream())
                .map(note -> entity.name() + ": " + (file == null ? note : note.replace(file.path(), fileName(file))));
    }

    private DatasetReport report(Entity entity) {
        return review.entities().getOrDefault(entity.name(), new DatasetReport(0, Optional.empty(), List.of()));
    }

    private static String fileName(DataFile file) {
        return String.valueOf(Path.of(file.path()).getFileName());
    }

    private Html cluster() {
        List<List<Html>> rows = project.schema().keyspaces().stream()
                .map(keyspace -> List.of(
                        Html.text(keyspace.name().toString()),
                        Html.of("code", SchemaCql.replication(keyspace.replication())),
                        nodes(project.cluster().serving(keyspace.replication()))))
                .toList();
        return Html.table(List.of("Keyspace", "Replication", "Nodes"), List.of(), rows);
    }

    private Html nodes(Cluster cluster) {
        String nodes = cluster.datacenters().stream()
                .map(datacenter -> datacenter.name() + ": " + Amounts.count(datacenter.nodes(), "node") + " in "
                        + Amounts.count(datacenter.racks(), "rack"))
                .collect(joining("; "));
        return Html.all(List.of(
                Html.text(nodes + " "),
                project.cluster().described() ? Html.NOTHING : TablesPart.basis(Basis.ASSUMED)));
    }

    private Html limits() {
        List<Threshold> all = List.of(Threshold.values());
        List<Threshold> changed = all.stream()
                .filter(limit -> project.limits().get(limit) != limit.standard())
                .toList();
        return Html.all(List.of(
                changed.isEmpty() ? Html.of("p.muted", "Every limit has its default.") : limits(changed),
                Html.of("details", Html.of("summary", "All limits"), limits(all))));
    }

    private Html limits(List<Threshold> limits) {
        NumberFormat number = NumberFormat.getInstance(Locale.ROOT);
        List<List<Html>> rows = limits.stream()
                .map(limit -> Html.texts(
                        limit.label(), number.format(project.limits().get(limit)), number.format(limit.standard())))
                .toList();
        return Html.table(List.of("Limit"), List.of("Here", "Default"), rows);
    }
}
