package keywright.conformance.speed;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;

/** Seeded values, of the kinds and distributions that exported tables hold. */
class Dice {
    private static final List<String> SYLLABLES = List.of(
            "an ma ri el to sa len ka mi or da ne li ber jo ha vi son ta ro gu wen ché pa is ko ul fer".split(" "));
    private static final List<String> WORDS =
            IntStream.range(0, 20_000).mapToObj(Dice::word).toList();
    private static final List<String> NAMES = WORDS.stream()
            .skip(SYLLABLES.size())
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .toList();
    private static final long EIGHTEEN_ZEROS = 1_000_000_000_000_000_000L;

    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    long between(long least, long bound) {
        return random.nextLong(least, bound);
    }

    double fraction() {
        return random.nextDouble();
    }

    boolean chance(double probability) {
        return fraction() < probability;
    }

    double normal(double mean, double deviation) {
        return random.nextGaussian(mean, deviation);
    }

    double logNormal(double median, double sigma) {
        return median * Math.exp(normal(0, sigma));
    }

    /** A positive whole number with a long tail. */
    long count(double median, double sigma) {
        return Math.max(1, Math.round(logNormal(median, sigma)));
    }

    /** An amount of money, to the cent. */
    BigDecimal amount(double median, double sigma) {
        return BigDecimal.valueOf(count(median * 100, sigma), 2);
    }

    /** A rank from 0, by the Zipf-Mandelbrot law: about the first {@code head} ranks are alike in frequency. */
    int rank(int ranks, int head) {
        double spread = Math.log(1 + (double) ranks / head);
        return Math.min(ranks - 1, (int) (head * Math.exp(spread * fraction())) - head);
    }

    /** One of the choices, the earlier ones more often. */
    String pick(String... choices) {
        return choices[rank(choices.length, 1)];
    }

    /** Up to 18 digits, which may start with zeros. */
    String digits(int length) {
        return Long.toString(between(EIGHTEEN_ZEROS, 2 * EIGHTEEN_ZEROS)).substring(1, 1 + length);
    }

    String hex(int bytes) {
        byte[] drawn = new byte[bytes];
        random.nextBytes(drawn);
        return HexFormat.of().formatHex(drawn);
    }

    /** Of version 4. */
    UUID uuid() {
        return new UUID((random.nextLong() & ~0xF000L) | 0x4000L, (random.nextLong() >>> 2) | Long.MIN_VALUE);
    }

    /** An IP address, of version 6 for one in ten. */
    String address() {
        if (chance(0.1)) {
            return "2001:db8:" + addressGroup() + ":" + addressGroup() + "::" + addressGroup();
        }
        return between(1, 224) + "." + between(0, 256) + "." + between(0, 256) + "." + between(1, 255);
    }

    private String addressGroup() {
        return Long.toHexString(between(1, 1 << 16));
    }

    /** A made-up name of a person or a place. A few are not ASCII. */
    String name() {
        return NAMES.get(rank(NAMES.size(), 50));
    }

    /** Made-up prose, with a comma now and then. */
    String words(double median) {
        StringBuilder prose = new StringBuilder(WORDS.get(rank(WORDS.size(), 2)));
        for (long left = count(median, 0.7) - 1; left > 0; left--) {
            prose.append(chance(0.05) ? ", " : " ").append(WORDS.get(rank(WORDS.size(), 2)));
        }
        return prose.toString();
    }

    /** The commonest words are the shortest. */
    private static String word(int rank) {
        String syllable = SYLLABLES.get(rank % SYLLABLES.size());
        return rank < SYLLABLES.size() ? syllable : syllable + word(rank / SYLLABLES.size());
    }
}
