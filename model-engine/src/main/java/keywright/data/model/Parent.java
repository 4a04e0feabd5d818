package keywright.data.model;

import java.util.List;
import java.util.stream.Stream;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/**
 * Says that each instance of an entity belongs to one instance of another, whose identity columns it holds too.
 *
 * @param as the child's names for the parent's last identity columns; empty if it uses the parent's own
 * @param proposed whether the relation itself is a guess that the user has not confirmed
 */
public record Parent(String entity, List<Identifier> as, Facts facts, boolean proposed) {
    public Parent {
        as = List.copyOf(as);
    }

    public static Parent of(String entity) {
        return new Parent(entity, List.of(), Facts.NONE, false);
    }

    /** What tells it from the child's other parents: the column's name in {@link #as}, or else the entity's. */
    public String role() {
        return as.isEmpty() ? entity : as.get(as.size() - 1).text();
    }

    /** The child's names for the parent's identity columns, in their order. */
    public List<Identifier> columns(Entity parent) {
        List<Identifier> identity = parent.identity();
        return as.isEmpty()
                ? identity
                : Stream.concat(identity.stream().limit(Math.max(0, identity.size() - as.size())), as.stream())
                        .toList();
    }

    public Parent withEntity(String name) {
        return new Parent(name, as, facts, proposed);
    }

    public Parent withAs(List<Identifier> names) {
        return new Parent(entity, names, facts, proposed);
    }

    public Parent withProposed(boolean guessed) {
        return new Parent(entity, as, facts, guessed);
    }

    /** With a fact, or without it if it is null. The largest is a number or a share, so the one replaces the other. */
    public Parent with(Quantity quantity, @Nullable Fact fact) {
        boolean ofLargest = fact != null && (quantity == Quantity.LARGEST || quantity == Quantity.LARGEST_SHARE);
        Facts others = ofLargest ? facts.with(Quantity.LARGEST, null).with(Quantity.LARGEST_SHARE, null) : facts;
        return new Parent(entity, as, others.with(quantity, fact), proposed);
    }
}
