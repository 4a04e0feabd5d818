package keywright.data.model;

import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;

/** What a {@link Fact} can be about. */
public enum Quantity {
    /** How long after launch the forecast holds. */
    HORIZON(Owner.PROJECT, Unit.SPAN, "the horizon", 1, Limits.LONGEST),
    /** By how much every rate rises in a year, and the count of whatever has no rate. */
    GROWTH(Owner.PROJECT, Unit.SHARE, "the growth a year", -0.99, 100),

    /** How many there are at launch. */
    COUNT(Owner.ENTITY, Unit.COUNT, "the count", 0, Limits.MOST),
    /** How many are added, on average. */
    PER_SECOND(Owner.ENTITY, Unit.RATE, "the rate", Limits.LEAST, Limits.FASTEST),
    PEAK_PER_SECOND(Owner.ENTITY, Unit.RATE, "the peak rate", Limits.LEAST, Limits.FASTEST),
    /** How long one is kept, until it expires or is deleted. */
    KEEP(Owner.ENTITY, Unit.SPAN, "the time kept", 1, Limits.LONGEST),
    /** The edits that one gets, on average: 5% if one in twenty is edited once. */
    EDITED_SHARE(Owner.ENTITY, Unit.SHARE, "the share edited", 0, Limits.MOST),
    EDITS_PER_SECOND(Owner.ENTITY, Unit.RATE, "the rate of edits", 0, Limits.FASTEST),
    DELETED_SHARE(Owner.ENTITY, Unit.SHARE, "the share deleted", 0, 1),
    /** DELETE statements, each of which removes what the entity's {@link DeleteStyle} says. */
    DELETES_PER_SECOND(Owner.ENTITY, Unit.RATE, "the rate of deletes", Limits.LEAST, Limits.FASTEST),

    /** The most children that one parent has, at the horizon. */
    LARGEST(Owner.PARENT, Unit.COUNT, "the largest number", 1, Limits.MOST),
    /** The busiest parent's share of all the children. */
    LARGEST_SHARE(Owner.PARENT, Unit.SHARE, "the largest share", Limits.LEAST, 1),
    /** The children of the median parent, at the horizon. */
    TYPICAL(Owner.PARENT, Unit.COUNT, "the typical number", Limits.LEAST, Limits.MOST),
    /** The time in which a parent gets its children. */
    WITHIN(Owner.PARENT, Unit.SPAN, "the time of arrival", 1, Limits.LONGEST),

    /** The average bytes of a text or blob, in a collection too. */
    SIZE(Owner.ATTRIBUTE, Unit.BYTES, "the size", 0, Limits.LARGEST_VALUE),
    LARGEST_SIZE(Owner.ATTRIBUTE, Unit.BYTES, "the largest size", 0, Limits.LARGEST_VALUE),
    NULL_SHARE(Owner.ATTRIBUTE, Unit.SHARE, "the share of nulls", 0, 1),
    /** How many different values it has. */
    VALUES(Owner.ATTRIBUTE, Unit.COUNT, "the number of values", 1, Limits.MOST),
    /** The share that its commonest value takes. */
    COMMONEST_SHARE(Owner.ATTRIBUTE, Unit.SHARE, "the commonest value's share", Limits.LEAST, 1),
    /** The average number of elements of a collection, when it is first written. */
    LENGTH(Owner.ATTRIBUTE, Unit.COUNT, "the length", 0, Limits.LARGEST_VALUE),
    /** The elements that are appended to one collection. */
    APPENDS_PER_SECOND(Owner.ATTRIBUTE, Unit.RATE, "the rate of appends", 0, Limits.FASTEST);

    /** What has such a fact. */
    public enum Owner {
        PROJECT,
        ENTITY,
        PARENT,
        ATTRIBUTE
    }

    private static final class Limits {
        static final double LEAST = 1e-18;
        static final double MOST = 1e18;
        static final double FASTEST = 1e12;
        static final double LONGEST = 10_000 * 365 * 86_400.0;
        static final double LARGEST_VALUE = 2e9;
    }

    private final Owner owner;
    private final Unit unit;
    private final String noun;
    private final double least;
    private final double most;

    Quantity(Owner owner, Unit unit, String noun, double least, double most) {
        this.owner = owner;
        this.unit = unit;
        this.noun = noun;
        this.least = least;
        this.most = most;
    }

    public Owner owner() {
        return owner;
    }

    public Unit unit() {
        return unit;
    }

    /** Such as {@code the peak rate}. */
    public String noun() {
        return noun;
    }

    /** What a user typed, as a stated fact. Throws {@link Refusal} if it cannot be one. */
    public Fact parse(String text) {
        return checked(Fact.stated(unit.parse(text)));
    }

    /** Throws {@link Refusal} if the fact is out of this quantity's bounds. */
    public Fact checked(Fact fact) {
        if (fact.low() >= least && fact.high() <= most) {
            return fact;
        }
        String bound = fact.high() > most
                ? "at most " + unit.format(most)
                : least == Limits.LEAST ? "above 0" : "at least " + unit.format(least);
        String advice = unit == Unit.SHARE && fact.high() > most ? "Write two in a hundred as 2% or 0.02." : "";
        throw new Refusal(ErrorCode.INVALID_INPUT, "T" + noun.substring(1) + " must be " + bound + ".", advice);
    }
}
