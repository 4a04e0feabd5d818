package keywright.language.expression;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import keywright.language.cql.TypeResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.TypeName;
import keywright.language.schema.Column;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/**
 * The state of compiling one statement: the names that its terms can resolve, and the markers, columns and aggregates
 * that they use.
 */
final class CompilationContext {
    private final Schema schema;
    private final Table table;
    private final SortedMap<Integer, Marker> markers;
    private final Map<Column, ElementFilter> columns = new LinkedHashMap<>();
    private final List<Aggregation> aggregations = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Map<SliceStart, String> sliceEnds = new HashMap<>();

    private record SliceStart(Column map, String key) {}

    CompilationContext(Schema schema, Table table) {
        this(schema, table, new TreeMap<>());
    }

    private CompilationContext(Schema schema, Table table, SortedMap<Integer, Marker> markers) {
        this.schema = schema;
        this.table = table;
        this.markers = markers;
    }

    /** For another clause of the same statement, whose columns are counted apart. */
    CompilationContext sharingMarkers() {
        return new CompilationContext(schema, table, markers);
    }

    Table table() {
        return table;
    }

    /**
     * Whether this names a descending clustering column. To Cassandra its type is then not equal to the same type
     * ascending, which shows in operators and casts.
     */
    boolean isDescending(String column) {
        return table.column(new Identifier(column))
                .filter(found -> table.key().descends(found.id()))
                .isPresent();
    }

    CqlType resolve(TypeName type) {
        return TypeResolver.resolve(type, schema.keyspace(table.keyspace()).orElse(null));
    }

    Callee callee(QualifiedName name) {
        Name keyspace = name.keyspace();
        return Callee.named(
                name,
                schema.keyspace(keyspace == null ? table.keyspace() : keyspace.identifier())
                        .orElse(null));
    }

    void add(Marker marker) {
        markers.put(marker.index(), marker);
    }

    void add(Column column, ElementFilter read) {
        columns.merge(column, read, ElementFilter::or);
    }

    /**
     * Records the bounds of a selected map slice, and warns if another slice has the same start and a different end.
     */
    void addSlice(Column map, String from, String to) {
        if (!sliceEnds.computeIfAbsent(new SliceStart(map, from), start -> to).equals(to)) {
            warn("Of two selections from " + map.name() + " that start at the same key, Cassandra 5.0 may read only the"
                    + " first, and give empty values for the rest of the other. Select the wider one alone.");
        }
    }

    /** Registers an aggregate call, and returns the index of its accumulator in an {@link EvaluationContext}. */
    int add(Aggregation aggregation) {
        aggregations.add(aggregation);
        return aggregations.size() - 1;
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    List<Marker> markers() {
        return List.copyOf(markers.values());
    }

    /** The columns that are read, in the order in which they were met, and how much of each. */
    Map<Column, ElementFilter> columns() {
        return Collections.unmodifiableMap(columns);
    }

    List<Aggregation> aggregations() {
        return List.copyOf(aggregations);
    }
}
