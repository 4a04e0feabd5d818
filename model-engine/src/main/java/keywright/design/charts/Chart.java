package keywright.design.charts;

import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.PartitionKey;
import keywright.design.diagram.figure.Box;
import keywright.design.diagram.figure.Figure;

/** A chart, which lays itself out for any width. */
public interface Chart {
    String title();

    /** Where its figures came from. */
    Basis basis();

    /** What it shows, in a sentence, for those who cannot see it. */
    String summary();

    Drawing draw(int width);

    /** A chart at one width. */
    record Drawing(int width, int height, List<Figure> figures, List<Spot> spots) {}

    /** A part of a drawing that tells its figures when it is pointed at, and may stand for a partition. */
    record Spot(Box box, String tip, Optional<PartitionKey> partition) {}
}
