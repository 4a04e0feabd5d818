package keywright.analysis.partition;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import keywright.analysis.partition.KeyShape.Part;
import keywright.analysis.partition.KeyShape.Role;
import keywright.concurrent.SoftLruCache;
import keywright.data.dataset.DataColumn;
import keywright.data.dataset.Origin;
import keywright.data.dataset.TableData;
import keywright.language.schema.Column;
import keywright.language.types.NativeType;

/** Reads the {@link KeyShape} of a table from its data. */
final class KeyShapes {
    private static final int REMEMBERED_COLUMNS = 64;
    /** A column with at least this many values for each record holds ids. */
    private static final double NEARLY_UNIQUE = 0.99;

    private final SoftLruCache<ColumnHistory> histories = new SoftLruCache<>(REMEMBERED_COLUMNS);

    /** Without a time column, only names, types and derivations tell a time. */
    KeyShape undated(TableData data) {
        KeyShape guess = KeyShape.guess(data.table());
        return new KeyShape(
                guess.partition().stream().map(part -> corrected(part, data)).toList(),
                guess.clustering().stream().map(part -> corrected(part, data)).toList());
    }

    private static Part corrected(Part guess, TableData data) {
        Column column = guess.column();
        if (data.origin(column.id()) instanceof Origin.Bucket bucket) {
            return Part.time(column, bucket.width());
        }
        if (data.origin(column.id()) instanceof Origin.Shard) {
            return Part.of(column, Role.LASTING);
        }
        boolean inPartitionKey = data.table().key().partition().contains(column.id());
        boolean unique = data.column(column.id()).coded().dictionary().size() >= NEARLY_UNIQUE * data.size();
        return unique && inPartitionKey ? Part.of(column, Role.PASSING) : guess;
    }

    KeyShape dated(TableData data, WriteTimeline timeline) {
        List<Column> partitionKey = data.table().partitionKey();
        List<Column> clustering = data.table().clusteringColumns();
        boolean anchored = partitionKey.stream().anyMatch(column -> movesOn(column, data, timeline));
        boolean rowsAnchored = anchored || clustering.stream().anyMatch(column -> movesOn(column, data, timeline));
        return new KeyShape(
                partitionKey.stream()
                        .map(column -> part(column, data, timeline, anchored))
                        .toList(),
                clustering.stream()
                        .map(column -> part(column, data, timeline, rowsAnchored))
                        .toList());
    }

    /** Whether a column is a time whose values never come round again. */
    private boolean movesOn(Column column, TableData data, WriteTimeline timeline) {
        return part(column, data, timeline, false).role() == Role.TIME;
    }

    /** A time that recurs, such as the hour of the day, counts as one only when it is anchored by one that does not. */
    private Part part(Column column, TableData data, WriteTimeline timeline, boolean anchored) {
        Origin origin = data.origin(column.id());
        boolean ofWriteTime = origin.source().equals(data.entity().time());
        if (origin instanceof Origin.Shard) {
            return ofWriteTime && origin.input() instanceof Origin.Copy && hasBucketOfOneTick(data, timeline)
                    ? Part.time(column, timeline.tick())
                    : Part.of(column, Role.LASTING);
        }
        if (origin instanceof Origin.Bucket bucket && ofWriteTime) {
            return Part.time(column, bucket.width());
        }
        if (ofWriteTime) {
            return column.type() == NativeType.TIMEUUID
                    ? Part.of(column, Role.PASSING)
                    : Part.time(column, timeline.tick());
        }
        DataColumn values = data.column(column.id());
        ColumnHistory history = histories.get(List.of(values, timeline), () -> new ColumnHistory(values, timeline));
        return timeWidth(column, origin, history, anchored)
                .map(width -> Part.time(column, width))
                .orElse(Part.of(column, history.isShortLived() ? Role.PASSING : Role.LASTING));
    }

    /** Such a bucket holds one value of the write time, so that a shard of that time divides nothing. */
    private static boolean hasBucketOfOneTick(TableData data, WriteTimeline timeline) {
        return data.table().key().partition().stream()
                .map(data::origin)
                .filter(origin -> origin.source().equals(data.entity().time()))
                .anyMatch(origin -> origin instanceof Origin.Copy
                        || (origin instanceof Origin.Bucket bucket
                                && bucket.width().compareTo(timeline.tick()) <= 0));
    }

    private static Optional<Duration> timeWidth(Column column, Origin origin, ColumnHistory history, boolean anchored) {
        boolean movesOn = history.followsClock() || !history.recurs();
        if (column.type() == NativeType.UUID || column.type() == NativeType.TIMEUUID || !(movesOn || anchored)) {
            return Optional.empty();
        }
        Optional<Duration> named =
                origin instanceof Origin.Bucket bucket ? Optional.of(bucket.width()) : RoleHints.bucketWidth(column);
        if (history.isNearlyConstant()) {
            return named.or(history::width);
        }
        return history.width().or(() -> movesOn ? named : RoleHints.unitWidth(column));
    }
}
