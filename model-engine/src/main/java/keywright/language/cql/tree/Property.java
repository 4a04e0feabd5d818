package keywright.language.cql.tree;

import java.util.Map;
import keywright.language.diagnostics.Span;

/** One {@code name = value} of a WITH clause. Values are text, without quotes, as Cassandra takes them. */
public sealed interface Property {
    Name name();

    Span span();

    /** A constant or a bare word. */
    record Scalar(Name name, String value, Span span) implements Property {}

    /** A map of constants. */
    record Entries(Name name, Map<String, String> entries, Span span) implements Property {}
}
