package keywright.language.cql.tree;

import java.util.List;
import keywright.language.diagnostics.Span;

/** A PRIMARY KEY clause. */
public record KeyDefinition(List<Name> partition, List<Name> clustering, Span span) {}
