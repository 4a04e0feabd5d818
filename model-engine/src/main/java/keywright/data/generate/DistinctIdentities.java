package keywright.data.generate;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import keywright.concurrent.Cancellation;
import org.apache.commons.rng.UniformRandomProvider;

/** Changes the instances whose identity another has already, in one of three ways. */
final class DistinctIdentities {
    /** How often an instance looks for another to trade with. */
    private static final int TRIES = 2_000;

    /** For each instance, a hash of the part of its identity that stays. */
    private final long[] fixed;

    DistinctIdentities(int instances, List<int[]> fixedCodes) {
        fixed = hashes(instances, fixedCodes);
    }

    static long[] hashes(int instances, List<int[]> columns) {
        long[] hashes = new long[instances];
        columns.forEach(codes -> Arrays.setAll(hashes, instance -> pair(hashes[instance], codes[instance])));
        return hashes;
    }

    private static long pair(long hash, long value) {
        return HashCommon.murmurHash3(HashCommon.murmurHash3(hash + 1) + value);
    }

    /** For each instance, how many earlier ones have the same fixed part. */
    int[] serialNumbers() {
        Long2IntOpenHashMap seen = new Long2IntOpenHashMap();
        return Arrays.stream(fixed).mapToInt(hash -> seen.addTo(hash, 1)).toArray();
    }

    /** Moves times on by whole ticks, as little as will do. */
    void delay(long[] times, long tick) {
        Long2LongOpenHashMap lastTicks = new Long2LongOpenHashMap();
        lastTicks.defaultReturnValue(Long.MIN_VALUE);
        int[] inOrder = IntStream.range(0, times.length).toArray();
        IntArrays.stableSort(inOrder, (one, other) -> Long.compare(times[one], times[other]));
        for (int instance : inOrder) {
            long own = Math.floorDiv(times[instance], tick);
            long free = Math.max(own, lastTicks.get(fixed[instance]) + 1);
            lastTicks.put(fixed[instance], free);
            times[instance] += (free - own) * tick;
        }
    }

    /**
     * Lets instances trade their choices of the remaining part, which keeps how often each is chosen.
     *
     * @param values by choice, a hash of the remaining part
     * @param classes by choice; only those of one class are traded
     * @return the instances whose identities are then distinct: all, unless the facts leave too little room
     */
    int[] trade(int[] choices, long[] values, long[] classes, UniformRandomProvider random) {
        LongOpenHashSet taken = new LongOpenHashSet();
        BitSet distinct = new BitSet();
        IntStream.range(0, fixed.length)
                .forEach(instance ->
                        distinct.set(instance, taken.add(pair(fixed[instance], values[choices[instance]]))));
        long triesLeft = (long) fixed.length * TRIES / 20;
        for (int one = distinct.nextClearBit(0); one < fixed.length; one = distinct.nextClearBit(one + 1)) {
            Cancellation.check();
            for (int attempt = 0; attempt < TRIES && triesLeft-- > 0 && !distinct.get(one); attempt++) {
                int other = random.nextInt(fixed.length);
                int mine = choices[one];
                int theirs = choices[other];
                long forOne = pair(fixed[one], values[theirs]);
                long forOther = pair(fixed[other], values[mine]);
                boolean frees = distinct.get(other) && !taken.contains(forOne) && !taken.contains(forOther);
                if (frees && classes[mine] == classes[theirs]) {
                    taken.remove(pair(fixed[other], values[theirs]));
                    taken.add(forOne);
                    taken.add(forOther);
                    choices[one] = theirs;
                    choices[other] = mine;
                    distinct.set(one);
                }
            }
        }
        return distinct.stream().toArray();
    }
}
