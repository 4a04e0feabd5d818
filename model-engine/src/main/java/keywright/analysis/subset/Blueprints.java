package keywright.analysis.subset;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.analysis.forecast.ChildCounts;
import keywright.analysis.forecast.FactSheet;
import keywright.data.generate.Blueprint;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Attribute;
import keywright.data.model.ColumnTypes;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.data.model.FactKey;
import keywright.data.model.Generation;
import keywright.data.model.Generator;
import keywright.data.model.Parent;
import keywright.data.model.Population;
import keywright.data.model.Quantity;
import keywright.data.model.Recipe;
import keywright.data.parsing.TimeSpan;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;

/** Turns the facts of entities into blueprints. */
record Blueprints(FactSheet sheet, SubsetSizes sizes, Map<String, Map<Identifier, CqlType>> held) {
    /** In a subset the busiest parent has at least this many times the mean, if it has so many in production. */
    private static final double LEAST_SKEW = 10;

    private static final Generator USUAL = Generator.of(List.of());

    Blueprint of(Entity entity) {
        List<Blueprint.Link> links = entity.parents().stream()
                .filter(relation -> canFollow(entity, relation))
                .map(relation -> Map.entry(relation, link(entity, relation)))
                .sorted(Comparator.comparingInt(link -> turn(link.getKey(), link.getValue())))
                .map(Map.Entry::getValue)
                .toList();
        Set<Identifier> inherited =
                links.stream().flatMap(link -> link.references().stream()).collect(toSet());
        Optional<Recipe> clock = Optional.ofNullable(entity.time())
                .filter(time ->
                        !inherited.contains(time) && attribute(entity, time).recipe() == null)
                .map(time -> Recipe.of(
                        time, typeOf(entity, time), new Distribution.Clock(Distribution.Precision.MILLISECOND)));
        List<Identifier> own = ownColumns(entity, links).stream()
                .filter(column -> !inherited.contains(column)
                        && clock.filter(time -> time.name().equals(column)).isEmpty())
                .toList();
        Optional<Identifier> serial = serial(entity, own);
        List<Recipe> recipes = recipes(entity, own, serial);
        boolean isUnique = Stream.concat(recipes.stream(), clock.stream())
                .filter(recipe ->
                        entity.identity().contains(recipe.name()) && !serial.equals(Optional.of(recipe.name())))
                .anyMatch(Blueprints::neverRepeats);
        return new Blueprint(
                generator(entity, recipes), clock, serial, isUnique ? List.of() : entity.identity(), links);
    }

    /**
     * The first of two parents with a common ancestor gets its children exactly, and the second as far as it can. So known
     * shares come first, the ancestor's before the others; and an ancestor without one only follows from its descendant.
     */
    private static int turn(Parent relation, Blueprint.Link link) {
        boolean isKnown = relation.facts().known().values().stream().anyMatch(fact -> !fact.isAssumed());
        return isKnown
                ? Integer.MIN_VALUE + link.offered().size()
                : -link.offered().size();
    }

    private static boolean neverRepeats(Recipe recipe) {
        return (recipe.distribution() instanceof Distribution.Sequence && recipe.dependsOn() == null)
                || (recipe.distribution() instanceof Distribution.Clock && recipe.type() == NativeType.TIMEUUID);
    }

    /** Of entities that are each other's ancestors, only the later refers to the earlier's instances. */
    private boolean canFollow(Entity child, Parent relation) {
        ApplicationModel model = sheet.model();
        Entity parent = model.existing(relation.entity());
        return !parent.identity().isEmpty()
                && (!model.lineageOf(parent).contains(child)
                        || model.entities().indexOf(parent) < model.entities().indexOf(child));
    }

    private Blueprint.Link link(Entity child, Parent relation) {
        Entity parent = sheet.model().existing(relation.entity());
        List<Identifier> references = relation.columns(parent);
        Map<Identifier, Identifier> offered = new HashMap<>();
        ancestry(parent)
                .filter(columns -> !isAnotherOne(child, references, columns))
                .flatMap(List::stream)
                .forEach(column -> offered.put(column, column));
        parent.identity().forEach(offered::remove);
        IntStream.range(0, references.size())
                .forEach(place ->
                        offered.put(references.get(place), parent.identity().get(place)));
        ChildCounts counts = sheet.childCounts(child, relation);
        double all = Math.max(1, sheet.count(child));
        double children = sizes.of(child);
        double largest = counts.bands().get(0).rows();
        double mean = children / Math.min(counts.parents(), sizes.of(parent));
        double most = Math.max(largest * children / all, Math.min(largest, LEAST_SKEW * mean));
        boolean isEven = largest < 2 * all / counts.parents();
        return new Blueprint.Link(
                parent.name(),
                references,
                Map.copyOf(offered),
                (int) Math.max(
                        Math.ceil(mean),
                        Math.min(children, Math.rint(isEven ? largest * mean * counts.parents() / all : most))),
                counts.bands().stream()
                        .map(band -> new Blueprint.Band(band.groups(), band.rows()))
                        .toList(),
                sheet.amount(FactKey.of(child, relation, Quantity.WITHIN)).orElse(Double.POSITIVE_INFINITY));
    }

    /** The columns by which a generated entity and its ancestors refer to their parents. */
    private Stream<List<Identifier>> ancestry(Entity entity) {
        return entity.hasRecords()
                ? Stream.empty()
                : entity.parents().stream()
                        .filter(relation -> canFollow(entity, relation))
                        .flatMap(relation -> {
                            Entity parent = sheet.model().existing(relation.entity());
                            return Stream.concat(Stream.of(relation.columns(parent)), ancestry(parent));
                        });
    }

    /** A comment's user is not its post's, though both are called user_id; nor is any ancestor that completes the identity. */
    private static boolean isAnotherOne(Entity child, List<Identifier> references, List<Identifier> ancestor) {
        boolean completes = !references.containsAll(child.identity())
                && child.identity().stream()
                        .allMatch(column -> references.contains(column) || ancestor.contains(column));
        return !references.containsAll(ancestor)
                && (completes
                        || ancestor.stream()
                                .anyMatch(column -> NameHints.of(column).names(Meaning.PERSON)));
    }

    /** Those that the model lists, and those that only its tables have. */
    private List<Identifier> ownColumns(Entity entity, List<Blueprint.Link> links) {
        Set<Identifier> ofAncestors = links.stream()
                .flatMap(link -> {
                    Entity parent = sheet.model().existing(link.entity());
                    return sheet.model().lineageOf(parent).stream()
                            .flatMap(ancestor -> sheet.model().columnsOf(ancestor).stream())
                            .filter(column -> !parent.identity().contains(column));
                })
                .collect(toSet());
        return Stream.concat(
                        sheet.model().columnsOf(entity).stream(),
                        held.getOrDefault(entity.name(), Map.of()).keySet().stream()
                                .filter(column -> !ofAncestors.contains(column)))
                .distinct()
                .toList();
    }

    /** As the forecast does, it takes the identity's last column for a number within the rest, if nothing is known of it. */
    private Optional<Identifier> serial(Entity entity, List<Identifier> own) {
        List<Identifier> identity = entity.identity();
        return identity.size() < 2
                ? Optional.empty()
                : Optional.of(identity.get(identity.size() - 1))
                        .filter(own::contains)
                        .filter(last ->
                                typeOf(entity, last) != NativeType.UUID && typeOf(entity, last) != NativeType.TIMEUUID)
                        .map(last -> attribute(entity, last))
                        .filter(last -> last.recipe() == null
                                && !last.unique()
                                && last.fact(Quantity.VALUES).isEmpty())
                        .map(Attribute::name);
    }

    /** A recipe comes after the one that it depends on. */
    private List<Recipe> recipes(Entity entity, List<Identifier> own, Optional<Identifier> serial) {
        FactRecipes facts = new FactRecipes(sheet, entity);
        Map<Identifier, Recipe> recipes = new LinkedHashMap<>();
        List<Identifier> ordered = own.stream()
                .sorted(Comparator.comparing(column -> attribute(entity, column).dependsOn() != null))
                .toList();
        for (Identifier column : ordered) {
            Attribute attribute = attribute(entity, column);
            CqlType type = typeOf(entity, column);
            boolean isNewId = type == NativeType.UUID
                    && entity.identity().contains(column)
                    && attribute.fact(Quantity.VALUES).isEmpty();
            Recipe recipe = facts.of(
                    isNewId || serial.equals(Optional.of(column)) ? attribute.withUnique(true) : attribute, type);
            recipes.put(column, recipes.containsKey(recipe.dependsOn()) ? recipe : recipe.dependingOn(null));
        }
        return List.copyOf(recipes.values());
    }

    /** All instances come at their real pace. A subset is spread over the usual span, or the time kept if that is shorter. */
    private Generator generator(Entity entity, List<Recipe> recipes) {
        Generation chosen = entity.generation();
        if (chosen != null) {
            return chosen.with(recipes);
        }
        Population population = sheet.population(entity);
        double real = population.perSecond() > 0 ? sheet.count(entity) / population.perSecond() : Population.YEAR;
        double seconds = Math.min(
                population.lifetime(),
                sizes.shareOf(entity) == 1
                        ? real
                        : Math.min(real, (double) USUAL.span().seconds()));
        TimeSpan span = new TimeSpan(Math.max(1, Math.round(Math.min(seconds, 100 * Population.YEAR))));
        return new Generator(entity.name().hashCode(), sizes.of(entity), USUAL.start(), span, recipes);
    }

    private static Attribute attribute(Entity entity, Identifier column) {
        return entity.attribute(column).orElse(Attribute.named(column));
    }

    private CqlType typeOf(Entity entity, Identifier column) {
        CqlType inTable = held.getOrDefault(entity.name(), Map.of()).get(column);
        return inTable != null ? inTable : new ColumnTypes(sheet.model()).of(entity, column);
    }
}
