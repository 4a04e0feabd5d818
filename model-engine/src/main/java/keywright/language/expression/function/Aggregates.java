package keywright.language.expression.function;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import keywright.language.expression.function.Signature.Aggregate;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** {@code count}, {@code min}, {@code max}, {@code sum} and {@code avg}. A sum or an average keeps its argument's type. */
final class Aggregates {
    private Aggregates() {}

    static Signature count(List<CqlType> parameters) {
        return new Signature(parameters, NativeType.BIGINT, (Aggregate) Count::new);
    }

    static Signature min(CqlType type) {
        return over(type, () -> new Extreme(type, -1));
    }

    static Signature max(CqlType type) {
        return over(type, () -> new Extreme(type, 1));
    }

    static Signature sum(NativeType type) {
        return over(type, () -> total(type, false));
    }

    static Signature average(NativeType type) {
        return over(type, () -> total(type, true));
    }

    private static Signature over(CqlType type, Aggregate aggregate) {
        return new Signature(List.of(type), type, aggregate);
    }

    private static Accumulator total(NativeType type, boolean average) {
        return switch (type) {
            case FLOAT, DOUBLE -> new FloatingTotal(type, average);
            case DECIMAL -> new DecimalTotal(average);
            default -> new IntegerTotal(type, average);
        };
    }

    private static final class Count implements Accumulator {
        private long count;

        @Override
        public void add(Bytes value) {
            count++;
        }

        @Override
        public Bytes result() {
            return Values.ofLong(count);
        }
    }

    private static final class Extreme implements Accumulator {
        private final CqlType type;
        private final int direction;
        private @Nullable Bytes extreme;

        Extreme(CqlType type, int direction) {
            this.type = type;
            this.direction = direction;
        }

        @Override
        public void add(Bytes value) {
            if (extreme == null || Integer.signum(type.compare(value, extreme)) == direction) {
                extreme = value;
            }
        }

        @Override
        public @Nullable Bytes result() {
            return extreme;
        }
    }

    /** Adds up numbers, passing over empty values. The average of none is zero. */
    private abstract static class Total implements Accumulator {
        final NativeType type;
        final boolean average;
        long count;

        Total(NativeType type, boolean average) {
            this.type = type;
            this.average = average;
        }

        abstract void include(Number number);

        abstract Number total();

        @Override
        public final void add(Bytes value) {
            if (!value.isEmpty()) {
                count++;
                include(Numbers.read(type, value));
            }
        }

        @Override
        public final Bytes result() {
            return Numbers.write(type, count == 0 ? BigInteger.ZERO : total());
        }
    }

    /** A sum wraps around when it is narrowed to its type, and an average never does. */
    private static final class IntegerTotal extends Total {
        private BigInteger sum = BigInteger.ZERO;

        IntegerTotal(NativeType type, boolean average) {
            super(type, average);
        }

        @Override
        void include(Number number) {
            sum = sum.add(Numbers.toVarint(number));
        }

        @Override
        Number total() {
            return average ? sum.divide(BigInteger.valueOf(count)) : sum;
        }
    }

    /** Cassandra's average of decimals is a running one, rounded at each step to the places seen so far. */
    private static final class DecimalTotal extends Total {
        private BigDecimal total = BigDecimal.ZERO;

        DecimalTotal(boolean average) {
            super(NativeType.DECIMAL, average);
        }

        @Override
        void include(Number number) {
            BigDecimal next = Numbers.withinLimit(Numbers.toDecimal(number));
            total = total.add(
                    average ? next.subtract(total).divide(BigDecimal.valueOf(count), RoundingMode.HALF_EVEN) : next);
        }

        @Override
        Number total() {
            return total;
        }
    }

    /** Kahan's compensated sum. Cassandra adds the last error where Kahan would subtract it, and so does this. */
    private static final class FloatingTotal extends Total {
        /** A power of two small enough that a sum of scaled doubles cannot overflow. */
        private static final double SCALE = 0x1p-64;

        private double sum;
        private double error;
        private double plainSum;
        private double scaledSum;

        FloatingTotal(NativeType type, boolean average) {
            super(type, average);
        }

        @Override
        void include(Number number) {
            double corrected = number.doubleValue() - error;
            double next = sum + corrected;
            error = next - sum - corrected;
            sum = next;
            plainSum += number.doubleValue();
            scaledSum += number.doubleValue() * SCALE;
        }

        @Override
        Number total() {
            if (!Double.isFinite(plainSum)) {
                return average ? scaledSum / count / SCALE : plainSum;
            }
            return average ? (sum + error) / count : sum + error;
        }
    }
}
