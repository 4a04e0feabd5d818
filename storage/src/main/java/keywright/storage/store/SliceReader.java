package keywright.storage.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a slice of a partition, applying its deletions to its rows and marking the edges of its range tombstones. */
final class SliceReader extends Lookahead<Unfiltered> {
    /** A bound, and the range deletions that hold on its two sides, in stored order. */
    private record Edge(Bound at, Deletion before, Deletion after) {}

    private final Deletion partitionDeletion;
    private final boolean reversed;
    private final GcGrace grace;
    private final Lookahead<Row> rows;
    private final Lookahead<Edge> edges;
    private Deletion openRange = Deletion.NONE;

    SliceReader(Partition partition, Slice slice, boolean reversed, GcGrace grace) {
        this.partitionDeletion = partition.deletion();
        this.reversed = reversed;
        this.grace = grace;
        this.rows = Lookahead.of(slice.isEmpty() ? Collections.emptyIterator() : partition.rows(slice, reversed));
        List<Edge> inOrder = slice.isEmpty() ? List.of() : edgesOf(partition.rangeTombstones(slice), slice);
        if (reversed) {
            Collections.reverse(inOrder);
        }
        this.edges = Lookahead.of(inOrder.iterator());
    }

    private List<Edge> edgesOf(List<RangeTombstone> ranges, Slice slice) {
        List<Edge> found = new ArrayList<>();
        for (RangeTombstone range : ranges) {
            if (!range.deletion().supersedes(partitionDeletion)) {
                continue;
            }
            Slice part = range.slice().intersection(slice);
            int last = found.size() - 1;
            boolean touchesLast = last >= 0 && found.get(last).at().equals(part.start());
            Deletion before = touchesLast ? found.remove(last).before() : Deletion.NONE;
            if (!before.equals(range.deletion())) {
                found.add(new Edge(part.start(), before, range.deletion()));
            }
            found.add(new Edge(part.end(), range.deletion(), Deletion.NONE));
        }
        return found;
    }

    @Override
    @Nullable
    Unfiltered findNext() {
        while (rows.hasNext() || edges.hasNext()) {
            Unfiltered entry = edgeComesFirst() ? cross(edges.next()) : visible(rows.next());
            if (entry != null) {
                return entry;
            }
        }
        return null;
    }

    private boolean edgeComesFirst() {
        Edge edge = edges.peek();
        Row row = rows.peek();
        return edge != null && (row == null || edge.at().precedes(row.clustering()) != reversed);
    }

    private @Nullable Unfiltered cross(Edge edge) {
        openRange = reversed ? edge.before() : edge.after();
        boolean purged =
                edge.before().purge(grace).isNone() && edge.after().purge(grace).isNone();
        return purged ? null : new Unfiltered.Marker(edge.at());
    }

    private @Nullable Unfiltered visible(Row stored) {
        Row row = stored.under(partitionDeletion.merge(openRange)).purge(grace);
        return row.isEmpty() ? null : row;
    }
}
