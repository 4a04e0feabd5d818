package keywright.text.source.syntax;

/**
 * A name and the value that it is given.
 *
 * @param value of a function, one of the values that it returns
 */
public record Definition(String name, Kind kind, SourceExpression value) {
    /** Where the name can be used. */
    public enum Kind {
        /** In its function, or anywhere if it is in none. */
        VARIABLE,
        /** Anywhere, though it may be assigned in a function. */
        FIELD,
        /** Only after the name of what holds it, as the key of an object is. */
        KEY,
        RESULT
    }
}
