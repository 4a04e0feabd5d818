package keywright.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Index;
import keywright.language.schema.Table;
import org.jspecify.annotations.Nullable;

/**
 * Decides which restrictions of a read are left to indexes and filters, and whether that needs ALLOW FILTERING.
 *
 * <p>Cassandra decides in stages, the partition key, then the clustering columns, then the others, and what it takes as
 * a filter at one stage depends on whether an earlier stage has turned to an index. So {@code v = 1 AND c > 2}, with an
 * index on {@code v}, needs ALLOW FILTERING, and the same with a partition key or a token range does not.
 */
final class IndexSelection {
    private final StatementRestrictions where;
    private final Table table;
    private final @Nullable Index vectorIndex;
    private final boolean hasIndex;
    private final List<Restriction> unkeyed = new ArrayList<>();
    private boolean testsClustering;
    private boolean countsAsIndexed;

    /** Takes the index of an ANN ordering too, which counts as one that answers a restriction. */
    IndexSelection(StatementRestrictions where, @Nullable Index vectorIndex) {
        this.where = where;
        this.table = where.table();
        this.vectorIndex = vectorIndex;
        hasIndex = vectorIndex != null
                || (!table.indexes().isEmpty() && where.all().stream().anyMatch(this::isAnswered));
        considerPartitionKey();
        considerClustering();
        unkeyed.addAll(where.others());
        countsAsIndexed |= hasIndex && (vectorIndex != null || !where.others().isEmpty());
    }

    private void considerPartitionKey() {
        if (!where.namesPartitions()) {
            unkeyed.addAll(where.partition());
            boolean onlyTokens =
                    where.partition().isEmpty() && !where.partitions().tokens().isEmpty();
            countsAsIndexed = hasIndex && !onlyTokens;
        }
    }

    private void considerClustering() {
        boolean stray = !where.strayClustering().isEmpty();
        countsAsIndexed |= stray && hasIndex;
        countsAsIndexed |=
                !where.namesPartitions() && where.clustering().stream().anyMatch(this::isAnswered);
        testsClustering = stray || countsAsIndexed;
        if (testsClustering) {
            unkeyed.addAll(where.clustering());
        }
    }

    private boolean isAnswered(Restriction restriction) {
        return IndexSupport.anyAnswers(table.indexes(), restriction);
    }

    /** Whether Cassandra applies its rules for index queries to this read. It may do so without using an index. */
    boolean countsAsIndexed() {
        return countsAsIndexed;
    }

    /** Refuses a read that needs the clause and lacks it. */
    Filtering filtering(@Nullable Span clause, Span statement) {
        boolean required = requiresFiltering();
        if (required && clause == null) {
            throw new FilteringAdvice(where, unkeyed).refusal(statement);
        }
        List<Restriction> filters = rowTests();
        List<Index> indexes = choose(filters);
        List<Restriction> indexed = new ArrayList<>(filters);
        indexed.removeIf(test -> !IndexSupport.anyAnswers(indexes, test));
        if (indexed.size() > 1 && indexes.get(0).kind() == Index.Kind.LEGACY) {
            indexed = indexed.subList(0, 1);
        }
        filters.removeAll(indexed);
        return new Filtering(indexes, List.copyOf(indexed), List.copyOf(filters), required, clause);
    }

    private boolean requiresFiltering() {
        if (unkeyed.isEmpty()) {
            return vectorIndex == null
                    && !where.namesPartitions()
                    && !where.clustering().isEmpty();
        }
        boolean byLegacy = vectorIndex == null && IndexSupport.legacyCovers(table, unkeyed);
        return !byLegacy && !IndexSupport.attachedCover(table, unkeyed);
    }

    /** Those of the unkeyed restrictions that no slice of rows answers, or that an index answers as well. */
    private List<Restriction> rowTests() {
        List<Restriction> tests = new ArrayList<>(where.namesPartitions() ? List.of() : where.partition());
        if (testsClustering) {
            int next = 0;
            for (Restriction restriction : where.clustering()) {
                if (restriction.looksInside() || where.position(restriction) != next || isAnswered(restriction)) {
                    tests.addAll(columnByColumn(restriction));
                } else if (!restriction.isRange()) {
                    next += restriction.columns().size();
                }
            }
        }
        tests.addAll(where.others());
        return tests;
    }

    private static List<Restriction> columnByColumn(Restriction restriction) {
        boolean manyTuples =
                restriction.operator() == Operator.IN && restriction.columns().size() > 1;
        if (restriction.isTuple() && (restriction.isRange() || manyTuples)) {
            throw new Refusal(
                    ErrorCode.INVALID_RESTRICTION,
                    restriction.span(),
                    "Neither a filter nor an index can test the tuple (" + ColumnPhrases.listed(restriction.columns())
                            + ") with " + restriction.operator() + ".",
                    "Test each column on its own, or give the partition key and the earlier clustering columns with =.");
        }
        return List.of(restriction);
    }

    /** A legacy index is preferred. Of several, Cassandra takes the one with the smallest partitions; this the first. */
    private List<Index> choose(List<Restriction> tests) {
        if (!hasIndex) {
            return List.of();
        }
        if (vectorIndex == null) {
            for (Restriction test : tests) {
                Optional<Index> legacy = IndexSupport.legacyAnswering(table, test);
                if (legacy.isPresent()) {
                    return List.of(legacy.get());
                }
            }
        }
        List<Index> attached = new ArrayList<>(1);
        for (Index index : table.indexes()) {
            boolean isUsed = index.equals(vectorIndex);
            for (Restriction test : tests) {
                isUsed |= IndexSupport.answers(index, test);
            }
            if (isUsed && index.kind() == Index.Kind.SAI) {
                attached.add(index);
            }
        }
        return List.copyOf(attached);
    }
}
