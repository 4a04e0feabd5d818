package keywright.data.model;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one of an entity's columns.
 *
 * @param type null if it is taken from the sample or from the tables
 * @param unique whether no two instances share a value
 * @param dependsOn another attribute, each of whose values has its own values of this one, as a tenant has its users;
 *     the number of values, the commonest share and the recipe then hold within each of them
 * @param recipe how generated values are drawn; null if that follows from the facts
 */
public record Attribute(
        Identifier name,
        @Nullable CqlType type,
        Facts facts,
        boolean unique,
        @Nullable Identifier dependsOn,
        @Nullable Distribution recipe) {
    public static Attribute named(Identifier name) {
        return new Attribute(name, null, Facts.NONE, false, null, null);
    }

    /** An attribute that gives the same values as a recipe. */
    public static Attribute of(Recipe recipe) {
        Facts facts = Facts.NONE
                .with(Quantity.SIZE, recipe.size() == null ? null : Fact.stated(recipe.size()))
                .with(Quantity.LENGTH, recipe.length() == null ? null : Fact.stated(recipe.length()))
                .with(Quantity.NULL_SHARE, recipe.nullShare() == 0 ? null : Fact.stated(recipe.nullShare()));
        return new Attribute(recipe.name(), recipe.type(), facts, false, recipe.dependsOn(), recipe.distribution());
    }

    /** A fact that was given or, failing that, one that the recipe states. */
    public Optional<Fact> fact(Quantity quantity) {
        return facts.get(quantity).or(() -> recipe == null ? Optional.empty() : RecipeFacts.of(this, recipe, quantity));
    }

    /** The generator's column, if this has a recipe. */
    public Optional<Recipe> asRecipe() {
        return Optional.ofNullable(recipe)
                .map(distribution -> new Recipe(
                        name,
                        requireNonNullElse(type, NativeType.TEXT),
                        distribution,
                        dependsOn,
                        facts.get(Quantity.NULL_SHARE).map(Fact::value).orElse(0.0),
                        whole(Quantity.SIZE),
                        whole(Quantity.LENGTH)));
    }

    private @Nullable Integer whole(Quantity quantity) {
        return facts.get(quantity)
                .map(fact -> (int) Math.max(1, Math.round(fact.value())))
                .orElse(null);
    }

    public Attribute withName(Identifier newName) {
        return new Attribute(newName, type, facts, unique, dependsOn, recipe);
    }

    public Attribute withType(@Nullable CqlType newType) {
        return new Attribute(name, newType, facts, unique, dependsOn, recipe);
    }

    public Attribute withFacts(Facts newFacts) {
        return new Attribute(name, type, newFacts, unique, dependsOn, recipe);
    }

    /** With a fact, or without it if it is null. */
    public Attribute with(Quantity quantity, @Nullable Fact fact) {
        return withFacts(facts.with(quantity, fact));
    }

    public Attribute withUnique(boolean isUnique) {
        return new Attribute(name, type, facts, isUnique, dependsOn, recipe);
    }

    public Attribute dependingOn(@Nullable Identifier other) {
        return new Attribute(name, type, facts, unique, other, recipe);
    }
}
