package keywright.data.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * A kind of thing that the application stores, apart from any table: a user, a message, a reading.
 *
 * @param identity the columns that tell one from another; empty if each record is one
 * @param time the column that says when one was written
 * @param deleteStyle null for {@linkplain DeleteStyle#usualFor the usual one}
 * @param generation null if it has a sample, or no rows have been asked for
 * @param proposed whether the entity itself is a guess that the user has not confirmed
 */
public record Entity(
        String name,
        String description,
        List<Identifier> identity,
        @Nullable Identifier time,
        Facts facts,
        List<Parent> parents,
        List<Attribute> attributes,
        AbsentValues nulls,
        @Nullable DeleteStyle deleteStyle,
        @Nullable Sample sample,
        @Nullable Generation generation,
        boolean proposed) {
    public Entity {
        if (name.isBlank()) {
            throw new Refusal(ErrorCode.INVALID_NAME, "An entity needs a name.", "");
        }
        if (sample != null && generation != null) {
            throw new Refusal(ErrorCode.INVALID_INPUT, name + " has a file and a generator.", "Leave one of them out.");
        }
        identity = List.copyOf(identity);
        parents = List.copyOf(parents);
        attributes = List.copyOf(attributes);
        requireDistinct(identity, "The identity of " + name + " has %s twice.", "");
        requireDistinct(attributes.stream().map(Attribute::name).toList(), name + " has two attributes named %s.", "");
        requireDistinct(
                parents.stream().map(Parent::role).toList(),
                name + " has the parent %s twice.",
                "Give one of them a column of another name, with \"as\".");
    }

    private static void requireDistinct(List<?> names, String problem, String advice) {
        Set<Object> seen = new HashSet<>();
        for (Object name : names) {
            if (!seen.add(name)) {
                throw new Refusal(ErrorCode.DUPLICATE_NAME, problem.replace("%s", name.toString()), advice);
            }
        }
    }

    /** An entity of which nothing is known yet. */
    public static Entity named(String name) {
        return new Entity(
                name,
                "",
                List.of(),
                null,
                Facts.NONE,
                List.of(),
                List.of(),
                AbsentValues.UNSET,
                null,
                null,
                null,
                false);
    }

    public static Entity of(String name, DataFile file) {
        return named(name).withFile(file);
    }

    public static Entity of(String name, Generator generator) {
        return named(name).withGenerator(generator);
    }

    public Optional<Fact> fact(Quantity quantity) {
        return facts.get(quantity);
    }

    public Optional<Parent> parent(String role) {
        return parents.stream().filter(parent -> parent.role().equals(role)).findFirst();
    }

    public Optional<Attribute> attribute(Identifier column) {
        for (Attribute attribute : attributes) {
            if (attribute.name().equals(column)) {
                return Optional.of(attribute);
            }
        }
        return Optional.empty();
    }

    /** Whether it has a rate, or else a time and no count. */
    public boolean keepsComing() {
        return facts.has(Quantity.PER_SECOND) || (time != null && !facts.has(Quantity.COUNT));
    }

    /** How it is deleted, if it is. */
    public Optional<DeleteStyle> deletes() {
        boolean deleted = facts.has(Quantity.DELETES_PER_SECOND)
                || fact(Quantity.DELETED_SHARE)
                        .filter(share -> share.high() > 0)
                        .isPresent();
        return deleted ? Optional.of(requireNonNullElse(deleteStyle, DeleteStyle.usualFor(facts))) : Optional.empty();
    }

    /** The attributes whose type is given. */
    public Map<Identifier, CqlType> types() {
        Map<Identifier, CqlType> types = new LinkedHashMap<>();
        attributes.forEach(attribute ->
                Optional.ofNullable(attribute.type()).ifPresent(type -> types.put(attribute.name(), type)));
        return types;
    }

    public @Nullable DataFile file() {
        return sample == null ? null : sample.file();
    }

    public @Nullable RingSample ring() {
        return sample == null ? null : sample.ring();
    }

    /** The generator that its recipes make, if rows are generated for it. */
    public @Nullable Generator generator() {
        return generation == null
                ? null
                : generation.with(attributes.stream()
                        .flatMap(attribute -> attribute.asRecipe().stream())
                        .toList());
    }

    /** Whether it has records that need nothing else of the model: a sample, or a recipe for each of its columns. */
    public boolean hasRecords() {
        List<Identifier> made = attributes.stream()
                .filter(attribute -> attribute.recipe() != null)
                .map(Attribute::name)
                .toList();
        boolean allRecipes = parents.isEmpty() && made.size() == attributes.size() && made.containsAll(identity);
        return sample != null || (generation != null && allRecipes);
    }

    /** Whether its records are all that there will be. */
    public boolean complete() {
        return sample != null
                ? sample.coverage() == Sample.Coverage.COMPLETE
                : generation != null && generation.complete();
    }

    /** Whether the records that were loaded for another entity serve for this one too. */
    public boolean hasSameRecordsAs(Entity other) {
        return Objects.equals(file(), other.file()) && Objects.equals(generator(), other.generator());
    }

    public Entity withName(String newName) {
        return changed(draft -> draft.name = newName);
    }

    public Entity withDescription(String text) {
        return changed(draft -> draft.description = text);
    }

    public Entity withIdentity(List<Identifier> columns) {
        return changed(draft -> draft.identity = columns);
    }

    public Entity withTime(@Nullable Identifier column) {
        return changed(draft -> draft.time = column);
    }

    public Entity withFacts(Facts newFacts) {
        return changed(draft -> draft.facts = newFacts);
    }

    /** With a fact, or without it if it is null. */
    public Entity with(Quantity quantity, @Nullable Fact fact) {
        return withFacts(facts.with(quantity, fact));
    }

    /** With a stated fact. */
    public Entity stating(Quantity quantity, double value) {
        return with(quantity, Fact.stated(value));
    }

    public Entity withParents(List<Parent> newParents) {
        return changed(draft -> draft.parents = newParents);
    }

    /** With a parent in place of the one in its role, or else after the others. */
    public Entity withParent(Parent parent) {
        return withParents(replacing(parents, parent, Parent::role));
    }

    public Entity withAttributes(List<Attribute> newAttributes) {
        return changed(draft -> draft.attributes = newAttributes);
    }

    /** With an attribute in place of the one of its name, or else after the others. */
    public Entity withAttribute(Attribute attribute) {
        return withAttributes(replacing(attributes, attribute, Attribute::name));
    }

    /** With a change to an attribute, which is added if it is not listed. */
    public Entity withAttribute(Identifier column, UnaryOperator<Attribute> change) {
        return withAttribute(change.apply(attribute(column).orElse(Attribute.named(column))));
    }

    private static <T> List<T> replacing(List<T> items, T item, Function<T, ?> name) {
        List<T> changed = new ArrayList<>(items);
        int place = items.stream().map(name).toList().indexOf(name.apply(item));
        if (place < 0) {
            changed.add(item);
        } else {
            changed.set(place, item);
        }
        return changed;
    }

    /** With these attributes' types. The others keep theirs. */
    public Entity withTypes(Map<Identifier, CqlType> types) {
        Entity typed = this;
        for (Map.Entry<Identifier, CqlType> column : types.entrySet()) {
            typed = typed.withAttribute(column.getKey(), attribute -> attribute.withType(column.getValue()));
        }
        return typed;
    }

    public Entity withNulls(AbsentValues sent) {
        return changed(draft -> draft.nulls = sent);
    }

    public Entity withDeleteStyle(@Nullable DeleteStyle style) {
        return changed(draft -> draft.deleteStyle = DeleteStyle.usualFor(facts).equals(style) ? null : style);
    }

    public Entity withProposed(boolean guessed) {
        return changed(draft -> draft.proposed = guessed);
    }

    /** A sample takes the place of generated rows. */
    public Entity withSample(@Nullable Sample newSample) {
        return changed(draft -> {
            draft.sample = newSample;
            draft.generation = newSample == null ? generation : null;
        });
    }

    public Entity withFile(DataFile file) {
        return withSample(sample == null ? Sample.of(file) : sample.withFile(file));
    }

    public Entity withRing(RingSample ring) {
        return withSample(requireNonNull(sample).withRing(ring));
    }

    /** Generated rows take the place of a sample. */
    public Entity withGeneration(@Nullable Generation newGeneration) {
        return changed(draft -> {
            draft.generation = newGeneration;
            draft.sample = newGeneration == null ? sample : null;
        });
    }

    /** With a generator's columns in place of the attributes that had recipes. */
    public Entity withGenerator(Generator generator) {
        Stream<Attribute> generated = generator.columns().stream()
                .map(recipe -> attribute(recipe.name())
                        .filter(old -> old.asRecipe().equals(Optional.of(recipe)))
                        .orElseGet(() -> Attribute.of(recipe)));
        Stream<Attribute> others = attributes.stream()
                .filter(old ->
                        old.recipe() == null && generator.column(old.name()).isEmpty());
        return withAttributes(Stream.concat(generated, others).toList())
                .withGeneration(Generation.of(generator).withComplete(complete()));
    }

    /** It has no effect on an entity without records. */
    public Entity withComplete(boolean whole) {
        if (whole == complete()) {
            return this;
        }
        return sample != null
                ? withSample(sample.withCoverage(whole ? Sample.Coverage.COMPLETE : Sample.Coverage.PERIOD))
                : withGeneration(generation == null ? null : generation.withComplete(whole));
    }

    private Entity changed(Consumer<Draft> change) {
        Draft draft = new Draft(this);
        change.accept(draft);
        return draft.entity();
    }

    private static final class Draft {
        String name;
        String description;
        List<Identifier> identity;

        @Nullable
        Identifier time;

        Facts facts;
        List<Parent> parents;
        List<Attribute> attributes;
        AbsentValues nulls;

        @Nullable
        DeleteStyle deleteStyle;

        @Nullable
        Sample sample;

        @Nullable
        Generation generation;

        boolean proposed;

        Draft(Entity entity) {
            name = entity.name;
            description = entity.description;
            identity = entity.identity;
            time = entity.time;
            facts = entity.facts;
            parents = entity.parents;
            attributes = entity.attributes;
            nulls = entity.nulls;
            deleteStyle = entity.deleteStyle;
            sample = entity.sample;
            generation = entity.generation;
            proposed = entity.proposed;
        }

        Entity entity() {
            return new Entity(
                    name,
                    description,
                    identity,
                    time,
                    facts,
                    parents,
                    attributes,
                    nulls,
                    deleteStyle,
                    sample,
                    generation,
                    proposed);
        }
    }
}
