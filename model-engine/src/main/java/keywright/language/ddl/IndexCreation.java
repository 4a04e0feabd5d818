package keywright.language.ddl;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Property;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.schema.IndexEdits;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.VectorType;

/** Checks a CREATE INDEX statement, and adds its index to the schema. */
final class IndexCreation {
    private static final String LEGACY_CLASS = "legacy_local_table";
    private static final String OPTIONS = "options";

    private final NameResolver scope;
    private final Consumer<String> warnings;

    IndexCreation(NameResolver scope, Consumer<String> warnings) {
        this.scope = scope;
        this.warnings = warnings;
    }

    Schema create(SchemaChange.CreateIndex create) {
        Schema schema = scope.schema();
        String className = className(create.implementation());
        Map<String, String> options = options(create.implementation(), className);
        Table table = scope.table(create.name());
        Name name = create.index();
        if (name != null
                && schema.keyspaceOf(table).indexedTable(name.identifier()).isPresent()) {
            if (create.ifNotExists()) {
                return schema;
            }
            throw NameRefusals.alreadyThere(ErrorCode.DUPLICATE_NAME, "an index", name, name.span());
        }
        if (create.targets().size() != 1) {
            throw new Refusal(
                    ErrorCode.INVALID_INDEX,
                    "An index covers one column.",
                    "Create one for each: a query can combine storage-attached indexes.");
        }
        SchemaChange.CreateIndex.Indexed target = create.targets().get(0);
        Column column = NameResolver.column(table, target.column());
        Index index = new Index(
                name == null ? IndexEdits.defaultName(schema, table, column) : name.identifier(),
                column.id(),
                target.part() != null ? target.part() : barePart(column.type()),
                className,
                options);
        if (index.kind() == Index.Kind.CUSTOM) {
            throw new Refusal(
                    String.valueOf(className).endsWith("SASIIndex")
                            ? ErrorCode.NOT_SUPPORTED
                            : ErrorCode.UNKNOWN_INDEX_CLASS,
                    "Cassandra 5.0 does not offer the index class '" + className + "' by default.",
                    "Write USING 'sai'.");
        }
        if (create.ifNotExists() && table.indexes().stream().anyMatch(index::duplicates)) {
            return schema;
        }
        if (index.kind() == Index.Kind.SAI && column.type() instanceof VectorType) {
            warnings.accept("Vector indexes are experimental in Cassandra 5.0.");
        }
        return Refusal.at(target.column().span(), () -> IndexEdits.add(schema, table.id(), index));
    }

    /**
     * The part that is indexed when the statement names only the column. A frozen collection needs an explicit FULL.
     */
    private static Index.Part barePart(CqlType type) {
        return type.isCollection() ? Index.Part.VALUES : Index.Part.SIMPLE;
    }

    private static String className(SchemaChange.CreateIndex.Implementation implementation) {
        String written = implementation.className();
        if (implementation.custom() ? written == null : "".equals(written)) {
            throw new Refusal(ErrorCode.UNKNOWN_INDEX_CLASS, "A custom index must name its class.", "Add USING 'sai'.");
        }
        return written == null || (!implementation.custom() && written.equalsIgnoreCase(LEGACY_CLASS)) ? "" : written;
    }

    private static Map<String, String> options(
            SchemaChange.CreateIndex.Implementation implementation, String className) {
        Map<String, String> options = Map.of();
        for (Property property : implementation.options()) {
            if (!WithClauses.is(property, OPTIONS)) {
                throw WithClauses.unknown(property, "An index", List.of(OPTIONS));
            }
            if (className.isEmpty()) {
                throw new Refusal(
                        ErrorCode.INVALID_INDEX,
                        property.span(),
                        "A legacy index takes no options.",
                        "Add USING 'sai', or leave them out.");
            }
            options = WithClauses.entries(property);
        }
        for (String reserved : List.of("class_name", "target")) {
            if (options.containsKey(reserved)) {
                throw new Refusal(
                        ErrorCode.INVALID_INDEX,
                        "Cassandra sets an index's option '" + reserved + "' itself.",
                        "Leave it out.");
            }
        }
        return options;
    }
}
