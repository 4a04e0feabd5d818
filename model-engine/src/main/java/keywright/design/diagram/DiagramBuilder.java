package keywright.design.diagram;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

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
import keywright.design.diagram.card.QueryCard;
import keywright.design.diagram.card.Status;
import keywright.design.diagram.card.TableCard;
import keywright.design.diagram.card.TypeCard;
import keywright.design.edits.QueryTables;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;
import keywright.design.project.Project;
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
 * Makes diagrams of the successive versions of a project. It remembers the places that it chose for what has no position,
 * so that an edit moves nothing else, and it makes again only the cards that changed. For one thread.
 */
public final class DiagramBuilder {
    /** All that a table's card and its problems depend on. */
    private record Source(
            Table table, @Nullable Table base, @Nullable Feed feed) {}

    /** A table's card, which has a status already if the table has problems. */
    private record Drawn(Source source, TableCard card) {}

    private final Map<CanvasElement, Position> chosen = new HashMap<>();
    private final Map<TableId, Drawn> drawn = new HashMap<>();
    private Map<SavedQuery, QueryTables> parsed = Map.of();

    public Diagram sketch(Project project, Statuses statuses) {
        Map<Identifier, List<Card>> members = new HashMap<>();
        List<Link> links = new ArrayList<>();
        for (Keyspace keyspace : project.schema().keyspaces()) {
            members.put(keyspace.name(), cardsOf(keyspace, project, statuses, links));
        }
        List<Card> loose = new ArrayList<>();
        parsed = project.queries().stream()
                .collect(toMap(
                        query -> query,
                        query -> Objects.requireNonNullElseGet(parsed.get(query), () -> new QueryTables(query))));
        int number = 0;
        for (SavedQuery query : project.queries()) {
            CanvasElement element = new CanvasElement.OfQuery(query.name());
            List<Table> tables = requireNonNull(parsed.get(query)).in(project.schema());
            tables.forEach(table -> links.add(new Link(element, new CanvasElement.OfTable(table.id()))));
            members.getOrDefault(
                            tables.isEmpty() ? query.keyspace() : tables.get(0).keyspace(), loose)
                    .add(new QueryCard(++number, query.name(), query.cql(), statuses.of(element)));
        }
        Diagram diagram = Spacing.of(place(project, members, loose, links));
        diagram.positions().forEach((element, position) -> {
            if (project.layout().positionOf(element).isEmpty()) {
                chosen.putIfAbsent(element, position);
            }
        });
        return diagram;
    }

    private List<Card> cardsOf(Keyspace keyspace, Project project, Statuses statuses, List<Link> links) {
        List<Card> cards = new ArrayList<>();
        for (Table table : withViewsAfterTheirBases(keyspace)) {
            View view = table.view();
            Table base = view == null ? null : keyspace.table(view.base()).orElseThrow();
            TableCard card = cardOf(new Source(table, base, project.feeds().get(table.id())), project.schema());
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
            last = new Drawn(source, TableCard.of(table, source.feed(), status));
            drawn.put(table.id(), last);
        }
        return last.card();
    }

    /** Keyspaces of which nothing has a position go below the others, and queries of no keyspace below them all. */
    private Diagram place(Project project, Map<Identifier, List<Card>> members, List<Card> loose, List<Link> links) {
        Function<CanvasElement, Optional<Position>> known =
                element -> project.layout().positionOf(element).or(() -> Optional.ofNullable(chosen.get(element)));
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
            placed.addAll(CardPlacement.place(
                    cards,
                    links,
                    known,
                    corner.movedBy(KeyspaceFrame.MARGIN, KeyspaceFrame.HEAD_ROOM),
                    keyspace.name()));
        }
        Diagram framed = new Diagram(frames, placed, links);
        Diagram packed = FrameRows.pack(framed, unplaced, framed.below(frame -> !unplaced.contains(frame.keyspace())));
        return packed.with(CardPlacement.place(loose, links, known, packed.below(frame -> true), null));
    }
}
