package keywright.analysis.forecast;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.data.model.Attribute;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Parent;
import keywright.data.model.Population;
import keywright.data.model.Quantity;
import keywright.language.types.Identifier;

/** Works out the {@link Factor} of each dimension from the facts, once. Thread-safe. */
final class Factors {
    /** The rows of one fan-out are all written at once. */
    private static final double INSTANT = 1;

    private static final double LUCKY_DEVIATIONS = 3;

    private final FactSheet sheet;
    private final Dimensions dimensions;
    private final double horizon;
    private final double fanOut;
    private final Population population;
    private final Map<Identifier, Factor> known = new HashMap<>();

    /**
     * @param population that of the table's own entity
     * @param fanOut the rows that each instance writes, on average
     */
    Factors(FactSheet sheet, Dimensions dimensions, Population population, double fanOut, double horizon) {
        this.sheet = sheet;
        this.dimensions = dimensions;
        this.population = population;
        this.fanOut = fanOut;
        this.horizon = horizon;
    }

    /** The instances of the table's own entity at the horizon, of which shares are taken. */
    double instances() {
        return Math.max(1, population.at(horizon));
    }

    /** Children may outlive their parents, whose ids then still stand in the table. */
    static double parentsOf(Population children, Population parents, double horizon) {
        return parents.living(Math.max(parents.lifetime(), children.lifetime())).at(horizon);
    }

    synchronized Factor of(Dimension dimension) {
        Factor factor = known.get(dimension.mark());
        if (factor == null) {
            // Stands in while it is worked out, should attributes depend on each other in a circle.
            known.put(dimension.mark(), Factor.lasting(1, 1, Factor.Kind.SHARED));
            factor = dimension instanceof Dimension.Instance instance
                    ? ofInstance(instance)
                    : ofValue((Dimension.Value) dimension);
            known.put(dimension.mark(), factor);
        }
        return factor;
    }

    /** Whether a parent of the table's own entity gets all its children within some time. */
    boolean isShortLived(Dimension.Instance parent) {
        return sheet.amount(FactKey.of(dimensions.own().entity(), requireNonNull(parent.relation()), Quantity.WITHIN))
                .isPresent();
    }

    /** Whether these are all drawn by recipes, and so independent of each other. */
    boolean areRecipes(List<Dimension> among) {
        return among.stream()
                .allMatch(dimension -> dimension instanceof Dimension.Value value
                        && value.attribute().recipe() != null);
    }

    /** A dimension within the commonest value of another that it determines, as users are within their tenant. */
    Factor within(Dimension dimension, Dimension ancestor) {
        Factor whole = of(dimension);
        Factor outer = of(ancestor);
        double held =
                dimension instanceof Dimension.Instance instance ? shareAmong(instance, ancestor) : 1 / outer.values();
        double share = whole.share().value() / outer.share().value();
        return Factor.lasting(Math.max(whole.values() * held, 1 / share), share, whole.kind())
                .passing(whole.within(), whole.largest() / outer.share().value());
    }

    private double shareAmong(Dimension.Instance instance, Dimension ancestor) {
        if (ancestor instanceof Dimension.Value value) {
            return ownSpread(value).share().value();
        }
        String name = ((Dimension.Instance) ancestor).entity().name();
        return instance.entity().parents().stream()
                .filter(parent -> parent.entity().equals(name))
                .map(parent -> ofRelation(instance, parent))
                .findFirst()
                .orElseGet(() -> of(ancestor))
                .share()
                .value();
    }

    private Factor ofInstance(Dimension.Instance instance) {
        Dimension.Instance child = instance.child();
        Parent relation = instance.relation();
        if (child == null || relation == null) {
            return instance.isOwn() ? ofFannedOut() : ofSibling(instance);
        }
        Factor direct = ofRelation(child, relation);
        return atLeastItsDescendants(instance, child.isOwn() ? direct : through(of(child), direct));
    }

    /** A tenant is at least as busy as its busiest channel. */
    private Factor atLeastItsDescendants(Dimension.Instance parent, Factor direct) {
        double most = dimensions.parents().stream()
                .filter(other -> !other.mark().equals(parent.mark()))
                .filter(other -> dimensions.determines(other, parent))
                .mapToDouble(other -> ofRelation(dimensions.own(), requireNonNull(other.relation()))
                        .share()
                        .value())
                .max()
                .orElse(0);
        boolean stated = requireNonNull(parent.child()).isOwn() && !isAssumed(parent);
        return stated || most <= direct.share().value()
                ? direct
                : Factor.lasting(direct.values(), most, Factor.Kind.SHARED)
                        .ranging(most, direct.share().high())
                        .passing(direct.within(), most * instances());
    }

    private static boolean isAssumed(Dimension.Instance parent) {
        return Stream.of(Quantity.LARGEST, Quantity.LARGEST_SHARE)
                .flatMap(quantity -> requireNonNull(parent.relation()).facts().get(quantity).stream())
                .allMatch(Fact::isAssumed);
    }

    /** The table's own entity groups rows only where each instance writes several. */
    private Factor ofFannedOut() {
        double widest = dimensions
                .sibling()
                .flatMap(sibling -> dimensions
                        .shared()
                        .map(shared -> ofRelation(sibling, shared).share().value()
                                * populationOf(sibling).at(horizon)))
                .orElse(fanOut);
        double relative = Math.max(1, widest / fanOut);
        return Factor.lasting(instances(), relative / instances(), Factor.Kind.SHARED)
                .passing(INSTANT, relative);
    }

    /** A sibling gets a row for each instance of the parent that they share. */
    private Factor ofSibling(Dimension.Instance sibling) {
        Entity own = dimensions.own().entity();
        double busiest = dimensions
                .shared()
                .map(shared -> own.parents().stream()
                        .filter(parent -> parent.entity().equals(shared.entity()))
                        .findFirst()
                        .map(parent ->
                                ofRelation(dimensions.own(), parent).share().value())
                        .orElse(1 / instances()))
                .orElse(1.0);
        return Factor.lasting(populationOf(sibling).at(horizon), busiest / fanOut, Factor.Kind.SHARED);
    }

    private Population populationOf(Dimension.Instance instance) {
        return instance.isOwn() ? population : sheet.population(instance.entity());
    }

    private Factor ofRelation(Dimension.Instance child, Parent relation) {
        return ofRelation(sheet, child.entity(), relation, populationOf(child), horizon);
    }

    /** How an entity's instances are shared out among its parents. */
    static Factor ofRelation(FactSheet sheet, Entity child, Parent relation, Population children, double horizon) {
        double all = Math.max(1, children.at(horizon));
        double parents = parentsOf(children, sheet.population(sheet.model().existing(relation.entity())), horizon);
        Function<Quantity, OptionalDouble> fact = quantity -> sheet.amount(FactKey.of(child, relation, quantity));
        double within = fact.apply(Quantity.WITHIN).orElse(Double.POSITIVE_INFINITY);
        OptionalDouble counted = fact.apply(Quantity.LARGEST);
        double arriving = children.perSecond() == 0 || within >= horizon ? all : children.addedIn(within, horizon);
        double largest =
                counted.orElseGet(() -> fact.apply(Quantity.LARGEST_SHARE).orElseThrow() * arriving);
        Factor factor =
                Factor.lasting(parents, largest / all, counted.isPresent() ? Factor.Kind.COUNTED : Factor.Kind.SHARED);
        OptionalDouble typical = fact.apply(Quantity.TYPICAL);
        Factor shaped = typical.isEmpty()
                ? factor
                : factor.skewed(
                        () -> Skew.through(factor.values(), factor.share().value(), typical.getAsDouble() / all));
        return shaped.passing(within, Math.max(largest, factor.share().value() * all));
    }

    /**
     * A dimension of an ancestor, seen from the table's own entity. Its commonest value has its share of the ancestors,
     * which are likely to be average ones and may be the busiest; and the busiest belongs to some value.
     */
    private Factor through(Factor ancestor, Factor ofAncestor) {
        double own = ofAncestor.share().value();
        double busiest = ancestor.share().value();
        Factor factor = Factor.lasting(
                Math.min(ancestor.values(), ofAncestor.values()), Math.max(own, busiest), Factor.Kind.SHARED);
        double holders = own * ancestor.values();
        // Among a few ancestors, chance alone gives one value far more than its share of them.
        double luck = ofAncestor.kind() == Factor.Kind.DRAWN ? LUCKY_DEVIATIONS * Math.sqrt(holders) : 0;
        double ifBusiest = ancestor.skew().get().shareOfTop(holders + luck);
        boolean even = busiest * ancestor.values() < 2;
        return factor.ranging(
                        Math.max(Math.max(ancestor.share().low(), 1 / factor.values()), even ? own : own / 2),
                        Math.max(ifBusiest, ancestor.share().high()))
                .named(ofAncestor.names())
                .passing(
                        ancestor.within() + ofAncestor.within(),
                        Math.max(ancestor.largest(), factor.share().value() * instances()));
    }

    private Factor ofValue(Dimension.Value value) {
        Attribute attribute = value.attribute();
        Optional<Factor> parent = Optional.ofNullable(attribute.dependsOn())
                .flatMap(dimensions::dimension)
                .map(this::of);
        if (parent.isPresent() && Dimensions.isFixedBy(attribute)) {
            Attribute alone = attribute.dependingOn(null).with(Quantity.VALUES, null);
            double values = alone.fact(Quantity.VALUES)
                    .map(Fact::value)
                    .orElse(parent.get().values());
            double share = alone.fact(Quantity.COMMONEST_SHARE).map(Fact::value).orElse(0.0);
            return through(parent.get(), Factor.lasting(values, share, Factor.Kind.SHARED));
        }
        Factor spread = ownSpread(value);
        if (parent.isPresent() && !(attribute.recipe() instanceof Distribution.Sequence)) {
            Factor outer = parent.get();
            return Factor.lasting(
                            outer.values() * spread.values(),
                            outer.share().value() * spread.share().value(),
                            spread.kind())
                    .skewed(() -> outer.skew().get().times(spread.skew().get()));
        }
        return value.owner().isOwn() ? spread : through(of(value.owner()), spread);
    }

    /** How a column's values are shared out among the instances that own it. */
    private Factor ownSpread(Dimension.Value value) {
        Attribute attribute = value.attribute();
        double values = identified(value)
                .map(sheet::count)
                .orElseGet(() ->
                        sheet.amount(value.key(Quantity.VALUES), value.type()).orElseThrow());
        double share = identified(value).isPresent()
                ? 0
                : sheet.amount(value.key(Quantity.COMMONEST_SHARE), value.type())
                        .orElseThrow();
        boolean byRecipe =
                !attribute.facts().has(Quantity.VALUES) && !attribute.facts().has(Quantity.COMMONEST_SHARE);
        Factor factor = Factor.lasting(
                values,
                share,
                attribute.facts().has(Quantity.COMMONEST_SHARE) ? Factor.Kind.SHARED : Factor.Kind.DRAWN);
        if (byRecipe && attribute.recipe() instanceof Distribution.Weighted weighted) {
            return factor.skewed(() -> Skew.weighted(weighted.values().values()))
                    .named(weighted.values().entrySet().stream()
                            .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                            .map(Map.Entry::getKey)
                            .toList());
        }
        return attribute.recipe() instanceof Distribution.Zipf zipf ? factor.named(zipf.names()) : factor;
    }

    /** The entity whose identity is a column of this name, where the column's owner does not list it. */
    private Optional<Entity> identified(Dimension.Value value) {
        return sheet.model().entities().stream()
                .filter(entity ->
                        entity.identity().equals(List.of(value.attribute().name())))
                .filter(entity -> !sheet.model()
                        .columnsOf(value.owner().entity())
                        .contains(value.attribute().name()))
                .findFirst();
    }
}
