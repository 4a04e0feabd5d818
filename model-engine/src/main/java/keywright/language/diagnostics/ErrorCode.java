package keywright.language.diagnostics;

import keywright.language.diagnostics.Diagnostic.Kind;

/** What a refusal is about. Code and tests tell refusals apart by this, and never by their wording. */
public enum ErrorCode {
    /** The text is not CQL. */
    SYNTAX_ERROR(Category.SYNTAX),
    /** A keyword stands where a name belongs. */
    RESERVED_WORD(Category.SYNTAX),
    /** A column or an option is set twice. */
    DUPLICATE_ASSIGNMENT(Category.SYNTAX),
    /** An option in WITH is unknown, or its value has the wrong form. */
    MALFORMED_OPTION(Category.SYNTAX),

    /** A name lacks its keyspace, and no keyspace is in use. */
    NO_KEYSPACE(Category.INVALID),
    UNKNOWN_KEYSPACE(Category.INVALID),
    UNKNOWN_TABLE(Category.INVALID),
    UNKNOWN_COLUMN(Category.INVALID),
    UNKNOWN_FIELD(Category.INVALID),
    UNKNOWN_TYPE(Category.INVALID),
    UNKNOWN_FUNCTION(Category.INVALID),
    UNKNOWN_INDEX(Category.INVALID),
    UNKNOWN_TRIGGER(Category.INVALID),
    /** A view is taken for a table, or the reverse. */
    WRONG_OBJECT_KIND(Category.INVALID),
    /** A name is taken. For a keyspace or a table, the code is {@link #ALREADY_EXISTS}. */
    DUPLICATE_NAME(Category.INVALID),
    INVALID_NAME(Category.INVALID),
    /** A value or an operation does not suit the type. */
    TYPE_MISMATCH(Category.INVALID),
    /** The type of a value cannot be inferred. */
    AMBIGUOUS_TYPE(Category.INVALID),
    /** A value is of the right kind, but malformed or out of range. */
    INVALID_VALUE(Category.INVALID),
    NULL_NOT_ALLOWED(Category.INVALID),
    UNBOUND_MARKER(Category.INVALID),
    MISPLACED_MARKER(Category.INVALID),
    INVALID_FUNCTION_CALL(Category.INVALID),
    /** The query would run with ALLOW FILTERING. */
    NEEDS_FILTERING(Category.INVALID),
    /** WHERE holds a relation, or a mix of relations, that Cassandra does not take. */
    INVALID_RESTRICTION(Category.INVALID),
    /** A write does not give as much of the primary key as it must. */
    INCOMPLETE_KEY(Category.INVALID),
    INVALID_SELECTION(Category.INVALID),
    INVALID_ORDERING(Category.INVALID),
    INVALID_GROUPING(Category.INVALID),
    INVALID_LIMIT(Category.INVALID),
    INVALID_VECTOR_SEARCH(Category.INVALID),
    INVALID_ASSIGNMENT(Category.INVALID),
    INVALID_CONDITION(Category.INVALID),
    INVALID_TTL_OR_TIMESTAMP(Category.INVALID),
    INVALID_COUNTER_USE(Category.INVALID),
    INVALID_BATCH(Category.INVALID),
    INVALID_TABLE(Category.INVALID),
    INVALID_PRIMARY_KEY(Category.INVALID),
    INVALID_TYPE_DEFINITION(Category.INVALID),
    INVALID_ALTERATION(Category.INVALID),
    INVALID_INDEX(Category.INVALID),
    INVALID_VIEW(Category.INVALID),
    INVALID_FUNCTION_DEFINITION(Category.INVALID),
    INVALID_MASK(Category.INVALID),
    /** Something else in the schema depends on what is dropped or changed. */
    OBJECT_IN_USE(Category.INVALID),
    /** The input passes a size limit of Cassandra's or of Keywright's. */
    LIMIT_EXCEEDED(Category.INVALID),
    /** Cassandra turns this off by default, or it cannot be done here. */
    NOT_SUPPORTED(Category.INVALID),
    /** No primary key can serve the query. */
    NO_SERVING_KEY(Category.INVALID),
    /** The work needs records, and there are none. */
    NO_DATA(Category.INVALID),
    /** Records do not fit the table or the column that they are meant for. */
    INVALID_DATA(Category.INVALID),
    /** A command or a form lacks something that it needs. */
    MISSING_INPUT(Category.INVALID),
    /** A setting, an argument or an entry of a project cannot be used. */
    INVALID_INPUT(Category.INVALID),
    FILE_EXISTS(Category.INVALID),
    PORT_UNAVAILABLE(Category.INVALID),
    READ_ONLY_CONNECTION(Category.INVALID),
    REFUSED_BY_CLUSTER(Category.INVALID),

    INVALID_CONSISTENCY(Category.INVALID),

    INVALID_PAGING_STATE(Category.PROTOCOL),

    INVALID_OPTION(Category.CONFIG),
    INVALID_REPLICATION(Category.CONFIG),
    /** The name of a table or an index. For any other, the code is {@link #INVALID_NAME}. */
    INVALID_TABLE_NAME(Category.CONFIG),
    UNKNOWN_INDEX_CLASS(Category.CONFIG),
    /** ALTER would put counters and other values in one table. */
    MIXED_COUNTERS(Category.CONFIG),

    /** A keyspace, a table or a view of that name exists. */
    ALREADY_EXISTS(Category.ALREADY_EXISTS),

    /** Cassandra's own keyspaces cannot be changed. */
    SYSTEM_KEYSPACE(Category.UNAUTHORIZED),

    TOO_MANY_TOMBSTONES(Category.READ_FAILURE),

    /** A replica cannot store what the coordinator accepted. */
    WRITE_FAILED(Category.WRITE_FAILURE),

    FUNCTION_FAILED(Category.FUNCTION_FAILURE),

    /** Cassandra accepts the statement, and then fails on its values. */
    EXECUTION_FAILED(Category.SERVER_ERROR),
    OUT_OF_MEMORY(Category.SERVER_ERROR),
    /** The design changed while the statement ran. */
    CONCURRENT_EDIT(Category.SERVER_ERROR),
    /** A file could not be read or written. */
    FILE_FAILED(Category.SERVER_ERROR),
    /** A script, a load or a migration stopped, and what it had done stays. */
    STOPPED_PARTWAY(Category.SERVER_ERROR),
    CONNECTION_FAILED(Category.SERVER_ERROR),
    AUTHENTICATION_FAILED(Category.SERVER_ERROR),
    TLS_FAILED(Category.SERVER_ERROR),
    TIMED_OUT(Category.SERVER_ERROR),
    /** Too few replicas are up. */
    UNAVAILABLE(Category.UNAVAILABLE),
    FAILED_ON_CLUSTER(Category.SERVER_ERROR);

    /** The error of the native protocol with which Cassandra reports a refusal. */
    public enum Category {
        SYNTAX(Kind.SYNTAX),
        INVALID(Kind.INVALID),
        PROTOCOL(Kind.INVALID),
        CONFIG(Kind.INVALID),
        ALREADY_EXISTS(Kind.INVALID),
        UNAUTHORIZED(Kind.INVALID),
        UNAVAILABLE(Kind.FAILED),
        READ_FAILURE(Kind.FAILED),
        WRITE_FAILURE(Kind.FAILED),
        FUNCTION_FAILURE(Kind.FAILED),
        SERVER_ERROR(Kind.FAILED);

        private final Kind kind;

        Category(Kind kind) {
            this.kind = kind;
        }

        public Kind kind() {
            return kind;
        }
    }

    private final Category category;

    ErrorCode(Category category) {
        this.category = category;
    }

    public Category category() {
        return category;
    }
}
