package keywright.language.cql.tree;

/** What an assignment, a deletion or a condition is about: a column, or a part of one. */
public sealed interface Target {
    Name column();

    /** {@code column}. */
    record Whole(Name column) implements Target {}

    /** {@code column[key]}: a list's position, or a map's key or a set's element. */
    record Element(Name column, Term key) implements Target {}

    /** {@code column.field}. */
    record Field(Name column, Name field) implements Target {}
}
