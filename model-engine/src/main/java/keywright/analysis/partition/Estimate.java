package keywright.analysis.partition;

import java.util.function.DoubleUnaryOperator;

/** A figure, the range in which its true value is likely to lie, and where it came from. */
public record Estimate(double value, double low, double high, Basis basis) {
    private static final double TOLERANCE = 0.1;

    public static Estimate exactly(double value, Basis basis) {
        return new Estimate(value, value, value, basis);
    }

    /** Whether the data is too thin to tell it within a tenth, so that it should be shown as its range. */
    public boolean isRange() {
        return high - value > TOLERANCE * value || value - low > TOLERANCE * value;
    }

    public Estimate times(double factor) {
        return new Estimate(value * factor, low * factor, high * factor, basis);
    }

    public Estimate atMost(double most) {
        return new Estimate(Math.min(value, most), Math.min(low, most), Math.min(high, most), basis);
    }

    public Estimate as(Basis newBasis) {
        return new Estimate(value, low, high, newBasis);
    }

    public Estimate plus(Estimate other) {
        return new Estimate(value + other.value, low + other.low, high + other.high, basis);
    }

    public Estimate map(DoubleUnaryOperator rising) {
        return new Estimate(rising.applyAsDouble(value), rising.applyAsDouble(low), rising.applyAsDouble(high), basis);
    }

    public Estimate atLeast(double least) {
        return map(amount -> Math.max(amount, least));
    }

    /** With its range stretched to cover another's. */
    public Estimate covering(Estimate other) {
        return new Estimate(value, Math.min(low, other.low), Math.max(high, other.high), basis);
    }

    public long rounded() {
        return Math.round(value);
    }
}
