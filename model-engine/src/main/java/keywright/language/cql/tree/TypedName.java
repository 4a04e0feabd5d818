package keywright.language.cql.tree;

/** A user type's field or a function's parameter. */
public record TypedName(Name name, TypeName type) {}
