package keywright.language.cql.tree;

/** {@code from TO to}. */
public record Renaming(Name from, Name to) {}
