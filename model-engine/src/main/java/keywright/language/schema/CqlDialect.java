package keywright.language.schema;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The server that a script is written for. */
public enum CqlDialect {
    /** Cassandra 5.0. Another vendor's options are there as a comment. */
    CASSANDRA,
    /** The server that the design came from, with its {@link VendorOptions} and its classes of index. */
    VENDOR;

    /** What stands between WITH and the semicolon, given Cassandra's clauses by the names of their options. */
    List<String> clauses(Map<String, String> standard, VendorOptions vendors) {
        Map<String, String> clauses = new LinkedHashMap<>(standard);
        if (this == VENDOR) {
            vendors.values().keySet().forEach(name -> vendors.clause(name).ifPresent(own -> clauses.put(name, own)));
        }
        return List.copyOf(clauses.values());
    }

    /** The lines to put below a statement, on the options that it leaves out. */
    String omissions(VendorOptions vendors) {
        if (this == VENDOR || vendors.isEmpty()) {
            return "";
        }
        String clauses = vendors.values().keySet().stream()
                .flatMap(name -> vendors.clause(name).stream())
                .collect(joining("\n"));
        return "\n" + SchemaCql.comment("Another server's options, which Cassandra 5.0 does not take:\n" + clauses);
    }
}
