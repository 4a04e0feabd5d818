package keywright.analysis.partition;

import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import keywright.analysis.sstable.SSTableFormat;
import keywright.analysis.sstable.StoredSizes;
import keywright.concurrent.Cancellation;
import keywright.data.dataset.TableData;
import keywright.engine.rows.RowLayout;
import keywright.language.types.Token;
import keywright.storage.store.Deletion;
import keywright.storage.store.GcGrace;
import keywright.storage.store.Key;
import keywright.storage.store.Partition;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.RangeTombstone;
import keywright.storage.store.Row;
import keywright.storage.store.Slice;
import keywright.storage.store.Unfiltered;

/**
 * Lays what CQL wrote over the tally of a dataset. Only the slices that it touched are read, before and after, so that
 * one write to a partition of a million rows costs one lookup.
 */
final class WrittenChanges {
    private final TableContents contents;
    private final GcGrace grace;
    private final List<Partition> written = new ArrayList<>();
    private final Int2ObjectMap<Key> addedKeys = new Int2ObjectOpenHashMap<>();
    private final Int2LongMap addedCells = new Int2LongOpenHashMap();
    private final PartitionTally tally;

    /** What some slices of a partition hold. */
    private static final class Extent {
        long bytes;
        long cells;
        int entries;
        int liveRows;
    }

    WrittenChanges(TableContents contents, PartitionTally base) {
        this.contents = contents;
        grace = new GcGrace(contents.now(), contents.table().options().gcGraceSeconds());
        PartitionSource source =
                contents.written().map(rows -> rows.of(contents.table())).orElse(PartitionSource.EMPTY);
        source.partitions(Slice.ALL).forEachRemaining(written::add);
        tally = written.isEmpty() ? base : laidOver(base);
    }

    private PartitionTally laidOver(PartitionTally base) {
        Long2IntMap idOfToken = idsIn(base);
        PartitionTally changed = base.extendedBy(written.size());
        StoredSizes sizes = new StoredSizes(contents.table(), written, contents.base());
        PartitionSource baseRows = contents.base().map(TableData::baseRows).orElse(PartitionSource.EMPTY);
        PartitionSource merged = contents.written().orElseThrow().over(contents.table(), baseRows);
        for (Partition partition : written) {
            Cancellation.check();
            Key key = partition.key();
            int id = idOfToken.get(RowLayout.token(key));
            Optional<Partition> before = id < 0 ? Optional.empty() : baseRows.partition(key);
            if (before.isPresent()) {
                change(
                        changed,
                        id,
                        partition,
                        before.get(),
                        merged.partition(key).orElseThrow(),
                        sizes);
            } else {
                add(changed, base.size() + addedKeys.size(), partition, sizes);
            }
        }
        return changed;
    }

    /** For the token of each written partition, its number in the tally, or -1. */
    private Long2IntMap idsIn(PartitionTally base) {
        Long2IntMap idOfToken = new Long2IntOpenHashMap();
        written.forEach(partition -> idOfToken.put(RowLayout.token(partition.key()), -1));
        for (int id = 0; id < base.size(); id++) {
            if (base.writes[id] > 0 && idOfToken.containsKey(base.tokens[id])) {
                idOfToken.put(base.tokens[id], id);
            }
        }
        return idOfToken;
    }

    private void add(PartitionTally changed, int id, Partition partition, StoredSizes sizes) {
        addedKeys.put(id, partition.key());
        changed.tokens[id] = RowLayout.token(partition.key());
        Extent extent = measure(partition, List.of(Slice.ALL), sizes);
        setWhole(changed, id, partition, extent, sizes);
        changed.writes[id] = extent.liveRows;
        addedCells.put(id, extent.cells);
    }

    private void change(
            PartitionTally changed, int id, Partition writes, Partition before, Partition after, StoredSizes sizes) {
        List<Slice> touched = touchedBy(writes);
        Extent was = measure(before, touched, sizes);
        Extent is = measure(after, touched, sizes);
        changed.writes[id] += Math.max(0, is.liveRows - was.liveRows);
        addedCells.put(id, is.cells - was.cells);
        if (was.liveRows == changed.rows[id]) {
            setWhole(changed, id, after, is, sizes);
        } else {
            int staticGrowth = sizes.staticRow(after.readStatic(grace)) - sizes.staticRow(before.readStatic(grace));
            changed.bytes[id] = Math.max(1, changed.bytes[id] + is.bytes - was.bytes + staticGrowth);
            changed.rows[id] += is.liveRows - was.liveRows;
        }
    }

    /** A partition of which nothing is left, not even a tombstone within its grace, is no longer one. */
    private void setWhole(PartitionTally changed, int id, Partition partition, Extent extent, StoredSizes sizes) {
        Row staticRow = partition.readStatic(grace);
        boolean deleted = partition.deletion().deletedAt() >= grace.now() - grace.seconds()
                && !partition.deletion().isNone();
        int keyLength = Token.serializedKey(partition.key().values()).length();
        changed.rows[id] = extent.liveRows == 0 && staticRow.isLive(grace.now()) ? 1 : extent.liveRows;
        changed.bytes[id] = extent.entries == 0 && staticRow.isEmpty() && !deleted
                ? 0
                : SSTableFormat.partition(keyLength, sizes.staticRow(staticRow), extent.entries, extent.bytes);
    }

    /** Disjoint slices that hold all of a partition's writes. */
    private static List<Slice> touchedBy(Partition writes) {
        if (!writes.deletion().isNone()) {
            return List.of(Slice.ALL);
        }
        List<Slice> slices = new ArrayList<>();
        writes.rangeTombstones(Slice.ALL).forEach(range -> slices.add(range.slice()));
        for (Iterator<Row> rows = writes.rows(Slice.ALL, false); rows.hasNext(); ) {
            Slice point = Slice.of(rows.next().clustering().order());
            if (writes.rangeTombstones(point).isEmpty()) {
                slices.add(point);
            }
        }
        return slices;
    }

    private Extent measure(Partition partition, List<Slice> slices, StoredSizes sizes) {
        Extent extent = new Extent();
        for (Slice slice : slices) {
            Deletion ofRanges = partition.rangeTombstones(slice).stream()
                    .map(RangeTombstone::deletion)
                    .reduce(Deletion.NONE, Deletion::merge);
            for (Iterator<Unfiltered> entries = partition.read(slice, false, grace); entries.hasNext(); ) {
                Cancellation.check();
                Unfiltered entry = entries.next();
                extent.entries++;
                if (entry instanceof Row row) {
                    extent.bytes += sizes.row(row);
                    extent.cells += row.cells().size();
                    extent.liveRows += row.isLive(grace.now()) ? 1 : 0;
                } else if (entry instanceof Unfiltered.Marker marker) {
                    extent.bytes += sizes.marker(marker.at(), ofRanges);
                }
            }
        }
        return extent;
    }

    /** The dataset's partitions under their own numbers, and after them those that only CQL wrote. */
    PartitionTally tally() {
        return tally;
    }

    /** The key of a partition that the dataset lacks. */
    Optional<PartitionKey> addedKey(int id) {
        return Optional.ofNullable(addedKeys.get(id)).map(key -> PartitionKey.of(contents.table(), key.values()));
    }

    /** How many cells a partition has gained. */
    long addedCells(int id) {
        return addedCells.get(id);
    }
}
