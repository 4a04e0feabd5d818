package keywright.data.model;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Catalog;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * The application, as its designer describes it.
 *
 * @param facts those of the whole project: its horizon and its growth
 */
public record ApplicationModel(List<Entity> entities, Facts facts) {
    public static final ApplicationModel EMPTY = new ApplicationModel(List.of(), Facts.NONE);

    private record Identity(List<Identifier> columns, boolean proposed) {}

    public ApplicationModel {
        entities = Catalog.of(
                entities, entity -> List.of(entity.name(), new Identity(entity.identity(), entity.proposed())));
        Set<String> names = new HashSet<>();
        for (Entity entity : entities) {
            if (!names.add(entity.name())) {
                throw new Refusal(
                        ErrorCode.DUPLICATE_NAME,
                        "There is already an entity named " + entity.name() + ".",
                        "Choose another name.");
            }
        }
    }

    public Optional<Entity> entity(String name) {
        return Catalog.find(entities, name);
    }

    /** Throws {@link Refusal} if there is none of this name. */
    public Entity existing(String name) {
        return entity(name)
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_INPUT, "There is no entity named " + name + ".", ""));
    }

    /** The entities that a column alone identifies: either the proposed ones, or the others. */
    public List<Entity> identifiedBy(Identifier column, boolean proposed) {
        return Catalog.findAll(entities, List.of(new Identity(List.of(column), proposed)));
    }

    /** Only some of its entities, and their ancestors. */
    public ApplicationModel around(List<Entity> wanted) {
        Set<String> names = new HashSet<>();
        wanted.forEach(entity -> addWithAncestors(entity, names));
        return new ApplicationModel(Catalog.findAll(entities, names), facts);
    }

    private void addWithAncestors(Entity entity, Set<String> names) {
        if (names.add(entity.name())) {
            entity.parents().forEach(parent -> addWithAncestors(existing(parent.entity()), names));
        }
    }

    /** The entity's own columns and those by which it refers to its parents: its identity first. */
    public List<Identifier> columnsOf(Entity entity) {
        return Stream.of(
                        entity.identity().stream(),
                        entity.parents().stream().flatMap(parent -> parent.columns(existing(parent.entity())).stream()),
                        Stream.ofNullable(entity.time()),
                        entity.attributes().stream().map(Attribute::name))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** The entity and all of its ancestors, each once, nearest first. */
    public List<Entity> lineageOf(Entity entity) {
        List<Entity> lineage = new ArrayList<>(List.of(entity));
        Set<String> seen = new HashSet<>(Set.of(entity.name()));
        for (int next = 0; next < lineage.size(); next++) {
            lineage.get(next).parents().stream()
                    .filter(parent -> seen.add(parent.entity()))
                    .forEach(parent -> lineage.add(existing(parent.entity())));
        }
        return lineage;
    }

    /** What the model holds under a key. What it lacks is assumed by whoever needs it. */
    public Optional<Fact> fact(FactKey key) {
        Quantity quantity = key.quantity();
        Optional<Entity> entity = entity(key.entity());
        return switch (quantity.owner()) {
            case PROJECT -> facts.get(quantity);
            case ENTITY -> entity.flatMap(found -> found.fact(quantity));
            case PARENT ->
                entity.flatMap(found -> found.parent(key.part()))
                        .flatMap(parent -> parent.facts().get(quantity));
            case ATTRIBUTE ->
                entity.flatMap(found -> found.attribute(new Identifier(key.part())))
                        .flatMap(attribute -> attribute.fact(quantity));
        };
    }

    /** With a fact, or without it if it is null. */
    public ApplicationModel with(FactKey key, @Nullable Fact fact) {
        Quantity quantity = key.quantity();
        return switch (quantity.owner()) {
            case PROJECT -> new ApplicationModel(entities, facts.with(quantity, fact));
            case ENTITY -> changing(key.entity(), entity -> entity.with(quantity, fact));
            case PARENT ->
                changing(
                        key.entity(),
                        entity -> entity.withParent(parentOf(entity, key.part()).with(quantity, fact)));
            case ATTRIBUTE ->
                changing(
                        key.entity(),
                        entity -> entity.withAttribute(
                                new Identifier(key.part()), attribute -> attribute.with(quantity, fact)));
        };
    }

    /** With a fact, unless one from a better source is known. */
    public ApplicationModel learning(FactKey key, Fact fact) {
        return fact(key).filter(known -> !fact.supersedes(known)).isPresent() ? this : with(key, fact);
    }

    private static Parent parentOf(Entity entity, String role) {
        return entity.parent(role)
                .orElseThrow(
                        () -> new Refusal(ErrorCode.INVALID_INPUT, entity.name() + " has no parent " + role + ".", ""));
    }

    /** With a change to one entity. Its children follow if it has a new name. */
    public ApplicationModel changing(String name, UnaryOperator<Entity> change) {
        Entity changed = change.apply(existing(name));
        ApplicationModel all = new ApplicationModel(
                entities.stream()
                        .map(entity -> entity.name().equals(name) ? changed : entity)
                        .toList(),
                facts);
        return changed.name().equals(name)
                ? all
                : new ApplicationModel(
                        all.entities.stream()
                                .map(entity -> following(entity, name, changed.name()))
                                .toList(),
                        facts);
    }

    private static Entity following(Entity child, String oldName, String newName) {
        return child.withParents(child.parents().stream()
                .map(parent -> parent.entity().equals(oldName) ? parent.withEntity(newName) : parent)
                .toList());
    }

    /** With other entities, less their relations to parents that are not among them. */
    public ApplicationModel withEntities(List<Entity> newEntities) {
        Set<String> names = newEntities.stream().map(Entity::name).collect(toSet());
        return new ApplicationModel(
                newEntities.stream()
                        .map(entity -> entity.withParents(entity.parents().stream()
                                .filter(parent -> names.contains(parent.entity()))
                                .toList()))
                        .toList(),
                facts);
    }

    /** Throws {@link Refusal} unless the entity exists, and what it fans out over is an entity or its attribute. */
    public void requireFanOut(String name, @Nullable String forEach) {
        Entity entity = existing(name);
        if (forEach != null
                && entity(forEach).isEmpty()
                && entity.attribute(new Identifier(forEach)).isEmpty()) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT, forEach + " is neither an entity nor an attribute of " + name + ".", "");
        }
    }

    /** Throws {@link Refusal} if a child cannot refer to this parent. */
    public void requireUsable(Entity child, Parent relation) {
        Entity parent = existing(relation.entity());
        if (relation.as().size() > Math.max(1, parent.identity().size())) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    child.name() + " names " + relation.as().size() + " columns for " + parent.name()
                            + ", whose identity has " + parent.identity().size() + ".",
                    "");
        }
        if (relation.as().isEmpty() && parent.name().equals(child.name())) {
            throw new Refusal(
                    ErrorCode.INVALID_INPUT,
                    child.name() + " is its own parent, so it needs another name for that column.",
                    "Give one with \"as\", such as parent_id.");
        }
    }
}
