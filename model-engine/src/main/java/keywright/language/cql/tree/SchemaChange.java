package keywright.language.cql.tree;

import java.util.List;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Index;
import keywright.language.schema.UserFunction;
import org.jspecify.annotations.Nullable;

/** A CREATE, ALTER or DROP of something that the schema holds. */
public sealed interface SchemaChange extends Statement {
    /** Whether it is a CREATE of a keyspace, a table, a view, a type or an index. */
    default boolean creates() {
        return this instanceof CreateKeyspace
                || this instanceof CreateTable
                || this instanceof CreateView
                || this instanceof CreateType
                || this instanceof CreateIndex;
    }

    /** A statement about a keyspace. */
    sealed interface OfKeyspace extends SchemaChange {
        Name name();
    }

    /** A statement about something within a keyspace. */
    sealed interface InKeyspace extends SchemaChange {
        /** The name that says which keyspace: the thing's own or, for an index or a trigger, its table's. */
        QualifiedName name();
    }

    /** {@code CREATE KEYSPACE}. */
    record CreateKeyspace(Name name, boolean ifNotExists, List<Property> options, Span span) implements OfKeyspace {}

    /** {@code ALTER KEYSPACE}. */
    record AlterKeyspace(Name name, boolean ifExists, List<Property> options, Span span) implements OfKeyspace {}

    /** {@code DROP KEYSPACE}. */
    record DropKeyspace(Name name, boolean ifExists, Span span) implements OfKeyspace {}

    /**
     * {@code CREATE TABLE}.
     *
     * @param keys every PRIMARY KEY that was written, after a column or on its own; a legal table has one
     */
    record CreateTable(
            QualifiedName name,
            boolean ifNotExists,
            List<ColumnDefinition> columns,
            List<KeyDefinition> keys,
            TableProperties properties,
            Span span)
            implements InKeyspace {}

    /** {@code ALTER TABLE}. */
    record AlterTable(QualifiedName name, boolean ifExists, TableAlteration alteration, Span span)
            implements InKeyspace {}

    /** {@code CREATE TYPE}. */
    record CreateType(QualifiedName name, boolean ifNotExists, List<TypedName> fields, Span span)
            implements InKeyspace {}

    /** {@code ALTER TYPE}. */
    record AlterType(QualifiedName name, boolean ifExists, TypeAlteration alteration, Span span)
            implements InKeyspace {}

    /**
     * {@code CREATE INDEX}.
     *
     * @param name the table's
     */
    record CreateIndex(
            @Nullable Name index,
            QualifiedName name,
            boolean ifNotExists,
            List<Indexed> targets,
            Implementation implementation,
            Span span)
            implements InKeyspace {
        /**
         * A column in the parentheses.
         *
         * @param part null when the column stands bare
         */
        public record Indexed(Name column, Index.@Nullable Part part) {}

        /** The word CUSTOM, the class after USING, and the WITH clause. */
        public record Implementation(
                boolean custom, @Nullable String className, List<Property> options) {}
    }

    /** {@code CREATE MATERIALIZED VIEW}. */
    record CreateView(
            QualifiedName name,
            boolean ifNotExists,
            Query query,
            KeyDefinition key,
            TableProperties properties,
            Span span)
            implements InKeyspace {
        /**
         * The view's SELECT.
         *
         * @param selectors empty for {@code *}
         */
        public record Query(List<Select.Selector> selectors, QualifiedName base, List<Relation> where) {}
    }

    /** {@code ALTER MATERIALIZED VIEW}. */
    record AlterView(QualifiedName name, boolean ifExists, List<Property> options, Span span) implements InKeyspace {}

    /** What CREATE FUNCTION and CREATE AGGREGATE say of one that is already there. */
    record IfPresent(boolean replace, boolean keep) {}

    /** {@code CREATE FUNCTION}. */
    record CreateFunction(
            QualifiedName name,
            IfPresent ifPresent,
            List<TypedName> parameters,
            TypeName returnType,
            UserFunction.Code code,
            Span span)
            implements InKeyspace {}

    /** {@code CREATE AGGREGATE}. */
    record CreateAggregate(QualifiedName name, IfPresent ifPresent, List<TypeName> parameters, Fold fold, Span span)
            implements InKeyspace {
        /** SFUNC, STYPE, FINALFUNC and INITCOND. */
        public record Fold(
                Name stateFunction,
                TypeName stateType,
                @Nullable Name finalFunction,
                @Nullable Term initialState) {}
    }

    /**
     * {@code CREATE TRIGGER}.
     *
     * @param name the table's
     */
    record CreateTrigger(Name trigger, QualifiedName name, boolean ifNotExists, String className, Span span)
            implements InKeyspace {}

    /**
     * {@code DROP TRIGGER}.
     *
     * @param name the table's
     */
    record DropTrigger(Name trigger, QualifiedName name, boolean ifExists, Span span) implements InKeyspace {}

    /**
     * Any other DROP.
     *
     * @param signature the parameter types that pick one overload of a function or aggregate, if they were written
     */
    record Drop(
            Kind kind,
            QualifiedName name,
            boolean ifExists,
            @Nullable List<TypeName> signature,
            Span span) implements InKeyspace {
        /** What is dropped. */
        public enum Kind {
            TABLE,
            VIEW,
            INDEX,
            TYPE,
            FUNCTION,
            AGGREGATE
        }
    }
}
