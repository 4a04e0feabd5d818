package keywright.storage.records;

/** How many keys will be tried on a dataset. Only a key's columns need one code for each value. */
public enum ExpectedKeys {
    /** Those that a command names. If there is plenty of memory, columns keep repeats that would be slow to find. */
    FEW,

    /** Any that a user may think of, so every column is made ready for one. */
    MANY
}
