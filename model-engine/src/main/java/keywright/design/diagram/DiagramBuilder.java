package keywright.design.diagram;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Feed;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.card.KeysOnlyCard;
import keywright.design.diagram.card.QueryCard;
import keywright.design.diagram.card.Status;
import keywright.design.diagram.card.TableCard;
import keywright.design.diagram.card.TypeCard;
import keywright.design.edits.GroupProposal;
import keywright.design.edits.QueryTables;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;
import keywright.design.project.Project;
import keywright.design.project.TableGroup;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.schema.TableProblems;
import keywright.language.schema.View;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * Makes diagrams of the successive versions of a project. It remembers the places and groups that it chose itself,
 * so that an edit moves nothing else, and it makes again only the cards that changed. For one thread.
 */
public final class DiagramBuilder {
    /** Fewer tables are taken in at a glance without groups. */
    private static final int FEWEST_GROUPED = 12;

    /** What decides the room that cards take. When it changes, whatever has no position is placed afresh. */
    private record Detail(boolean keysOnly, Set<String> foldedGroups) {}

    /** All that a table's card and its problems depend on. */
    private record Source(
            Table table, @Nullable Table base, @Nullable Feed feed, String sharedEntity) {}

    /** A table's card, which has a status already if the table has problems. */
    private record Drawn(Source source, TableCard card) {}

    private final Map<Detail, Map<CanvasElement, Position>> chosenFor = new HashMap<>();
    private final Map<TableId, TableGroup> proposed = new HashMap<>();
    private final Map<TableId, Drawn> drawn = new HashMap<>();
    private Map<SavedQuery, QueryTables> parsed = Map.of();

    public Diagram sketch(Project project, Statuses statuses) {
        Map<TableId, TableGroup> groups = groupsOf(project);
        Set<String> sharedEntities = sharedEntities(project);
        Map<Identifier, List<Card>> members = new HashMap<>();
        List<Link> links = new ArrayList<>();
        for (Keyspace keyspace : project.schema().keyspaces()) {
            members.put(keyspace.name(), cardsOf(keyspace, project, statuses, sharedEntities, links));
        }
        List<Card> loose = new ArrayList<>();
        parsed = project.queries().stream()
                .collect(toMap(
                        query -> query,
                        query -> Objects.requireNonNullElseGet(parsed.get(query), () -> new QueryTables(query))));
        boolean keysOnly = project.layout().keysOnly();
        Map<TableId, List<QueryCard>> queries = new HashMap<>();
        int number = 0;
        for (SavedQuery query : project.queries()) {
            QueryTables use = requireNonNull(parsed.get(query));
            CanvasElement element = new CanvasElement.OfQuery(query.name());
            QueryCard card = new QueryCard(++number, query.name(), query.cql(), use.writeVerb(), statuses.of(element));
            List<Table> tables = use.in(project.schema());
            for (Table table : tables) {
                links.add(new Link(element, new CanvasElement.OfTable(table.id())));
                queries.computeIfAbsent(table.id(), id -> new ArrayList<>()).add(card);
            }
            if (!keysOnly) {
                members.getOrDefault(
                                tables.isEmpty()
                                        ? query.keyspace()
                                        : tables.get(0).keyspace(),
                                loose)
                        .add(card);
            }
        }
        if (keysOnly) {
            members.values()
                    .forEach(cards -> cards.replaceAll(card -> card instanceof TableCard table
                            ? KeysOnlyCard.of(table, queries.getOrDefault(table.table(), List.of()))
                            : card));
        }
        Set<String> folded = groups.values().stream()
                .filter(TableGroup::folded)
                .map(TableGroup::name)
                .collect(toSet());
        Map<CanvasElement, Position> chosen =
                chosenFor.computeIfAbsent(new Detail(keysOnly, folded), detail -> new HashMap<>());
        Function<CanvasElement, Optional<Position>> known =
                element -> project.layout().positionOf(element).or(() -> Optional.ofNullable(chosen.get(element)));
        Diagram diagram = Spacing.of(place(project, members, loose, links, groups, known));
        diagram.positions().forEach((element, position) -> {
            if (project.layout().positionOf(element).isEmpty()) {
                chosen.putIfAbsent(element, position);
            }
        });
        return diagram;
    }

    /** Groups are proposed for a large keyspace when it is first seen, and hold until its layout is saved. */
    private Map<TableId, TableGroup> groupsOf(Project project) {
        Map<TableId, TableGroup> groups = new HashMap<>(project.layout().groups());
        for (Keyspace keyspace : project.schema().keyspaces()) {
            List<TableId> tables = keyspace.tables().stream().map(Table::id).toList();
            if (tables.stream().noneMatch(project.layout()::mentions)) {
                if (tables.size() >= FEWEST_GROUPED && tables.stream().noneMatch(drawn::containsKey)) {
                    proposed.putAll(GroupProposal.of(keyspace, project));
                }
                tables.forEach(table -> groups.compute(table, (id, none) -> proposed.get(id)));
            }
        }
        return groups;
    }

    private static Set<String> sharedEntities(Project project) {
        Set<String> seen = new HashSet<>();
        return project.feeds().values().stream()
                .map(Feed::entity)
                .filter(entity -> !seen.add(entity))
                .collect(toSet());
    }

    private List<Card> cardsOf(
            Keyspace keyspace, Project project, Statuses statuses, Set<String> sharedEntities, List<Link> links) {
        List<Card> cards = new ArrayList<>();
        for (Table table : withViewsAfterTheirBases(keyspace)) {
            View view = table.view();
            Table base = view == null ? null : keyspace.table(view.base()).orElseThrow();
            Feed feed = project.feeds().get(table.id());
            String shared = feed != null && sharedEntities.contains(feed.entity()) ? feed.entity() : "";
            TableCard card = cardOf(new Source(table, base, feed, shared), project.schema());
            cards.add(card.status().equals(Status.UNKNOWN) ? card.withStatus(statuses.of(card.element())) : card);
            if (base != null) {
                links.add(new Link(new CanvasElement.OfTable(base.id()), card.element()));
            }
        }
        keyspace.types().forEach(type -> cards.add(TypeCard.of(keyspace.name(), type)));
        return cards;
    }

    private static List<Table> withViewsAfterTheirBases(Keyspace keyspace) {
        Map<TableId, List<Table>> families = new LinkedHashMap<>();
        for (Table table : keyspace.tables()) {
            TableId base = table.view() == null ? table.id() : table.view().base();
            families.computeIfAbsent(base, id -> new ArrayList<>()).add(table);
        }
        return families.values().stream().flatMap(List::stream).toList();
    }

    private TableCard cardOf(Source source, Schema schema) {
        Table table = source.table();
        Drawn last = drawn.get(table.id());
        if (last == null || !last.source().equals(source)) {
            List<Diagnostic> problems = TableProblems.of(schema, table);
            Status status = problems.isEmpty() ? Status.UNKNOWN : Statuses.unfinished(table, problems);
            last = new Drawn(source, TableCard.of(table, source.feed(), source.sharedEntity(), status));
            drawn.put(table.id(), last);
        }
        return last.card();
    }

    /** Keyspaces of which nothing has a position go below the others, and queries of no keyspace below them all. */
    private static Diagram place(
            Project project,
            Map<Identifier, List<Card>> members,
            List<Card> loose,
            List<Link> links,
            Map<TableId, TableGroup> groups,
            Function<CanvasElement, Optional<Position>> known) {
        List<KeyspaceFrame> frames = new ArrayList<>();
        List<PlacedCard> placed = new ArrayList<>();
        Set<Identifier> unplaced = new HashSet<>();
        for (Keyspace keyspace : project.schema().keyspaces()) {
            Optional<Position> given = known.apply(new CanvasElement.OfKeyspace(keyspace.name()));
            List<Card> cards = members.getOrDefault(keyspace.name(), List.of());
            if (given.isEmpty()
                    && cards.stream()
                            .allMatch(card -> known.apply(card.element()).isEmpty())) {
                unplaced.add(keyspace.name());
            }
            Position corner = given.orElse(new Position(0, 0));
            frames.add(KeyspaceFrame.empty(keyspace, corner));
            placed.addAll(GroupPlacement.place(
                    cards,
                    links,
                    groups,
                    known,
                    corner.movedBy(KeyspaceFrame.MARGIN, KeyspaceFrame.HEAD_ROOM),
                    keyspace.name()));
        }
        Diagram framed = new Diagram(frames, placed, links);
        Diagram packed = FrameRows.pack(framed, unplaced, framed.below(frame -> !unplaced.contains(frame.keyspace())));
        return packed.with(CardPlacement.place(loose, links, known, packed.below(frame -> true), null));
    }
}
