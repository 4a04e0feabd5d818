package keywright.data.parsing;

import java.util.stream.LongStream;

/**
 * Rounds a decimal number to the nearest double, and in the same step finds whether that double {@linkplain
 * NumberText#fitsDouble keeps its digits}. A parser would have to be followed by a printer for that.
 */
final class DecimalRounding {
    /** Ten to this power is the largest that a double holds exactly. */
    private static final int LARGEST_SCALE = 22;

    private static final long[] POWERS_OF_FIVE =
            LongStream.iterate(1, power -> power * 5).limit(LARGEST_SCALE + 1).toArray();
    private static final double[] POWERS_OF_TEN = new double[POWERS_OF_FIVE.length];

    /** A double holds every smaller number exactly, and keeps its digits at any scale. */
    private static final long SIXTEEN_DIGITS = 1_000_000_000_000_000L;

    private static final int FRACTION_BITS = 52;
    private static final long LEADING_BIT = 1L << FRACTION_BITS;

    static {
        for (int scale = 0; scale <= LARGEST_SCALE; scale++) {
            POWERS_OF_TEN[scale] = Math.scalb((double) POWERS_OF_FIVE[scale], scale);
        }
    }

    private DecimalRounding() {}

    /**
     * The double for a significand divided by ten to the power of a scale. It is NaN if no double keeps the digits, and
     * also for very large and very small numbers and a few others, which are left to a parser.
     */
    static double toDouble(long significand, int scale) {
        long digits = significand;
        int places = scale;
        while (digits >= SIXTEEN_DIGITS && digits % 10 == 0) {
            digits /= 10;
            places--;
        }
        if (Math.abs(places) > LARGEST_SCALE) {
            return Double.NaN;
        }
        if (places < 0) {
            return digits < SIXTEEN_DIGITS ? (double) digits * POWERS_OF_TEN[-places] : Double.NaN;
        }
        double quotient = (double) digits / POWERS_OF_TEN[places];
        return digits < SIXTEEN_DIGITS ? quotient : corrected(quotient, digits, places);
    }

    /**
     * Moves a guess to the nearest double, by its exact error. With the guess as m·2^e, the error is counted in units of
     * 2^e / 5^scale. Both terms of it overflow, but their difference is small, and so comes out right.
     */
    private static double corrected(double guess, long significand, int scale) {
        long bits = Double.doubleToRawLongBits(guess);
        long mantissa = (bits & (LEADING_BIT - 1)) | LEADING_BIT;
        int shift = FRACTION_BITS - Math.getExponent(guess) - scale;
        long ulp = POWERS_OF_FIVE[scale];
        long error = (significand << shift) - mantissa * ulp;
        long steps = Math.floorDiv(error + ulp / 2, ulp);
        boolean inSameBinade = mantissa + steps > LEADING_BIT && mantissa + steps < 2 * LEADING_BIT;
        boolean withinHalfADigit = 2 * Math.abs(error - steps * ulp) < 1L << shift;
        return shift >= 0 && shift < Long.SIZE - 1 && inSameBinade && withinHalfADigit
                ? Double.longBitsToDouble(bits + steps)
                : Double.NaN;
    }
}
