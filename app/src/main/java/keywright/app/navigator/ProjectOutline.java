package keywright.app.navigator;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.ring.Cluster;
import keywright.app.navigator.NavigatorItem.Kind;
import keywright.app.navigator.NavigatorItem.Verdict;
import keywright.app.ui.Item;
import keywright.app.ui.Tone;
import keywright.data.model.Entity;
import keywright.design.diagram.GroupFrame;
import keywright.design.diagram.Statuses;
import keywright.design.diagram.card.QueryCard;
import keywright.design.diagram.card.Status;
import keywright.design.project.CanvasElement;
import keywright.design.project.Project;
import keywright.design.summary.EntitySummary;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.workspace.DatasetReport;
import keywright.workspace.Review;

/** A project as the navigator's lines. */
record ProjectOutline(Project project, Review review, Statuses statuses, List<GroupFrame> groups, Set<Item> folded) {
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
        section(lines, "Queries", "Drag Query onto a table.", queries(name -> true));
        lines.add(NavigatorItem.heading("Cluster"));
        lines.add(new NavigatorItem(Kind.ENTRY, new Item.OfCluster(), describe(project.cluster()), "", null));
        return lines;
    }

    /** Only what has all of some words in its name, the closest first, and columns last. */
    List<NavigatorItem> linesMatching(String search) {
        String typed = search.strip().toLowerCase(Locale.ROOT);
        List<String> words = List.of(typed.split("\\s+"));
        Predicate<String> matches = name -> words.stream().allMatch(name.toLowerCase(Locale.ROOT)::contains);
        Comparator<NavigatorItem> closest = Comparator.comparing(
                        (NavigatorItem line) -> !line.name().equalsIgnoreCase(typed))
                .thenComparing(line -> !line.name().toLowerCase(Locale.ROOT).startsWith(typed));
        List<Table> tables = project.schema().tables();
        Map<String, Stream<NavigatorItem>> sections = new LinkedHashMap<>();
        sections.put(
                "Tables",
                tables.stream()
                        .filter(table -> matches.test(table.name().text()))
                        .map(table -> table(table, Kind.ENTRY)));
        sections.put("Queries", queries(matches));
        sections.put(
                "Columns",
                tables.stream()
                        .flatMap(table -> table.columns().stream()
                                .filter(column -> matches.test(column.name().text()))
                                .map(column -> new NavigatorItem(
                                        Kind.ENTRY,
                                        new Item.OfColumn(table.id(), column.id()),
                                        column.name().text(),
                                        table.name().text(),
                                        null))));
        List<NavigatorItem> lines = new ArrayList<>();
        sections.forEach((title, found) -> {
            List<NavigatorItem> entries = found.sorted(closest).toList();
            if (!entries.isEmpty()) {
                lines.add(NavigatorItem.heading(title));
                lines.addAll(entries);
            }
        });
        return lines.isEmpty() ? List.of(NavigatorItem.note("Nothing has that name.")) : lines;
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
        List<GroupFrame> own = groups.stream()
                .filter(group -> group.element().keyspace().equals(keyspace.name()))
                .sorted(Comparator.comparing(group -> group.element().name(), String.CASE_INSENSITIVE_ORDER))
                .toList();
        Set<TableId> grouped = own.stream()
                .flatMap(group -> group.tables().stream())
                .map(GroupFrame.Member::table)
                .collect(toSet());
        Stream<NavigatorItem> others = keyspace.tables().stream()
                .filter(table -> !grouped.contains(table.id()))
                .map(table -> table(table, Kind.MEMBER));
        return Stream.of(Stream.of(head), own.stream().flatMap(this::group), others, types)
                .flatMap(lines -> lines);
    }

    private Stream<NavigatorItem> group(GroupFrame group) {
        Item item = new Item.OfGroup(group.element().keyspace(), group.element().name());
        Kind kind = folded.contains(item) ? Kind.FOLDED_GROUP : Kind.OPEN_GROUP;
        return Stream.concat(
                Stream.of(new NavigatorItem(
                        kind,
                        item,
                        group.element().name(),
                        Amounts.count(group.tables().size()),
                        null)),
                group.tables().stream()
                        .filter(member -> kind == Kind.OPEN_GROUP)
                        .flatMap(member -> project.schema().table(member.table()).stream())
                        .map(table -> table(table, Kind.GROUP_MEMBER)));
    }

    private NavigatorItem table(Table table, Kind kind) {
        String detail = table.isDraft() ? "draft" : table.isView() ? "view" : "";
        Verdict verdict = table.isDraft()
                ? new Verdict(Tone.NEUTRAL, "It has no partition key yet.")
                : verdictOf(new CanvasElement.OfTable(table.id()));
        return new NavigatorItem(
                kind, new Item.OfTable(table.id()), table.name().text(), detail, verdict);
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

    private Stream<NavigatorItem> queries(Predicate<String> named) {
        List<SavedQuery> all = project.queries();
        return IntStream.range(0, all.size())
                .filter(index -> named.test(all.get(index).name()))
                .mapToObj(index -> query(all.get(index), index + 1));
    }

    private NavigatorItem query(SavedQuery query, int number) {
        Verdict verdict = verdictOf(new CanvasElement.OfQuery(query.name()));
        String name = "Q" + number + "  " + QueryCard.shortName(query.name());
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
