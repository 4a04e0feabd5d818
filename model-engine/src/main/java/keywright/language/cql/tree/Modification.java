package keywright.language.cql.tree;

import java.util.List;
import keywright.language.diagnostics.Span;
import org.jspecify.annotations.Nullable;

/** A write to one table. */
public sealed interface Modification extends Statement {
    QualifiedName table();

    Using using();

    @Nullable
    Precondition precondition();

    /** {@code INSERT INTO table (columns) VALUES (values)}. The two lists may differ in length. */
    record Insert(
            QualifiedName table,
            List<Name> columns,
            List<Term> values,
            Using using,
            @Nullable Precondition precondition,
            Span span)
            implements Modification {}

    /**
     * {@code INSERT INTO table JSON json}.
     *
     * @param json a string constant or a bind marker
     * @param defaultUnset whether columns that the JSON leaves out keep their values, rather than becoming null
     */
    record InsertJson(
            QualifiedName table,
            Term json,
            boolean defaultUnset,
            Using using,
            @Nullable Precondition precondition,
            Span span)
            implements Modification {}

    /** {@code UPDATE table SET assignments WHERE where}. */
    record Update(
            QualifiedName table,
            List<Assignment> assignments,
            List<Relation> where,
            Using using,
            @Nullable Precondition precondition,
            Span span)
            implements Modification {}

    /**
     * {@code DELETE targets FROM table WHERE where}.
     *
     * @param targets empty when whole rows are deleted
     */
    record Delete(
            QualifiedName table,
            List<Target> targets,
            List<Relation> where,
            Using using,
            @Nullable Precondition precondition,
            Span span)
            implements Modification {}
}
