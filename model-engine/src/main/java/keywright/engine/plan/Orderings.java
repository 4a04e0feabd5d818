package keywright.engine.plan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.GroupKey;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Column;
import keywright.language.schema.Direction;
import keywright.language.schema.Index;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;
import keywright.language.types.VectorType;
import org.jspecify.annotations.Nullable;

/** Checks ORDER BY and GROUP BY, both of which can only follow the order in which rows are stored. */
record Orderings(StatementRestrictions where, TermCompiler terms) {

    ReadOrder order(List<Select.Ordering> orderBy) {
        if (orderBy.isEmpty()) {
            return ReadOrder.STORED;
        }
        Span span =
                orderBy.get(0).span().through(orderBy.get(orderBy.size() - 1).span());
        for (Select.Ordering ordering : orderBy) {
            Term vector = ordering.nearestTo();
            if (vector == null) {
                continue;
            }
            if (orderBy.size() > 1 || ordering.direction() == Direction.DESC) {
                throw new Refusal(
                        ErrorCode.INVALID_VECTOR_SEARCH,
                        span,
                        "ANN OF returns the nearest rows first, and cannot be reversed or combined.",
                        "");
            }
            return nearest(column(ordering.column()), vector, span);
        }
        Map<Column, Direction> directions = new LinkedHashMap<>();
        orderBy.forEach(ordering -> directions.put(column(ordering.column()), ordering.direction()));
        List<Column> columns = List.copyOf(directions.keySet());
        checkClustering(columns, span);
        return new ReadOrder.Clustering(columns, isReversed(directions, span), span);
    }

    private void checkClustering(List<Column> columns, Span span) {
        Table table = where.table();
        List<Column> clustering = table.clusteringColumns();
        for (Column column : columns) {
            if (!clustering.contains(column)) {
                throw new Refusal(
                        ErrorCode.INVALID_ORDERING,
                        span,
                        "ORDER BY can use only clustering columns, and " + column.name() + " is not one of "
                                + table.name() + "'s.",
                        "Keep a table that is clustered by " + column.name() + ", or sort in the application.");
            }
        }
        checkFollows(clustering, columns, "ORDER BY", span);
    }

    /** The chosen columns must keep the key's order, and may skip only columns that have one value. */
    private void checkFollows(List<Column> key, List<Column> chosen, String clause, Span span) {
        int next = 0;
        for (Column column : chosen) {
            int position = key.indexOf(column);
            if (position < next || !key.subList(next, position).stream().allMatch(where::hasEquality)) {
                throw new Refusal(
                        ErrorCode.INVALID_ORDERING,
                        span,
                        clause + " must take its columns in the order of the key: " + ColumnPhrases.listed(key) + ".",
                        "Name those before " + column.name() + " first, each once, or fix them with = in WHERE.");
            }
            next = position + 1;
        }
    }

    private boolean isReversed(Map<Column, Direction> directions, Span span) {
        PrimaryKey key = where.table().key();
        Set<Boolean> against = new HashSet<>();
        List<String> stored = new ArrayList<>();
        directions.forEach((column, wanted) -> {
            Direction direction =
                    key.clustering().get(key.clusteringPosition(column.id())).direction();
            against.add(direction != wanted);
            stored.add(column.name() + " " + direction);
        });
        if (against.size() > 1) {
            throw new Refusal(
                    ErrorCode.INVALID_ORDERING,
                    span,
                    "ORDER BY can only follow the stored order, " + String.join(", ", stored)
                            + ", or reverse all of it.",
                    "Keep a table whose CLUSTERING ORDER is the one that you want.");
        }
        return against.contains(true);
    }

    private ReadOrder nearest(Column column, Term vector, Span span) {
        if (!(column.type() instanceof VectorType type) || type.element() != NativeType.FLOAT) {
            throw new Refusal(
                    ErrorCode.INVALID_VECTOR_SEARCH,
                    span,
                    "ANN OF needs a vector of floats, and " + column.name() + " is " + column.type() + ".",
                    "");
        }
        Table table = where.table();
        Index index = table.indexesOn(column.id()).stream()
                .filter(candidate -> candidate.kind() == Index.Kind.SAI)
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        ErrorCode.INVALID_VECTOR_SEARCH,
                        span,
                        "ANN OF needs a storage-attached index on " + column.name() + ".",
                        "Run CREATE INDEX ON " + table.name() + " (" + column.name() + ") USING 'sai'."));
        for (Restriction restriction : where.all()) {
            if (restriction.column().equals(column) || !combinesWithNearest(restriction)) {
                throw new Refusal(
                        ErrorCode.INVALID_VECTOR_SEARCH,
                        restriction.span(),
                        "ANN OF cannot be combined with a filter on "
                                + restriction.column().name() + ".",
                        "Restrict only the whole partition key, and other columns that have an index.");
            }
        }
        return new ReadOrder.Nearest(
                column, index, terms.value(vector, column.name().text(), type));
    }

    private boolean combinesWithNearest(Restriction restriction) {
        if (where.partition().contains(restriction)) {
            return where.namesPartitions();
        }
        boolean scansPartOfKey = where.partitions().tokens().isEmpty() && !where.namesPartitions();
        boolean byKey = where.clustering().contains(restriction)
                && !scansPartOfKey
                && where.strayClustering().isEmpty();
        return byKey
                || restriction.columns().stream()
                        .noneMatch(
                                column -> where.table().indexesOn(column.id()).isEmpty());
    }

    @Nullable
    Grouping grouping(List<Term> groupBy) {
        if (groupBy.isEmpty()) {
            return null;
        }
        Table table = where.table();
        Term last = groupBy.get(groupBy.size() - 1);
        Span span = groupBy.get(0).span().through(last.span());
        List<Column> key = table.keyColumns();
        List<Column> columns = new ArrayList<>();
        GroupKey function = null;
        for (Term term : groupBy) {
            if (function != null) {
                throw new Refusal(
                        ErrorCode.INVALID_GROUPING, span, "Only the last item of GROUP BY can be a function.", "");
            }
            GroupKey item = terms.groupKey(term);
            function = term instanceof Term.ColumnValue ? null : item;
            List<Column> allowed = function == null ? key : table.clusteringColumns();
            if (!allowed.contains(item.column())) {
                throw new Refusal(
                        ErrorCode.INVALID_GROUPING,
                        term.span(),
                        "GROUP BY can use only the columns of the primary key, and functions only of a clustering column.",
                        "Keep a table that is clustered by " + item.column().name() + ", or group in the application.");
            }
            columns.add(item.column());
        }
        checkFollows(key, columns, "GROUP BY", span);
        int clusteringColumns = key.indexOf(columns.get(columns.size() - 1))
                + 1
                - table.key().partition().size();
        if (clusteringColumns < 0) {
            throw new Refusal(
                    ErrorCode.INVALID_GROUPING,
                    span,
                    "GROUP BY cannot stop inside the partition key.",
                    "Group by " + ColumnPhrases.listed(table.partitionKey()) + ".");
        }
        return new Grouping(clusteringColumns, function);
    }

    private Column column(Name name) {
        return NameResolver.column(where.table(), name);
    }
}
