package keywright.language.schema;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The options of a keyspace, table or view that only another server takes, such as ScyllaDB's {@code tablets}. They are
 * kept as written, and never interpreted. One that has the name of an option of Cassandra's, such as a vendor's
 * {@code compaction}, replaces that option on its own server, and is forgotten when Cassandra's is set anew.
 *
 * @param values the CQL of each value, by the option's name in lower case
 */
public record VendorOptions(SortedMap<String, String> values) {
    public static final VendorOptions NONE = new VendorOptions(new TreeMap<>());

    /** DSE's {@code VERTEX LABEL} and {@code EDGE LABEL} are written without an equals sign. */
    private static final String LABEL = " label";

    public VendorOptions {
        values = Collections.unmodifiableSortedMap(new TreeMap<>(values));
    }

    /** Whether a vendor's option could have this name. */
    public static boolean isName(String name) {
        return name.matches("[a-z][a-z0-9_]*|(vertex|edge)" + LABEL);
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    public Optional<String> value(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** The option as it stands in a WITH clause. */
    public Optional<String> clause(String name) {
        return value(name).map(value -> name + (name.endsWith(LABEL) ? " " : " = ") + value);
    }

    public VendorOptions with(Map<String, String> more) {
        SortedMap<String, String> changed = new TreeMap<>(values);
        changed.putAll(more);
        return new VendorOptions(changed);
    }

    public VendorOptions without(String name) {
        SortedMap<String, String> fewer = new TreeMap<>(values);
        return fewer.remove(name) == null ? this : new VendorOptions(fewer);
    }
}
