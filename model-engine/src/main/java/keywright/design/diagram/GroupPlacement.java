package keywright.design.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keywright.design.diagram.card.Card;
import keywright.design.diagram.figure.Box;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;
import keywright.design.project.TableGroup;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;

/** Places the cards of one keyspace that have no position yet, each group's together. */
final class GroupPlacement {
    private static final double ASPECT = 2;
    private static final int GAP = 32;

    /** The width of the strips in which the packed height is kept. */
    private static final int STRIP = 8;

    private GroupPlacement() {}

    /**
     * All the cards at their places.
     *
     * @param groups those of the tables that are in one
     * @param start where the first card goes if none has a position
     */
    static List<PlacedCard> place(
            List<Card> cards,
            List<Link> links,
            Map<TableId, TableGroup> groups,
            Function<CanvasElement, Optional<Position>> known,
            Position start,
            Identifier keyspace) {
        Map<CanvasElement, CanvasElement> tables = CardPlacement.tablesOfQueries(cards, links);
        Function<Card, CanvasElement> owner = card -> tables.getOrDefault(card.element(), card.element());
        Map<TableGroup, List<Card>> members = new LinkedHashMap<>();
        Map<CanvasElement, List<Card>> ungrouped = new LinkedHashMap<>();
        for (Card card : cards) {
            TableGroup group = owner.apply(card) instanceof CanvasElement.OfTable table ? groups.get(table.id()) : null;
            (group == null
                            ? ungrouped.computeIfAbsent(owner.apply(card), key -> new ArrayList<>())
                            : members.computeIfAbsent(group, key -> new ArrayList<>()))
                    .add(card);
        }
        if (members.isEmpty()) {
            return CardPlacement.place(cards, links, known, start, keyspace);
        }
        List<Block> blocks = new ArrayList<>();
        members.forEach(
                (group, its) -> blocks.add(Block.of(CardPlacement.place(its, links, known, start, keyspace).stream()
                        .map(card -> card.in(group))
                        .toList())));

        ungrouped
                .values()
                .forEach(its -> blocks.add(Block.of(CardPlacement.place(its, links, known, start, keyspace))));

        blocks.sort(Comparator.comparingInt(block -> -block.cards().size()));

        Map<Boolean, List<Block>> byPlaced = blocks.stream()
                .collect(Collectors.partitioningBy(block -> block.cards().stream()
                        .anyMatch(card -> known.apply(card.element()).isPresent())));
        List<Block> placed = requireNonNull(byPlaced.get(true));
        Position corner = Box.around(placed.stream().map(Block::box).toList())
                .map(taken -> new Position(taken.x(), taken.bottom() + GAP))
                .orElse(start);
        return Stream.concat(
                        placed.stream().flatMap(block -> block.cards().stream()),
                        pack(requireNonNull(byPlaced.get(false)), corner).stream())
                .toList();
    }

    /** Lets each block in turn rise as high as it can, in a page that is wider than it is high. */
    private static List<PlacedCard> pack(List<Block> blocks, Position corner) {
        double area = blocks.stream()
                .mapToDouble(block ->
                        (double) (block.box().width() + GAP) * (block.box().height() + GAP))
                .sum();
        int widest = blocks.stream().mapToInt(GroupPlacement::stripsOf).max().orElse(0);
        int[] depths = new int[Math.max(widest, (int) Math.sqrt(area * ASPECT) / STRIP)];
        List<PlacedCard> packed = new ArrayList<>();
        for (Block block : blocks) {
            int strips = stripsOf(block);
            int left = 0;
            int top = Integer.MAX_VALUE;
            for (int strip = 0; strip + strips <= depths.length; strip++) {
                if (strip == 0 || depths[strip] != depths[strip - 1]) {
                    int depth =
                            Arrays.stream(depths, strip, strip + strips).max().orElse(0);
                    left = depth < top ? strip : left;
                    top = Math.min(top, depth);
                }
            }
            Arrays.fill(depths, left, left + strips, top + block.box().height() + GAP);
            packed.addAll(block.cardsAt(corner.x() + left * STRIP, corner.y() + top));
        }
        return packed;
    }

    private static int stripsOf(Block block) {
        return (block.box().width() + GAP + STRIP - 1) / STRIP;
    }
}
