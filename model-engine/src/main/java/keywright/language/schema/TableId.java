package keywright.language.schema;

/** Identifies a table or view through renames and key changes. */
public record TableId(long value) {}
