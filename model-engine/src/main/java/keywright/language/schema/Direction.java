package keywright.language.schema;

/** The order of a clustering column's values within a partition. */
public enum Direction {
    ASC,
    DESC;

    public Direction flipped() {
        return this == ASC ? DESC : ASC;
    }
}
