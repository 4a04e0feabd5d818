package keywright.language.cql.tree;

/** How a relation or a condition tests a value. */
public enum Operator {
    EQ("="),
    NEQ("!="),
    LT("<"),
    LTE("<="),
    GT(">"),
    GTE(">="),
    /** Its right side is a {@link Term.ListLiteral} of the candidates, or one {@link Term.BindMarker} for them all. */
    IN("IN"),
    CONTAINS("CONTAINS"),
    CONTAINS_KEY("CONTAINS KEY"),
    LIKE("LIKE");

    private final String spelling;

    Operator(String spelling) {
        this.spelling = spelling;
    }

    /** Whether it tests a collection's elements or keys, and not the whole. */
    public boolean looksInside() {
        return this == CONTAINS || this == CONTAINS_KEY;
    }

    @Override
    public String toString() {
        return spelling;
    }
}
