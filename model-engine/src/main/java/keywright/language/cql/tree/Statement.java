package keywright.language.cql.tree;

import keywright.language.diagnostics.Span;

/** A statement of CQL, or a command of cqlsh. */
public sealed interface Statement
        permits Select,
                Modification,
                Batch,
                SchemaChange,
                Describe,
                ShellCommand,
                Statement.Use,
                Statement.Truncate,
                Statement.AccessControl {
    /** From its first word to its last, without the semicolon. */
    Span span();

    /** {@code USE keyspace}. */
    record Use(Name keyspace, Span span) implements Statement {}

    /** {@code TRUNCATE table}. */
    record Truncate(QualifiedName table, Span span) implements Statement {}

    /**
     * A statement about roles, users, identities or permissions.
     *
     * @param action its leading words in capitals, such as {@code CREATE ROLE} or {@code GRANT}
     */
    record AccessControl(String action, Span span) implements Statement {}
}
