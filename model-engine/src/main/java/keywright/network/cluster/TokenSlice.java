package keywright.network.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import keywright.language.types.Token;

/** The tokens above {@code after}, up to and with {@code last}. It never wraps around the ring. */
record TokenSlice(long after, long last) {
    private static final int COUNT_BITS = 8;
    private static final long WIDTH = 1L << (Long.SIZE - COUNT_BITS);
    private static final long SEED = 1;

    /** The whole ring in equal slices, shuffled so that any first few are spread over it, and alike on every call. */
    static List<TokenSlice> ofRing() {
        List<TokenSlice> slices = new ArrayList<>();
        long after = Token.MINIMUM;
        while (slices.size() < (1 << COUNT_BITS) - 1) {
            slices.add(new TokenSlice(after, after + WIDTH));
            after += WIDTH;
        }
        slices.add(new TokenSlice(after, Long.MAX_VALUE));
        Collections.shuffle(slices, new Random(SEED));
        return slices;
    }

    TokenSlice beyond(long token) {
        return new TokenSlice(token, last);
    }

    double shareOfRing() {
        return (last - after) / 0x1p64;
    }
}
