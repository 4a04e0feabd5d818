package keywright.data.model;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is known of one thing: at most one fact for each quantity. */
public record Facts(Map<Quantity, Fact> known) {
    public static final Facts NONE = new Facts(Map.of());

    public Facts {
        Map<Quantity, Fact> ordered = new EnumMap<>(Quantity.class);
        known.forEach((quantity, fact) -> ordered.put(quantity, quantity.checked(fact)));
        known = Collections.unmodifiableMap(ordered);
    }

    public Optional<Fact> get(Quantity quantity) {
        return Optional.ofNullable(known.get(quantity));
    }

    public boolean has(Quantity quantity) {
        return known.containsKey(quantity);
    }

    /** With a fact in place of whatever was known of its quantity; null forgets it. */
    public Facts with(Quantity quantity, @Nullable Fact fact) {
        Map<Quantity, Fact> changed = new HashMap<>(known);
        changed.compute(quantity, (same, old) -> fact);
        return new Facts(changed);
    }

    /** With newer facts, except where one from a better source is known. */
    public Facts updatedBy(Facts newer) {
        Map<Quantity, Fact> merged = new HashMap<>(known);
        newer.known.forEach(
                (quantity, fact) -> merged.merge(quantity, fact, (old, same) -> fact.supersedes(old) ? fact : old));
        return new Facts(merged);
    }
}
