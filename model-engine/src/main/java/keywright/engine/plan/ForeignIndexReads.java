package keywright.engine.plan;

import java.util.List;
import java.util.Set;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Select;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.schema.Index;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/** Knows the reads that are meant for SASI, DSE Search or another index whose abilities the planner does not know. */
public final class ForeignIndexReads {
    private static final Identifier SEARCH_COLUMN = new Identifier("solr_query");

    /** The refusals that an index can lift. */
    private static final Set<ErrorCode> FOR_LACK_OF_AN_INDEX =
            Set.of(ErrorCode.NEEDS_FILTERING, ErrorCode.INVALID_RESTRICTION, ErrorCode.NOT_SUPPORTED);

    private ForeignIndexReads() {}

    /** Whether such an index may serve a read that the planner has refused for this reason. */
    public static boolean mayServe(Select select, Diagnostic refusal, NameResolver scope) {
        if (select.table().keyspace() == null && scope.current() == null) {
            return false;
        }
        return scope.findTable(select.table())
                .filter(table -> select.where().stream()
                        .anyMatch(relation -> isSearch(relation, table)
                                || (FOR_LACK_OF_AN_INDEX.contains(refusal.code()) && hasCustomIndex(relation, table))))
                .isPresent();
    }

    /** A search index adds its column to the table unseen. */
    private static boolean isSearch(Relation relation, Table table) {
        return relation instanceof Relation.OnColumn test
                && test.column().identifier().equals(SEARCH_COLUMN)
                && table.column(SEARCH_COLUMN).isEmpty();
    }

    private static boolean hasCustomIndex(Relation relation, Table table) {
        List<Index> indexes = List.of();
        if (relation instanceof Relation.OnColumn test) {
            indexes = table.column(test.column().identifier())
                    .map(column -> table.indexesOn(column.id()))
                    .orElse(indexes);
        } else if (relation instanceof Relation.IndexExpression) {
            indexes = table.indexes();
        }
        return indexes.stream().anyMatch(index -> index.kind() == Index.Kind.CUSTOM);
    }
}
