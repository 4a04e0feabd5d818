package keywright.design.diagram;

import java.util.List;
import java.util.Set;
import keywright.design.diagram.figure.Box;
import keywright.design.project.Position;
import keywright.language.types.Identifier;

/** Puts whole keyspaces side by side, in rows that make a picture about twice as wide as it is high. */
final class FrameRows {
    private static final double ASPECT = 2;

    private FrameRows() {}

    /** The diagram with the frames of some keyspaces, and their cards, in rows from a corner. */
    static Diagram pack(Diagram diagram, Set<Identifier> keyspaces, Position corner) {
        List<KeyspaceFrame> frames = diagram.frames().stream()
                .filter(frame -> keyspaces.contains(frame.keyspace()))
                .toList();
        double area = frames.stream()
                .mapToDouble(frame -> (double) frame.box().width() * frame.box().height())
                .sum();
        double rowEnd = corner.x() + Math.sqrt(area * ASPECT);
        Diagram packed = diagram;
        Position next = corner;
        int bottom = corner.y();
        for (KeyspaceFrame frame : frames) {
            Box box = frame.box();
            if (next.x() > corner.x() && next.x() + box.width() / 2.0 > rowEnd) {
                next = new Position(corner.x(), bottom + CardPlacement.GAP);
            }
            packed = packed.moving(Set.of(frame.element()), next.x() - box.x(), next.y() - box.y());
            bottom = Math.max(bottom, next.y() + box.height());
            next = next.movedBy(box.width() + CardPlacement.GAP, 0);
        }
        return packed;
    }
}
