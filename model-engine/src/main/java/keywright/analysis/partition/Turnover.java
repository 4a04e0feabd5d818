package keywright.analysis.partition;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * How a sample's groups change from the first half of its records to the second.
 *
 * @param persistence the second half's records of the first half's leaders, over those of its own leaders: 1 for
 *     tenants that stay on top, and 0 for sessions
 * @param drift the absolute log ratio of the two halves' highest counts, at most 1
 * @param renewal how far the halves have different groups, beyond what chance gives: from 0 to 1
 */
record Turnover(double persistence, double drift, double renewal) {
    /** For records that have no order in time. */
    static final Turnover NONE = new Turnover(1, 0, 0);

    /** For groups that never have a second record. */
    static final Turnover TOTAL = new Turnover(0, 0, 1);

    /** The leaders are at least so many groups, with at least so many records between them. */
    private static final int LEADERS = 5;

    static final int LEADING_RECORDS = 100;

    /** A group with more records than this is in both halves, if they are drawn by chance. */
    private static final int SURELY_IN_BOTH = 30;

    /** How many groups have records in both halves, and how many would if the halves were drawn by chance. */
    record Renewal(double inBoth, double byChance) {
        static Renewal of(int[] all, int[] early) {
            double inBoth = 0;
            double byChance = 0;
            for (int id = 0; id < all.length; id++) {
                if (all[id] > 1) {
                    inBoth += early[id] > 0 && early[id] < all[id] ? 1 : 0;
                    byChance += 1 - Math.scalb(1.0, 1 - Math.min(all[id], SURELY_IN_BOTH));
                }
            }
            return new Renewal(inBoth, byChance);
        }

        Renewal plus(Renewal other) {
            return new Renewal(inBoth + other.inBoth, byChance + other.byChance);
        }

        double share() {
            return byChance == 0 ? 1 : Math.max(0, 1 - inBoth / byChance);
        }
    }

    /** @param all the records of each group */
    static Turnover of(int[] all, IntUnaryOperator groupOfRecord, BitSet firstHalf) {
        int[] early = new int[all.length];
        for (int record = firstHalf.nextSetBit(0); record >= 0; record = firstHalf.nextSetBit(record + 1)) {
            early[groupOfRecord.applyAsInt(record)]++;
        }
        return of(all, early, Renewal.of(all, early));
    }

    /** Of groups among which are the {@value #LEADING_RECORDS} largest of each half. */
    static Turnover of(int[] all, int[] early, Renewal renewal) {
        int[] earlyLeaders = TopK.top(LEADING_RECORDS, all.length, id -> early[id]);
        int leaders = 0;
        double led = 0;
        double kept = 0;
        while (leaders < earlyLeaders.length && (leaders < LEADERS || led < LEADING_RECORDS)) {
            int id = earlyLeaders[leaders++];
            led += early[id];
            kept += all[id] - early[id];
        }
        int[] late = Arrays.stream(TopK.top(Math.max(1, leaders), all.length, id -> all[id] - early[id]))
                .map(id -> all[id] - early[id])
                .toArray();
        if (leaders == 0 || late.length == 0) {
            return TOTAL;
        }
        double drift = Math.abs(Math.log((early[earlyLeaders[0]] + 1.0) / (late[0] + 1.0)));
        return new Turnover(kept / Arrays.stream(late).sum(), Math.min(1, drift), renewal.share());
    }
}
