package keywright.language.expression;

/** Where a term stands. Cassandra works types out in opposite directions in the two places. */
enum TermPosition {
    /** In WHERE, VALUES, SET and the like, where types flow down from the receiver. */
    TERM,
    /** After SELECT or GROUP BY, where types flow up from the columns. */
    SELECTOR
}
