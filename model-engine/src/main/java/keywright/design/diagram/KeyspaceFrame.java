package keywright.design.diagram;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;
import keywright.design.diagram.figure.Figure.Caption;
import keywright.design.diagram.figure.TextStyle;
import keywright.design.project.CanvasElement;
import keywright.design.project.Position;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.types.Identifier;

/**
 * A keyspace, drawn around its cards.
 *
 * @param replication a few words on its replicas
 */
public record KeyspaceFrame(Identifier keyspace, String replication, Box box, boolean isEmpty) {
    static final int MARGIN = 24;
    static final int HEAD_ROOM = 48;

    private static final int LEAST_WIDTH = 296;
    private static final int EMPTY_HEIGHT = 140;
    private static final int INSET = 16;

    static KeyspaceFrame empty(Keyspace keyspace, Position corner) {
        return new KeyspaceFrame(
                        keyspace.name(),
                        describe(keyspace.replication()),
                        new Box(corner.x(), corner.y(), 0, EMPTY_HEIGHT),
                        true)
                .wideEnough();
    }

    /** This frame around other cards and groups, or as it is if there are none. */
    KeyspaceFrame around(List<Box> members) {
        return Box.around(members)
                .map(all ->
                        Box.between(all.x() - MARGIN, all.y() - HEAD_ROOM, all.right() + MARGIN, all.bottom() + MARGIN))
                .map(outer -> new KeyspaceFrame(keyspace, replication, outer, false).wideEnough())
                .orElse(this);
    }

    KeyspaceFrame movedBy(int across, int down) {
        return new KeyspaceFrame(keyspace, replication, box.movedBy(across, down), isEmpty);
    }

    public CanvasElement element() {
        return new CanvasElement.OfKeyspace(keyspace);
    }

    /** The strip along its top, by which it is picked up. */
    public Box headBox() {
        return new Box(box.x(), box.y(), box.width(), HEAD_ROOM - 10);
    }

    public String description() {
        return "Keyspace " + keyspace.text() + ", " + replication + ".";
    }

    /** Its shapes, at their places on the canvas. */
    public List<Figure> figures() {
        int left = box.x() + INSET;
        int baseline = box.y() + 25;
        List<Figure> figures = new ArrayList<>();
        figures.add(new Figure.Plate(box, 12, "keyspace-frame"));
        figures.add(Caption.from(left, baseline, keyspace.text(), TextStyle.TITLE, "keyspace-name"));
        figures.add(Caption.from(
                left + nameRoom(), baseline, TextStyle.oneLine(replication), TextStyle.PROSE, "keyspace-note"));
        if (isEmpty) {
            figures.add(
                    Caption.from(left, baseline + 56, "Drop a table here", TextStyle.PROSE, "zone-hint invitation"));
        }
        return figures;
    }

    private int nameRoom() {
        return TextStyle.TITLE.widthOf(keyspace.text()) + 10;
    }

    private KeyspaceFrame wideEnough() {
        int least = Math.max(LEAST_WIDTH, 2 * INSET + nameRoom() + TextStyle.PROSE.widthOf(replication));
        return new KeyspaceFrame(keyspace, replication, box.union(new Box(box.x(), box.y(), least, 0)), isEmpty);
    }

    private static String describe(Replication replication) {
        if (replication instanceof Replication.Simple simple) {
            return "SimpleStrategy, factor " + simple.factor();
        }
        return replication.factors().entrySet().stream()
                .map(entry -> entry.getKey().equals(Replication.FACTOR)
                        ? entry.getValue() + " in each datacenter"
                        : entry.getKey() + " " + entry.getValue())
                .collect(joining(", "));
    }
}
