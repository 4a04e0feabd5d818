package keywright.analysis.partition;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import keywright.data.dataset.Origin;
import keywright.data.dataset.TableData;
import keywright.data.dataset.WriteTimes;
import keywright.storage.columns.Groups;

/** A usual bucket of a sample's write times that holds whole buckets of its key. */
record WiderBucket(Origin.Bucket bucket) {
    /** All that hold a bucket of some seconds, narrowest first. */
    static List<WiderBucket> around(TableData data, double seconds) {
        return Stream.ofNullable(data.entity().time())
                .flatMap(time -> Origin.Bucket.usual(time).stream())
                .map(WiderBucket::new)
                .filter(wider -> wider.holds(seconds))
                .sorted(Comparator.comparingDouble(WiderBucket::seconds))
                .toList();
    }

    double seconds() {
        return WriteTimeline.seconds(bucket.width());
    }

    /** A month holds whole days, but not whole weeks. */
    private boolean holds(double narrow) {
        return seconds() > narrow
                && (seconds() % narrow == 0 || Math.min(seconds(), WriteTimeline.SECONDS_PER_DAY) % narrow == 0);
    }

    /** The start of the bucket that holds a time, in milliseconds. */
    long startOf(long micros) {
        return bucket.startOf(Math.floorDiv(micros, 1000));
    }

    /** Joins the narrow periods of some records that fall in one such bucket. */
    Groups joining(Groups periods, WriteTimes times) {
        Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
        return periods.renumbered(Arrays.stream(periods.firstRows())
                .mapToLong(record -> startOf(times.micros(record)))
                .mapToInt(start -> numbers.computeIfAbsent(start, unseen -> numbers.size()))
                .toArray());
    }
}
