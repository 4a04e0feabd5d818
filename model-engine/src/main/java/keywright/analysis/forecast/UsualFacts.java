package keywright.analysis.forecast;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import keywright.data.model.Attribute;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Facts;
import keywright.data.model.Generation;
import keywright.data.model.Parent;
import keywright.data.model.Population;
import keywright.data.model.Quantity;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** What is assumed of an entity where its model is silent. The manual's page on the model lists these. */
record UsualFacts(FactSheet sheet, Entity entity) {
    private static final double HOUR = 3_600;
    private static final Fact RATE = Fact.assumed(10, 0.01, 1_000);
    private static final Fact COUNT = Fact.assumed(100_000, 100, 100_000_000);
    private static final Fact WITHIN = Fact.assumed(24 * HOUR, HOUR, Population.YEAR);
    private static final Fact WORD = Fact.assumed(8, 2, 24);
    private static final Fact LABEL = Fact.assumed(16, 4, 64);
    private static final Fact PROSE = Fact.assumed(120, 40, 400);
    private static final Fact BLOB = Fact.assumed(200, 16, 10_000);
    private static final Fact LENGTH = Fact.assumed(3, 1, 30);
    private static final Fact FEW_VALUES = Fact.assumed(10, 2, 1_000);
    private static final Fact SOME_VALUES = Fact.assumed(1_000, 10, 1_000_000);
    private static final Fact MANY_VALUES = Fact.assumed(100_000, 1_000, 1_000_000_000);
    /** The exponent of Zipf's law that parents are taken to follow: likely, and at the most. */
    private static final double LIKELY_SKEW = 0.5;

    private static final double STEEPEST_SKEW = 1;
    /** The largest of short-lived parents, as a multiple of their mean: likely, and at the most. */
    private static final double LIKELY_BURST = 10;

    private static final double LARGEST_BURST = 1_000;
    /** Generated rows that are not complete stand for up to this many times their number. */
    private static final double LARGER_THAN_GENERATED = 1_000;

    /** Whether what is assumed of a quantity follows from other amounts, which may be assumptions themselves. */
    static boolean restsOnOthers(Quantity quantity) {
        return quantity == Quantity.LARGEST
                || quantity == Quantity.LARGEST_SHARE
                || quantity == Quantity.COMMONEST_SHARE;
    }

    Optional<Fact> of(FactKey key, @Nullable CqlType type) {
        return switch (key.quantity().owner()) {
            case PROJECT -> Optional.empty();
            case ENTITY -> ofSize(key.quantity());
            case PARENT -> entity.parent(key.part()).flatMap(parent -> ofParent(parent, key.quantity()));
            case ATTRIBUTE ->
                ofAttribute(
                        key,
                        entity.attribute(new Identifier(key.part()))
                                .orElse(Attribute.named(new Identifier(key.part()))),
                        type);
        };
    }

    /** What has a time is taken to keep coming, and anything else to be there from the start. */
    private Optional<Fact> ofSize(Quantity quantity) {
        if (entity.facts().has(Quantity.COUNT) || entity.facts().has(Quantity.PER_SECOND)) {
            return Optional.empty();
        }
        Generation generation = entity.generation();
        if (quantity != (hasAssumedRate(entity) ? Quantity.PER_SECOND : Quantity.COUNT)) {
            return Optional.empty();
        }
        if (generation == null) {
            return Optional.of(quantity == Quantity.COUNT ? COUNT : RATE);
        }
        double rows = generation.rows();
        return Optional.of(
                generation.complete() ? Fact.stated(rows) : Fact.assumed(rows, rows, rows * LARGER_THAN_GENERATED));
    }

    private static boolean hasAssumedRate(Entity entity) {
        return entity.time() != null
                && entity.sample() == null
                && entity.generation() == null
                && !entity.facts().has(Quantity.COUNT);
    }

    private static boolean keepsComing(Entity entity) {
        return entity.facts().has(Quantity.PER_SECOND) || hasAssumedRate(entity);
    }

    private Optional<Fact> ofParent(Parent relation, Quantity quantity) {
        Entity parent = sheet.model().existing(relation.entity());
        Facts known = relation.facts();
        boolean shortLived =
                keepsComing(parent) && !parent.facts().has(Quantity.COUNT) && !known.has(Quantity.LARGEST_SHARE);
        if (quantity == Quantity.WITHIN) {
            return Optional.of(WITHIN).filter(usual -> shortLived);
        }
        boolean passing = shortLived || known.has(Quantity.WITHIN);
        if (known.has(Quantity.LARGEST)
                || known.has(Quantity.LARGEST_SHARE)
                || quantity != (passing || !keepsComing(entity) ? Quantity.LARGEST : Quantity.LARGEST_SHARE)) {
            return Optional.empty();
        }
        Population children = sheet.population(entity);
        double horizon = sheet.horizon(children.lifetime());
        double all = Math.max(1, children.at(horizon));
        double parents = Math.max(1, Factors.parentsOf(children, sheet.population(parent), horizon));
        double even = Math.min(
                1,
                Math.max(
                        1 / parents,
                        known.get(Quantity.TYPICAL).map(Fact::value).orElse(0.0) / all));
        double likely = passing ? LIKELY_BURST * even : isOnTimetable() ? even : Skew.topShare(parents, LIKELY_SKEW);
        double most = passing
                ? LARGEST_BURST * even
                : isOnTimetable() ? LIKELY_BURST * even : Skew.topShare(parents, STEEPEST_SKEW);
        double ceiling = Math.max(even, Math.min(1, mostForOne(relation) / all));
        DoubleUnaryOperator amount = share -> {
            double possible = Math.max(even, Math.min(share, ceiling));
            return quantity == Quantity.LARGEST ? Math.max(1, possible * all) : possible;
        };
        return Optional.of(
                Fact.assumed(amount.applyAsDouble(likely), amount.applyAsDouble(even), amount.applyAsDouble(most)));
    }

    /** As a reading is, which a sensor and a time identify. */
    private boolean isOnTimetable() {
        return entity.identity().size() > 1
                && entity.identity().stream().anyMatch(column -> column.equals(entity.time()));
    }

    /** Where two parents identify it, as with a membership, one has no more of it than there are of the other. */
    private double mostForOne(Parent relation) {
        List<Identifier> rest = new ArrayList<>(entity.identity());
        rest.removeAll(relation.columns(sheet.model().existing(relation.entity())));
        if (rest.isEmpty()) {
            return entity.identity().isEmpty() ? Double.POSITIVE_INFINITY : 1;
        }
        return entity.parents().stream()
                .filter(other ->
                        other.columns(sheet.model().existing(other.entity())).containsAll(rest))
                .mapToDouble(other -> sheet.count(sheet.model().existing(other.entity())))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private Optional<Fact> ofAttribute(FactKey key, Attribute attribute, @Nullable CqlType given) {
        CqlType type = given == null ? attribute.type() : given;
        return switch (key.quantity()) {
            case SIZE -> Optional.of(size(attribute, type));
            case LENGTH -> Optional.of(attribute.recipe() == null ? LENGTH : Fact.stated(LENGTH.value()));
            case VALUES -> Optional.of(values(attribute, type));
            case COMMONEST_SHARE -> {
                double values = sheet.amount(FactKey.of(entity, attribute.name(), Quantity.VALUES), type)
                        .orElseThrow();
                double even = 1 / values;
                yield Optional.of(Fact.assumed(even, even, Math.max(even, Skew.topShare(values, STEEPEST_SKEW))));
            }
            default -> Optional.empty();
        };
    }

    /** A recipe without a size makes short labels, which says nothing of production's values. */
    private static Fact size(Attribute attribute, @Nullable CqlType type) {
        if (attribute.recipe() instanceof Distribution.Weighted weighted) {
            double all = weighted.values().values().stream()
                    .mapToDouble(Double::doubleValue)
                    .sum();
            return Fact.stated(weighted.values().entrySet().stream()
                    .mapToDouble(value -> Bytes.utf8(value.getKey()).length() * value.getValue() / all)
                    .sum());
        }
        if (type != null && type.references(NativeType.BLOB)) {
            return BLOB;
        }
        NameHints name = NameHints.of(attribute.name());
        if (name.names(Meaning.STATUS) || name.names(Meaning.CATEGORY) || name.names(Meaning.COUNTRY)) {
            return WORD;
        }
        return attribute.recipe() == null && name.names(Meaning.PROSE) ? PROSE : LABEL;
    }

    private static Fact values(Attribute attribute, @Nullable CqlType type) {
        NameHints name = NameHints.of(attribute.name());
        if (type == NativeType.BOOLEAN) {
            return Fact.stated(2);
        }
        if (name.names(Meaning.STATUS) || name.names(Meaning.CATEGORY) || name.names(Meaning.SHARD)) {
            return FEW_VALUES;
        }
        return type == NativeType.UUID || type == NativeType.TIMEUUID || name.endsIn(Meaning.IDENTIFIER)
                ? MANY_VALUES
                : SOME_VALUES;
    }
}
