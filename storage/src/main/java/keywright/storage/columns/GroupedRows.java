package keywright.storage.columns;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import keywright.concurrent.Workers;
import org.jspecify.annotations.Nullable;

/**
 * A subset of a table's rows, in their order, each with a group number. A <em>place</em> is an index into this subset.
 */
public final class GroupedRows {
    private static final int GROUPS_PER_SAMPLED = 256;

    /** The row at each place, unless every row is here. */
    private final int @Nullable [] rows;

    private final Groups groups;

    private GroupedRows(int @Nullable [] rows, Groups groups) {
        this.rows = rows;
        this.groups = groups;
    }

    public static GroupedRows all(Groups groups) {
        return new GroupedRows(null, groups);
    }

    /**
     * A superset of the rows that share all their groups with another row; at least one grouping is needed. Where few do,
     * a rough grouping first drops the rows that are alone in it. An id or a time is such a grouping by itself.
     */
    public static GroupedRows repeatedIn(List<Groups> groupings, Workers workers) {
        Groups widest = Collections.max(groupings, Comparator.comparingInt(Groups::count));
        int size = widest.ids().length;
        if (isMost(widest.count(), size)) {
            return among(groupings, all(widest).placesIn(widest.repeated(), workers), workers);
        }
        Optional<RoughGroups> quick = RoughGroups.of(groupings, size);
        if (quick.isPresent() && seldomRepeat(groupings, widest, workers)) {
            Groups rough = quick.get().groups(workers);
            return among(groupings, all(rough).placesIn(rough.repeated(), workers), workers);
        }
        return all(Groups.combine(groupings, size, workers));
    }

    private static boolean isMost(int groups, int rows) {
        return groups >= rows - rows / 4;
    }

    private static GroupedRows among(List<Groups> groupings, int[] rows, Workers workers) {
        List<Groups> ofRows = groupings.stream().map(groups -> groups.at(rows)).toList();
        return new GroupedRows(rows, Groups.combine(ofRows, rows.length, workers));
    }

    /** By a sample of whole groups of one grouping, since rows that are picked one by one would not meet their repeats. */
    private static boolean seldomRepeat(List<Groups> groupings, Groups widest, Workers workers) {
        BitSet sampled = new BitSet();
        for (int id = GROUPS_PER_SAMPLED / 2; id < widest.count(); id += GROUPS_PER_SAMPLED) {
            sampled.set(id);
        }
        GroupedRows sample = among(groupings, all(widest).placesIn(sampled, workers), workers);
        return isMost(sample.groupCount(), sample.size());
    }

    /** Drops the rows that are alone in their groups, if there may be many such rows. Otherwise it keeps all. */
    public GroupedRows withoutManyLoneRows(Workers workers) {
        return groupCount() > size() / 4 ? only(repeated(), workers) : this;
    }

    /** The rows of some groups, which are numbered anew, from 0. */
    public GroupedRows only(BitSet wanted, Workers workers) {
        int[] newIds = new int[wanted.length()];
        int used = 0;
        for (int id = wanted.nextSetBit(0); id >= 0; id = wanted.nextSetBit(id + 1)) {
            newIds[id] = used++;
        }
        int[] kept = placesIn(wanted, workers);
        int[] ids = new int[kept.length];
        workers.forEachChunk(kept.length, (from, to) -> {
            for (int at = from; at < to; at++) {
                ids[at] = newIds[group(kept[at])];
                kept[at] = row(kept[at]);
            }
        });
        return new GroupedRows(kept, new Groups(ids, used));
    }

    private int[] placesIn(BitSet wanted, Workers workers) {
        int size = wanted.isEmpty() ? 0 : size();
        int[][] ofChunks = new int[Workers.rangesIn(size, Workers.CHUNK)][];
        long[] words = Arrays.copyOf(wanted.toLongArray(), groupCount() / Long.SIZE + 1);
        workers.forEachChunk(size, (from, to) -> ofChunks[from / Workers.CHUNK] = placesIn(words, from, to));
        return Ints.concat(ofChunks);
    }

    /** Wanted groups fall at random, so a branch on them would be mispredicted. */
    private int[] placesIn(long[] wanted, int from, int to) {
        int[] ids = groups.ids();
        int[] places = new int[to - from];
        int count = 0;
        for (int place = from; place < to; place++) {
            places[count] = place;
            count += (int) (wanted[ids[place] / Long.SIZE] >>> ids[place]) & 1;
        }
        return Arrays.copyOf(places, count);
    }

    /** The rows that are here, but for some. Negative numbers among those are passed over. */
    public BitSet rowsExcept(int[] unwanted) {
        long[] words = new long[size() == 0 ? 0 : row(size() - 1) / Long.SIZE + 1];
        if (rows == null) {
            Arrays.fill(words, -1L);
            Arrays.fill(words, Math.max(0, words.length - 1), words.length, -1L >>> -size());
        } else {
            for (int row : rows) {
                words[row / Long.SIZE] |= 1L << row;
            }
        }
        for (int row : unwanted) {
            if (row >= 0) {
                words[row / Long.SIZE] &= ~(1L << row);
            }
        }
        return BitSet.valueOf(words);
    }

    /** The groups that have several rows. */
    public BitSet repeated() {
        return groups.repeated();
    }

    /** All places by their groups, as {@link Groups#gather} gives rows. */
    public int[] gather(int[] starts) {
        return groups.gather(starts);
    }

    public int size() {
        return groups.ids().length;
    }

    public int row(int place) {
        return rows == null ? place : rows[place];
    }

    public int group(int place) {
        return groups.ids()[place];
    }

    /** One more than the highest number that a group may have. */
    public int groupCount() {
        return groups.count();
    }
}
