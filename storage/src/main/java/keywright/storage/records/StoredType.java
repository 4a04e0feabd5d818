package keywright.storage.records;

/** The type that a file itself gives a column, as Parquet does. A string has none: its text may still be a date or an id. */
public enum StoredType {
    BOOLEAN,
    INT8,
    INT16,
    INT32,
    INT64,
    UNSIGNED_INT64,
    FLOAT,
    DOUBLE,
    DECIMAL,
    DATE,
    TIME,
    TIMESTAMP,
    UUID,
    /** Its text is {@code 0x} and hexadecimal digits. */
    BYTES
}
