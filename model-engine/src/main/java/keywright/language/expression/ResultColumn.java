package keywright.language.expression;

import keywright.language.types.CqlType;

/** One column of a SELECT's result, named as Cassandra names it. */
public record ResultColumn(String name, CqlType type) {}
