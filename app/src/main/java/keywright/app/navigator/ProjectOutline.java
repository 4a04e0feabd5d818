package keywright.app.navigator;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.ring.Cluster;
import keywright.app.navigator.NavigatorItem.Kind;
import keywright.app.navigator.NavigatorItem.Verdict;
import keywright.app.ui.Item;
import keywright.app.ui.Tone;
import keywright.data.model.Entity;
import keywright.design.diagram.Statuses;
import keywright.design.diagram.card.Status;
import keywright.design.project.CanvasElement;
import keywright.design.project.Project;
import keywright.design.summary.EntitySummary;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Table;
import keywright.workspace.DatasetReport;
import keywright.workspace.Review;

/** A project as the navigator's lines. */
record ProjectOutline(Project project, Review review, Statuses statuses, Set<Item> folded) {
    List<NavigatorItem> lines() {
        List<NavigatorItem> lines = new ArrayList<>();
        section(
                lines,
                "Keyspaces",
                "Drag one from below.",
                project.schema().keyspaces().stream().flatMap(this::keyspace));
        section(
                lines,
                "Entities",
                "Add them under Model.",
                project.entities().stream().map(this::entity));
        section(
                lines,
                "Queries",
                "Drag Query onto a table.",
                project.queries().stream().map(this::query));
        lines.add(NavigatorItem.heading("Cluster"));
        lines.add(new NavigatorItem(Kind.ENTRY, new Item.OfCluster(), describe(project.cluster()), "", null));
        return lines;
    }

    private static void section(
            List<NavigatorItem> lines, String title, String whenEmpty, Stream<NavigatorItem> content) {
        List<NavigatorItem> entries = content.toList();
        lines.add(NavigatorItem.heading(title));
        lines.addAll(entries.isEmpty() ? List.of(NavigatorItem.note(whenEmpty)) : entries);
    }

    private Stream<NavigatorItem> keyspace(Keyspace keyspace) {
        Item item = new Item.OfKeyspace(keyspace.name());
        Kind kind = folded.contains(item) ? Kind.FOLDED_KEYSPACE : Kind.OPEN_KEYSPACE;
        NavigatorItem head =
                new NavigatorItem(kind, item, keyspace.name().text(), describe(keyspace.replication()), null);
        if (kind == Kind.FOLDED_KEYSPACE) {
            return Stream.of(head);
        }
        Stream<NavigatorItem> types = keyspace.types().stream()
                .map(type -> new NavigatorItem(
                        Kind.MEMBER,
                        new Item.OfUserType(keyspace.name(), type.name()),
                        type.name().text(),
                        "type",
                        null));
        return Stream.concat(
                Stream.of(head), Stream.concat(keyspace.tables().stream().map(this::table), types));
    }

    private NavigatorItem table(Table table) {
        String detail = table.isDraft() ? "draft" : table.isView() ? "view" : "";
        Verdict verdict = table.isDraft()
                ? new Verdict(Tone.NEUTRAL, "It has no partition key yet.")
                : verdictOf(new CanvasElement.OfTable(table.id()));
        return new NavigatorItem(
                Kind.MEMBER, new Item.OfTable(table.id()), table.name().text(), detail, verdict);
    }

    private Verdict verdictOf(CanvasElement element) {
        Status status = statuses.of(element);
        Tone tone = switch (status.verdict()) {
            case UNKNOWN -> Tone.NEUTRAL;
            case GOOD -> Tone.GOOD;
            case WARNING -> Tone.WARNING;
            case ERROR -> Tone.ERROR;
        };
        return new Verdict(tone, status.summary());
    }

    private NavigatorItem entity(Entity entity) {
        DatasetReport report = review.entities().get(entity.name());
        Verdict trouble = report == null
                ? null
                : report.problem().map(text -> new Verdict(Tone.ERROR, text)).orElse(null);
        String size = report == null || entity.sample() == null
                ? new EntitySummary(project, entity).size()
                : trouble == null ? Amounts.count(report.records(), "record") : "";
        return new NavigatorItem(Kind.ENTRY, new Item.OfEntity(entity.name()), entity.name(), size, trouble);
    }

    private NavigatorItem query(SavedQuery query) {
        Verdict verdict = verdictOf(new CanvasElement.OfQuery(query.name()));
        String name = "Q" + (project.queries().indexOf(query) + 1) + "  " + query.name();
        return new NavigatorItem(Kind.ENTRY, new Item.OfQuery(query.name()), name, "", verdict);
    }

    private static String describe(Replication replication) {
        return replication.factors().entrySet().stream()
                .map(factor ->
                        (factor.getKey().equals(Replication.FACTOR) ? "RF" : factor.getKey()) + " " + factor.getValue())
                .collect(joining(", "));
    }

    private static String describe(Cluster cluster) {
        return cluster.described()
                ? Amounts.count(cluster.datacenters().size(), "datacenter") + ", "
                        + Amounts.count(cluster.nodeCount(), "node")
                : Amounts.count(cluster.serving(new Replication.Simple(1)).nodeCount(), "node") + ", assumed";
    }
}
