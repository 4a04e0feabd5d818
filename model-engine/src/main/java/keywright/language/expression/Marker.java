package keywright.language.expression;

import keywright.language.types.CqlType;

/**
 * A place for a bound value.
 *
 * @param index its place among the markers of the whole statement or batch, from 0
 * @param name its own name, or for a {@code ?} that of its receiver
 */
public record Marker(int index, String name, CqlType type) {}
