package keywright.design.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.design.diagram.figure.Box;
import keywright.design.project.CanvasElement;
import org.jspecify.annotations.Nullable;

/** Keeps cards off each other, and groups and keyspaces too, by pushing what is lower or further right out of the way. */
final class Spacing {
    private static final int BETWEEN_CARDS = 6;
    private static final int BETWEEN_FRAMES = 16;

    private Spacing() {}

    static Diagram of(Diagram diagram) {
        List<PlacedCard> cards = new ArrayList<>(diagram.cardsIn(null));
        for (KeyspaceFrame frame : diagram.frames()) {
            List<Block> blocks = new ArrayList<>();
            Map<CanvasElement, List<Block>> groups = new LinkedHashMap<>();
            for (PlacedCard card : diagram.cardsIn(frame.keyspace())) {
                card.groupElement()
                        .map(group -> groups.computeIfAbsent(group, key -> new ArrayList<>()))
                        .orElse(blocks)
                        .add(new Block(List.of(card), card.box()));
            }
            groups.values().forEach(members -> blocks.add(Block.of(cardsApart(members))));
            cards.addAll(cardsApart(blocks));
        }
        return withFramesApart(new Diagram(diagram.frames(), cards, diagram.links()));
    }

    private static List<PlacedCard> cardsApart(List<Block> blocks) {
        List<Box> spaced = apart(blocks.stream().map(Block::box).toList(), BETWEEN_CARDS);
        return IntStream.range(0, blocks.size())
                .mapToObj(index -> blocks.get(index)
                        .cardsAt(spaced.get(index).x(), spaced.get(index).y()))
                .flatMap(List::stream)
                .toList();
    }

    /** A card that is in no frame keeps its distance as a frame does. */
    private static Diagram withFramesApart(Diagram diagram) {
        List<PlacedCard> loose = diagram.cardsIn(null);
        List<Box> boxes = Stream.concat(
                        diagram.frames().stream().map(KeyspaceFrame::box),
                        loose.stream().map(PlacedCard::box))
                .toList();
        List<Box> spaced = apart(boxes, BETWEEN_FRAMES);
        List<KeyspaceFrame> frames = new ArrayList<>();
        List<PlacedCard> cards = new ArrayList<>();
        for (int index = 0; index < boxes.size(); index++) {
            int across = spaced.get(index).x() - boxes.get(index).x();
            int down = spaced.get(index).y() - boxes.get(index).y();
            if (index < diagram.frames().size()) {
                KeyspaceFrame frame = diagram.frames().get(index);
                frames.add(frame.movedBy(across, down));
                diagram.cardsIn(frame.keyspace()).forEach(card -> cards.add(card.movedBy(across, down)));
            } else {
                cards.add(loose.get(index - diagram.frames().size()).movedBy(across, down));
            }
        }
        return new Diagram(frames, cards, diagram.links());
    }

    /** The boxes in the same order, each moved right or down, whichever is less, until it touches none before it. */
    private static List<Box> apart(List<Box> boxes, int gap) {
        List<Box> spaced = new ArrayList<>(boxes);
        List<Box> settled = new ArrayList<>();
        Comparator<Integer> fromTopLeft =
                Comparator.comparing(boxes::get, Comparator.comparingInt(Box::y).thenComparingInt(Box::x));
        for (int index :
                IntStream.range(0, boxes.size()).boxed().sorted(fromTopLeft).toList()) {
            Box box = boxes.get(index);
            for (Box other = obstacle(box, settled); other != null; other = obstacle(box, settled)) {
                int across = other.right() + 2 * gap - box.x();
                int down = other.bottom() + 2 * gap - box.y();
                box = across < down ? box.movedBy(across, 0) : box.movedBy(0, down);
            }
            spaced.set(index, box);
            settled.add(box.grownBy(gap));
        }
        return spaced;
    }

    private static @Nullable Box obstacle(Box box, List<Box> settled) {
        for (Box other : settled) {
            if (other.intersects(box)) {
                return other;
            }
        }
        return null;
    }
}
