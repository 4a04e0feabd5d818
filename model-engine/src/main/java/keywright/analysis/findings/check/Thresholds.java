package keywright.analysis.findings.check;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.storage.ByteSize;

/**
 * The thresholds of a project.
 *
 * @param changed those that the project states; the others have their {@link Threshold#standard}
 */
public record Thresholds(Map<Threshold, Double> changed) {
    public static final Thresholds DEFAULT = new Thresholds(Map.of());

    public Thresholds {
        changed = Collections.unmodifiableMap(new TreeMap<>(Objects.requireNonNullElse(changed, Map.of())));
        changed.forEach(Thresholds::requirePositive);
    }

    private static void requirePositive(Threshold limit, Double value) {
        if (value == null || !(value > 0 && Double.isFinite(value))) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    "The limit \"" + limit.label() + "\" cannot be " + value + ".",
                    "Give a number above 0.");
        }
    }

    public double get(Threshold limit) {
        return changed.getOrDefault(limit, limit.standard());
    }

    /** A limit that is stated in megabytes. */
    public ByteSize size(Threshold limit) {
        return new ByteSize(Math.round(get(limit) * ByteSize.megabytes(1).bytes()));
    }

    /** A limit that is stated in percent, as a share from 0 to 1. */
    public double share(Threshold limit) {
        return get(limit) / 100;
    }

    public Thresholds with(Threshold limit, double value) {
        Map<Threshold, Double> next = new TreeMap<>(changed);
        next.put(limit, value);
        return new Thresholds(next);
    }

    public Thresholds without(Threshold limit) {
        Map<Threshold, Double> next = new TreeMap<>(changed);
        next.remove(limit);
        return new Thresholds(next);
    }
}
