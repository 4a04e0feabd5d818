package keywright.analysis.forecast;

import static java.util.Comparator.comparing;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import keywright.analysis.partition.GroupSizes;
import keywright.data.dataset.Feed;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.data.model.Parent;
import keywright.data.model.Population;
import keywright.data.model.Quantity;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * A model's facts, with an assumption wherever it has none. It remembers which assumptions it was asked for, and can
 * hold any of them at an end of its range. Thread-safe.
 */
public final class FactSheet {

    private final ApplicationModel model;
    private final Map<FactKey, Question.End> ends;
    private final Map<FactKey, Question> asked = Collections.synchronizedMap(new LinkedHashMap<>());

    private final Map<Lookup, OptionalDouble> amounts = new ConcurrentHashMap<>();

    /** The facts that rest on no other, and so are the same for all sheets that {@link #holding} makes from one. */
    private final Map<Lookup, Optional<Fact>> independent;

    private record Lookup(FactKey key, @Nullable CqlType type) {}

    public FactSheet(ApplicationModel model) {
        this(model, Map.of(), new ConcurrentHashMap<>());
    }

    private FactSheet(
            ApplicationModel model, Map<FactKey, Question.End> ends, Map<Lookup, Optional<Fact>> independent) {
        this.model = model;
        this.ends = ends;
        this.independent = independent;
    }

    /** The same model, with some assumptions held at an end and the others at their likely values. */
    FactSheet holding(Map<FactKey, Question.End> held) {
        return new FactSheet(model, held, independent);
    }

    public ApplicationModel model() {
        return model;
    }

    /** The assumptions that have been used so far. */
    List<Question> assumptions() {
        synchronized (asked) {
            return List.copyOf(asked.values());
        }
    }

    /**
     * What the model says or, failing that, what a forecast assumes. It is empty where nothing is assumed, as of
     * deletes, or where another fact stands in its place, as a rate does for a count.
     *
     * @param type of the attribute, if the fact is an attribute's and its type is known
     */
    public Optional<Fact> fact(FactKey key, @Nullable CqlType type) {
        return model.fact(key).or(() -> switch (key.quantity()) {
            case HORIZON -> Optional.of(Fact.assumed(Population.YEAR, Population.YEAR, Population.YEAR));
            case GROWTH -> Optional.of(Fact.assumed(0, 0, 0));
            default -> model.entity(key.entity()).flatMap(entity -> new UsualFacts(this, entity).of(key, type));
        });
    }

    /** The value of a fact that is known or assumed. */
    public OptionalDouble amount(FactKey key) {
        return amount(key, null);
    }

    OptionalDouble amount(FactKey key, @Nullable CqlType type) {
        Lookup lookup = new Lookup(key, type);
        if (!UsualFacts.restsOnOthers(key.quantity())) {
            return amountOf(key, independent.computeIfAbsent(lookup, same -> fact(key, type)));
        }
        // Working this out asks for other amounts, so it cannot be computeIfAbsent.
        OptionalDouble amount = amounts.get(lookup);
        if (amount == null) {
            amount = amountOf(key, fact(key, type));
            amounts.put(lookup, amount);
        }
        return amount;
    }

    private OptionalDouble amountOf(FactKey key, Optional<Fact> fact) {
        return fact.isPresent() ? OptionalDouble.of(use(key, fact.get())) : OptionalDouble.empty();
    }

    OptionalDouble amount(Entity entity, Quantity quantity) {
        return amount(FactKey.of(entity, quantity));
    }

    /** The value of a fact, which is noted if it is an assumption. */
    double use(FactKey key, Fact fact) {
        if (fact.low() == fact.high()) {
            return fact.value();
        }
        asked.putIfAbsent(key, new Question(key, fact));
        Question.End end = ends.get(key);
        return end == null ? fact.value() : end.of(fact);
    }

    /** How long a TTL that is bound at run time is taken to be. */
    double unknownTtl(Entity entity) {
        return amount(entity, Quantity.KEEP).orElseGet(() -> use(FactKey.of(entity, Quantity.KEEP), Fact.UNKNOWN_TTL));
    }

    /** The project's horizon; without one, the end of a retention, or else a year. */
    public double horizon(double retention) {
        return model.fact(FactKey.HORIZON)
                .map(stated -> use(FactKey.HORIZON, stated))
                .orElse(Double.isFinite(retention) ? retention : Population.YEAR);
    }

    public Population population(Entity entity) {
        return new Population(
                amount(entity, Quantity.COUNT).orElse(0),
                amount(entity, Quantity.PER_SECOND).orElse(0),
                amount(FactKey.GROWTH).orElse(0),
                amount(entity, Quantity.KEEP).orElse(Double.POSITIVE_INFINITY));
    }

    /** How many there are at the horizon. */
    public double count(Entity entity) {
        Population population = population(entity);
        return population.at(horizon(population.lifetime()));
    }

    /** How many children an instance of a parent has at the horizon, on average. */
    public double meanChildren(Entity entity, Parent relation) {
        Population children = population(entity);
        return count(entity)
                / Math.max(
                        1,
                        Factors.parentsOf(
                                children, population(model.existing(relation.entity())), horizon(children.lifetime())));
    }

    /** How many children each instance of a parent has at the horizon. */
    public ChildCounts childCounts(Entity entity, Parent relation) {
        double children = Math.max(1, count(entity));
        Population population = population(entity);
        Factor parents = Factors.ofRelation(this, entity, relation, population, horizon(population.lifetime()));
        Stream<GroupSizes.Band> others = parents.skew().get().bands().stream()
                .skip(1)
                .map(band -> new GroupSizes.Band(band.values(), band.share() * children));
        GroupSizes.Band busiest = new GroupSizes.Band(
                parents.skew().get().bands().get(0).values(), parents.share().value() * children);
        return new ChildCounts(
                parents.values(), Stream.concat(Stream.of(busiest), others).toList());
    }

    /** How many times its mean rate an entity comes at the busiest moment. */
    public double peakFactor(Entity entity) {
        OptionalDouble peak = amount(entity, Quantity.PEAK_PER_SECOND);
        return peak.isEmpty()
                ? 1
                : Math.max(
                        1,
                        peak.getAsDouble() / amount(entity, Quantity.PER_SECOND).orElse(peak.getAsDouble()));
    }

    /**
     * For how many things something is done when an instance is added: the mean number of another entity that share its
     * parent, or the length of one of its collections. It is 1 if there is nothing to fan out over.
     */
    public double fanOut(Entity entity, @Nullable String forEach) {
        if (forEach == null) {
            return 1;
        }
        Optional<Entity> other = model.entity(forEach);
        if (other.isEmpty()) {
            return amount(FactKey.of(entity, new Identifier(forEach), Quantity.LENGTH))
                    .orElse(1);
        }
        return count(other.get())
                / sharedParents(entity, other.get())
                        .findFirst()
                        .map(parent -> Math.max(1, count(model.existing(parent.entity()))))
                        .orElse(1.0);
    }

    /** The relations by which a sibling belongs to the entity itself, and then those to a parent that both have. */
    private static Stream<Parent> sharedParents(Entity entity, Entity sibling) {
        return Stream.concat(Stream.of(entity.name()), entity.parents().stream().map(Parent::entity))
                .flatMap(name -> sibling.parents().stream()
                        .filter(parent -> parent.entity().equals(name)));
    }

    /**
     * The relation over which a table's entity fans out to a sibling. One that the table holds under another name comes
     * last: a timeline holds the follower, so a post goes to the follows in which its author is the other user.
     */
    public static Optional<Parent> sharedParent(Entity entity, Entity sibling, Table table, Feed feed) {
        return sharedParents(entity, sibling)
                .min(comparing(relation -> table.columns().stream()
                        .anyMatch(column -> relation.as()
                                .contains(feed.origin(column.name()).source()))));
    }
}
