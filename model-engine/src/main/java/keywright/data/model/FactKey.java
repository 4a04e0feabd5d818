package keywright.data.model;

import keywright.language.types.Identifier;

/**
 * Names one fact of a model, whether or not it is known.
 *
 * @param entity empty for a fact of the project
 * @param part a parent's {@linkplain Parent#role role} or an attribute's name; otherwise empty
 */
public record FactKey(Quantity quantity, String entity, String part) {
    public static final FactKey HORIZON = new FactKey(Quantity.HORIZON, "", "");
    public static final FactKey GROWTH = new FactKey(Quantity.GROWTH, "", "");

    public static FactKey of(Entity entity, Quantity quantity) {
        return new FactKey(quantity, entity.name(), "");
    }

    public static FactKey of(Entity entity, Parent parent, Quantity quantity) {
        return new FactKey(quantity, entity.name(), parent.role());
    }

    public static FactKey of(Entity entity, Identifier attribute, Quantity quantity) {
        return new FactKey(quantity, entity.name(), attribute.text());
    }

    /** Such as {@code the largest number of membership for each channel}. */
    @Override
    public String toString() {
        return quantity.noun()
                + switch (quantity.owner()) {
                    case PROJECT -> "";
                    case ENTITY -> " of " + entity;
                    case PARENT -> " of " + entity + " for one " + part;
                    case ATTRIBUTE -> " of " + entity + "." + part;
                };
    }
}
