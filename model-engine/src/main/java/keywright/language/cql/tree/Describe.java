package keywright.language.cql.tree;

import keywright.language.diagnostics.Span;
import org.jspecify.annotations.Nullable;

/**
 * {@code DESCRIBE}, in any of its forms.
 *
 * @param name what is described; null for a listing, the schema, the cluster or the current keyspace
 * @param internals whether {@code WITH INTERNALS} asks for table ids and dropped columns
 */
public record Describe(Subject subject, @Nullable QualifiedName name, boolean internals, Span span)
        implements Statement {
    /** The words after DESCRIBE. */
    public enum Subject {
        CLUSTER,
        SCHEMA,
        FULL_SCHEMA,
        KEYSPACES,
        TABLES,
        TYPES,
        FUNCTIONS,
        AGGREGATES,
        KEYSPACE,
        ONLY_KEYSPACE,
        TABLE,
        INDEX,
        MATERIALIZED_VIEW,
        TYPE,
        FUNCTION,
        AGGREGATE,
        /** A bare name: a keyspace, table, index or view. */
        ANYTHING
    }
}
