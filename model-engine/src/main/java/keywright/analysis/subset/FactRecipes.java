package keywright.analysis.subset;

import java.util.List;
import java.util.Optional;
import keywright.analysis.forecast.FactSheet;
import keywright.data.model.Attribute;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.data.model.Recipe;
import keywright.data.model.ZipfLaw;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;

/** The recipe that an attribute's facts amount to. */
record FactRecipes(FactSheet sheet, Entity entity) {
    private static final int LARGEST_SIZE = 1_000_000;
    private static final int LONGEST = 100_000;
    private static final int LARGEST_VALUE = 10_000_000;
    /** About as many bytes as a label adds to a name. */
    private static final int LABEL_NUMBER = 3;

    private static final double STEEPEST = 10;
    private static final Distribution NEVER_TWICE = new Distribution.Sequence(1);

    /** Its own recipe, if it has one. */
    Recipe of(Attribute attribute, CqlType type) {
        return attribute.asRecipe().orElseGet(() -> {
            Optional<Integer> length = attribute.facts().get(Quantity.LENGTH).map(fact -> whole(fact, LONGEST));
            return new Recipe(
                    attribute.name(),
                    type,
                    distribution(attribute, type),
                    attribute.dependsOn(),
                    attribute.facts().get(Quantity.NULL_SHARE).map(Fact::value).orElse(0.0),
                    fact(attribute, Quantity.SIZE, type)
                            .filter(size ->
                                    isProse(attribute, type) || !(size.isAssumed() || suitsALabel(attribute, size)))
                            .map(size -> whole(size, Math.min(LARGEST_SIZE, LARGEST_VALUE / length.orElse(1))))
                            .orElse(null),
                    length.orElse(null));
        });
    }

    /** A label such as {@code action-3} reads better than a few letters, where it is about as long. */
    private static boolean suitsALabel(Attribute attribute, Fact size) {
        return Math.abs(size.value() - attribute.name().text().length() - LABEL_NUMBER) <= LABEL_NUMBER;
    }

    private static int whole(Fact fact, int most) {
        return (int) Math.max(1, Math.min(most, Math.round(fact.value())));
    }

    private static boolean isProse(Attribute attribute, CqlType type) {
        return type.references(NativeType.BLOB)
                || (type == NativeType.TEXT && NameHints.of(attribute.name()).endsIn(Meaning.PROSE));
    }

    private Optional<Fact> fact(Attribute attribute, Quantity quantity, CqlType type) {
        return sheet.fact(FactKey.of(entity, attribute.name(), quantity), type);
    }

    private Distribution distribution(Attribute attribute, CqlType type) {
        if (attribute.unique() || entity.identity().equals(List.of(attribute.name()))) {
            return NEVER_TWICE;
        }
        if (!attribute.facts().has(Quantity.VALUES) && !attribute.facts().has(Quantity.COMMONEST_SHARE)) {
            if (type == NativeType.TIMESTAMP || type == NativeType.DATE || type == NativeType.TIMEUUID) {
                return new Distribution.Clock(Distribution.Precision.MILLISECOND);
            }
            if (type == NativeType.FLOAT || type == NativeType.DOUBLE || type == NativeType.DECIMAL) {
                return new Distribution.Normal(100, 20);
            }
            if (isProse(attribute, type) || type.isCollection()) {
                return NEVER_TWICE;
            }
        }
        int values = whole(fact(attribute, Quantity.VALUES, type).orElseThrow(), Integer.MAX_VALUE);
        double commonest =
                fact(attribute, Quantity.COMMONEST_SHARE, type).orElseThrow().value();
        return values == 1 || commonest * values < 1.001
                ? new Distribution.Uniform(values)
                : new Distribution.Zipf(values, Math.min(STEEPEST, ZipfLaw.exponentFor(values, commonest)), List.of());
    }
}
