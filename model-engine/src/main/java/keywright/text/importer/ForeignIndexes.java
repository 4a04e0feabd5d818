package keywright.text.importer;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Property;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.schema.IndexEdits;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/** Reads the indexes that need another class, or other options, than a default Cassandra 5.0 has. */
final class ForeignIndexes {
    /** Options of storage-attached indexes in DataStax's products, or behind a server's flag. */
    private static final Set<String> FOREIGN_OPTIONS = Set.of(
            "index_analyzer",
            "query_analyzer",
            "source_model",
            "equals_behaviour_when_analyzed",
            "maximum_node_connections",
            "construction_beam_width");

    private final NameResolver scope;
    private final NoteCollector remarks;

    ForeignIndexes(NameResolver scope, NoteCollector remarks) {
        this.scope = scope;
        this.remarks = remarks;
    }

    /** The next schema, or nothing if the statement is simply wrong. */
    Optional<Schema> create(SchemaChange.CreateIndex create, String className) {
        Table table = scope.table(create.name());
        if (create.targets().size() != 1
                || table.column(create.targets().get(0).column().identifier()).isEmpty()) {
            if (Index.Kind.of(className) != Index.Kind.CUSTOM) {
                return Optional.empty();
            }
            remarks.leftOut("index class '" + className + "'");
            return Optional.of(scope.schema());
        }
        Map<String, String> options = new HashMap<>();
        create.implementation().options().stream()
                .filter(Property.Entries.class::isInstance)
                .forEach(property -> options.putAll(((Property.Entries) property).entries()));
        List<String> foreign = options.keySet().stream()
                .filter(FOREIGN_OPTIONS::contains)
                .sorted()
                .toList();
        if (Index.Kind.of(className) == Index.Kind.CUSTOM) {
            Schema next = add(create, table, className, options);
            remarks.notPortable("Cassandra 5.0 does not offer the index class '" + className
                    + "' by default. The index is kept, and exported as a comment; 'sai' is its successor.");
            return Optional.of(next);
        }
        if (foreign.isEmpty()) {
            return Optional.empty();
        }
        foreign.forEach(options::remove);
        Schema next = add(create, table, className, options);
        foreign.forEach(option -> remarks.leftOut("index option " + option));
        return Optional.of(next);
    }

    private Schema add(SchemaChange.CreateIndex create, Table table, String className, Map<String, String> options) {
        SchemaChange.CreateIndex.Indexed target = create.targets().get(0);
        Column column = NameResolver.column(table, target.column());
        Identifier name = create.index() == null
                ? IndexEdits.defaultName(scope.schema(), table, column)
                : create.index().identifier();
        Index index = new Index(
                name,
                column.id(),
                requireNonNullElse(target.part(), Index.Part.usualFor(column.type())),
                className,
                options);
        boolean present = table.indexes().stream().anyMatch(index::duplicates);
        return present && create.ifNotExists() ? scope.schema() : IndexEdits.add(scope.schema(), table.id(), index);
    }
}
