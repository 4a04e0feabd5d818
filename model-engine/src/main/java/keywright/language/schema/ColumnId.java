package keywright.language.schema;

/** Identifies a column through renames and moves. */
public record ColumnId(long value) {}
