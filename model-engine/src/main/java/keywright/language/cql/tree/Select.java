package keywright.language.cql.tree;

import java.util.List;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Direction;
import org.jspecify.annotations.Nullable;

/**
 * A read.
 *
 * @param groupBy columns, or function calls on them
 * @param filteringClause the place of ALLOW FILTERING; null if it is not there
 */
public record Select(
        Projection projection,
        QualifiedName table,
        List<Relation> where,
        List<Term> groupBy,
        List<Ordering> orderBy,
        Limits limits,
        @Nullable Span filteringClause,
        Span span)
        implements Statement {
    /**
     * What stands between SELECT and FROM.
     *
     * @param selectors empty for {@code *}
     */
    public record Projection(boolean json, boolean distinct, List<Selector> selectors, Span span) {}

    /** One column of the result. */
    public record Selector(Term term, @Nullable Name alias) {}

    /**
     * One item of ORDER BY.
     *
     * @param nearestTo the vector of {@code ANN OF}
     */
    public record Ordering(
            Name column, Direction direction, @Nullable Term nearestTo, Span span) {}

    /** PER PARTITION LIMIT and LIMIT. Each is an integer constant or a bind marker. */
    public record Limits(
            @Nullable Term perPartition, @Nullable Term total) {}
}
