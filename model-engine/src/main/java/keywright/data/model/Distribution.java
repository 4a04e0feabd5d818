package keywright.data.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/** How often each of a column's values comes up. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Distribution.Uniform.class, name = "uniform"),
    @JsonSubTypes.Type(value = Distribution.Zipf.class, name = "zipf"),
    @JsonSubTypes.Type(value = Distribution.Normal.class, name = "normal"),
    @JsonSubTypes.Type(value = Distribution.Weighted.class, name = "weighted"),
    @JsonSubTypes.Type(value = Distribution.Sequence.class, name = "sequence"),
    @JsonSubTypes.Type(value = Distribution.Clock.class, name = "clock")
})
public sealed interface Distribution {
    /** Each of so many values is as likely as another. */
    record Uniform(int distinct) implements Distribution {
        public Uniform {
            requireValues(distinct);
        }
    }

    /**
     * A few values take most of the records: the k-th most common has a weight of 1 / k<sup>exponent</sup>.
     *
     * @param exponent 1 if left out; the higher, the more skewed
     * @param names the most common values, in order; the rest are made up
     */
    record Zipf(int distinct, double exponent, List<String> names) implements Distribution {
        public Zipf {
            requireValues(distinct);
            exponent = exponent == 0 ? 1 : exponent;
            if (!(exponent > 0 && exponent <= 10)) {
                throw new Refusal(ErrorCode.INVALID_INPUT, "A Zipf exponent must lie above 0, and be at most 10.", "");
            }
            names = List.copyOf(requireNonNullElse(names, List.of()));
        }
    }

    /** A bell curve. A column of fractions takes hundredths; any other takes whole steps. */
    record Normal(double mean, double deviation) implements Distribution {
        private static final double LARGEST = 1e15;

        public Normal {
            if (!(deviation >= 0 && deviation <= LARGEST && Math.abs(mean) <= LARGEST)) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "A deviation cannot be negative, and neither it nor a mean can pass 1e15.",
                        "");
            }
        }
    }

    /** These values, spelled as in a data file, in proportion to their weights. */
    record Weighted(Map<String, Double> values) implements Distribution {
        private static final Pattern WITH_WEIGHT = Pattern.compile("(.+)=\\s*(-?\\d*\\.?\\d+)%?");

        public Weighted {
            values = Collections.unmodifiableMap(new LinkedHashMap<>(requireNonNullElse(values, Map.of())));
            if (values.isEmpty() || !values.values().stream().allMatch(Weighted::isWeight)) {
                throw new Refusal(
                        ErrorCode.INVALID_INPUT,
                        "Weighted values need at least one value, each with a weight above 0.",
                        "");
            }
        }

        /** Reads values between commas, each perhaps with {@code =} and a weight, as in {@code ok=9, failed=1}. */
        public static Weighted parse(String text) {
            Map<String, Double> values = new LinkedHashMap<>();
            for (String item : text.split(",", -1)) {
                Matcher weighted = WITH_WEIGHT.matcher(item.strip());
                if (weighted.matches()) {
                    values.put(weighted.group(1).strip(), Double.parseDouble(weighted.group(2)));
                } else if (!item.isBlank()) {
                    values.put(item.strip(), 1.0);
                }
            }
            return new Weighted(values);
        }

        private static boolean isWeight(Double weight) {
            return requireNonNullElse(weight, 0.0) > 0 && Double.isFinite(weight);
        }
    }

    /** A new value for each record: numbers count up from {@code first}, and other types never repeat. */
    record Sequence(long first) implements Distribution {}

    /** The time at which the record is written, cut to a precision. A timeuuid is unique all the same. */
    record Clock(Precision precision) implements Distribution {
        public Clock {
            precision = requireNonNullElse(precision, Precision.MILLISECOND);
        }
    }

    /** The smallest step that a clock shows. */
    enum Precision {
        MILLISECOND(1),
        SECOND(1000),
        MINUTE(60_000),
        HOUR(3_600_000),
        DAY(86_400_000);

        private final int millis;

        Precision(int millis) {
            this.millis = millis;
        }

        public int millis() {
            return millis;
        }
    }

    private static void requireValues(int distinct) {
        if (distinct < 1) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "The number of distinct values must be at least 1.", "");
        }
    }
}
