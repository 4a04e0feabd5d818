package keywright.advice.migration;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.UserFunction;
import keywright.language.types.CqlType;
import keywright.language.types.VectorType;

/** Something in a schema that a server may refuse to create, for its settings or its version. */
public enum ServerFeature {
    VIEWS,
    FUNCTIONS,
    MASKS,
    SAI_AND_VECTORS;

    /** The names in cassandra.yaml that turn it on: today's, and then the one before 4.1. */
    private List<String> settings() {
        return switch (this) {
            case VIEWS -> List.of("materialized_views_enabled", "enable_materialized_views");
            case FUNCTIONS -> List.of("user_defined_functions_enabled", "enable_user_defined_functions");
            case MASKS -> List.of("dynamic_data_masking_enabled");
            case SAI_AND_VECTORS -> List.of();
        };
    }

    public boolean existsIn(int majorVersion) {
        return majorVersion >= 5 || this == VIEWS || this == FUNCTIONS;
    }

    /** Whether a node allows it, by the rows of its {@code system_views.settings}. */
    public boolean isOn(Map<String, String> nodeSettings) {
        return isOnByDefault() || settings().stream().map(nodeSettings::get).anyMatch("true"::equals);
    }

    boolean isOnByDefault() {
        return settings().isEmpty();
    }

    /** What it takes, to follow "It needs". */
    String need() {
        return settings().isEmpty() ? "Cassandra 5.0" : settings().get(0) + ": true in every node's cassandra.yaml";
    }

    boolean isUsedIn(Schema schema) {
        return schema.keyspaces().stream().flatMap(this::uses).findAny().isPresent();
    }

    /** Whether the later keyspace has a use of it that the earlier one lacks. */
    boolean isAdded(Optional<Keyspace> earlier, Keyspace later) {
        List<?> known = earlier.stream().flatMap(this::uses).toList();
        return uses(later).anyMatch(use -> !known.contains(use));
    }

    /** Each use as a value that stays equal until a statement that needs the feature changes it. */
    private Stream<?> uses(Keyspace keyspace) {
        Stream<Column> columns =
                keyspace.tables().stream().filter(table -> !table.isView()).flatMap(table -> table.columns().stream());
        return switch (this) {
            case VIEWS ->
                keyspace.tables().stream().filter(table -> table.isView()).map(table -> table.id());
            case FUNCTIONS ->
                keyspace.routines().stream()
                        .filter(UserFunction.class::isInstance)
                        .map(function -> List.of(function.signature(), ((UserFunction) function).code()));
            case MASKS ->
                columns.flatMap(column -> Stream.ofNullable(column.mask()).map(mask -> List.of(column.id(), mask)));
            case SAI_AND_VECTORS ->
                Stream.concat(
                        columns.filter(column -> holdsVector(column.type())).map(Column::id),
                        keyspace.tables().stream()
                                .flatMap(table -> table.indexes().stream())
                                .filter(index -> index.kind() == Index.Kind.SAI));
        };
    }

    private static boolean holdsVector(CqlType type) {
        return type instanceof VectorType || type.innerTypes().stream().anyMatch(ServerFeature::holdsVector);
    }
}
