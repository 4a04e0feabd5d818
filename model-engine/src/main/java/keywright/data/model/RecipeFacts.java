package keywright.data.model;

import java.util.Collection;
import java.util.Collections;
import java.util.Optional;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;

/** The facts that a recipe states: how many values it draws from, and the share of the commonest. */
final class RecipeFacts {

    /** Nearly all of a bell curve lies within this many deviations, from end to end. */
    private static final double BELL_WIDTH = 6;

    private record Spread(double values, double commonestShare) {}

    private RecipeFacts() {}

    static Optional<Fact> of(Attribute attribute, Distribution recipe, Quantity quantity) {
        return switch (quantity) {
            case VALUES -> spread(attribute, recipe).map(spread -> Fact.stated(spread.values()));
            case COMMONEST_SHARE ->
                spread(attribute, recipe)
                        .filter(spread -> !attribute.facts().has(Quantity.VALUES))
                        .map(spread -> Fact.stated(spread.commonestShare()));
            default -> Optional.empty();
        };
    }

    private static Optional<Spread> spread(Attribute attribute, Distribution recipe) {
        if (recipe instanceof Distribution.Uniform uniform) {
            return Optional.of(new Spread(uniform.distinct(), 1.0 / uniform.distinct()));
        }
        if (recipe instanceof Distribution.Zipf zipf) {
            return Optional.of(new Spread(zipf.distinct(), 1 / ZipfLaw.harmonic(zipf.distinct(), zipf.exponent())));
        }
        if (attribute.dependsOn() != null) {
            return recipe instanceof Distribution.Sequence ? Optional.empty() : Optional.of(new Spread(1, 1));
        }
        if (recipe instanceof Distribution.Weighted weighted) {
            Collection<Double> weights = weighted.values().values();
            double most = Collections.max(weights);
            return Optional.of(new Spread(
                    weights.size(),
                    1 / weights.stream().mapToDouble(weight -> weight / most).sum()));
        }
        if (recipe instanceof Distribution.Normal normal) {
            CqlType type = attribute.type();
            boolean hundredths = type == NativeType.DOUBLE || type == NativeType.FLOAT || type == NativeType.DECIMAL;
            double steps = normal.deviation() * (hundredths ? 100 : 1);
            return Optional.of(new Spread(
                    Math.ceil(Math.max(1, BELL_WIDTH * steps)), Math.min(1, 1 / (steps * Math.sqrt(2 * Math.PI)))));
        }
        return Optional.empty();
    }
}
