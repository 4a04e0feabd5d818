package keywright.data.model;

/** What the application sends for a value that an instance lacks. */
public enum AbsentValues {
    /** Nothing: the cell is left alone. */
    UNSET,
    /** A null, which writes a tombstone. */
    BOUND
}
