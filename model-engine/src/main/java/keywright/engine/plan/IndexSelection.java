package keywright.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Index;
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
    private final @Nullable Index vectorIndex;
    /** The table's indexes that answer some restriction, or the ordering. */
    private final List<Index> useful = new ArrayList<>();

    private final boolean hasIndex;
    private final List<Restriction> unkeyed = new ArrayList<>();
    private boolean testsClustering;
    private boolean countsAsIndexed;

    /** Takes the index of an ANN ordering too, which counts as one that answers a restriction. */
    IndexSelection(StatementRestrictions where, @Nullable Index vectorIndex) {
        this.where = where;
        this.vectorIndex = vectorIndex;
        List<Restriction> all = where.table().indexes().isEmpty() ? List.of() : where.all();
        for (Index index : where.table().indexes()) {
            if (index.equals(vectorIndex) || IndexSupport.answersAny(index, all)) {
                useful.add(index);
            }
        }
        hasIndex = !useful.isEmpty();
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
        return IndexSupport.anyAnswers(useful, restriction);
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
        List<Restriction> tests = rowTests();
        List<Index> indexes = choose(tests);
        List<Restriction> indexed = new ArrayList<>();
        List<Restriction> filters = new ArrayList<>();
        for (Restriction test : tests) {
            boolean isIndexed = IndexSupport.anyAnswers(indexes, test)
                    && (indexed.isEmpty() || indexes.get(0).kind() != Index.Kind.LEGACY);
            (isIndexed ? indexed : filters).add(test);
        }
        return new Filtering(indexes, List.copyOf(indexed), List.copyOf(filters), required, clause);
    }

    private boolean requiresFiltering() {
        if (unkeyed.isEmpty()) {
            return vectorIndex == null
                    && !where.namesPartitions()
                    && !where.clustering().isEmpty();
        }
        boolean byLegacy = vectorIndex == null && IndexSupport.legacyCovers(useful, unkeyed);
        return !byLegacy && !IndexSupport.attachedCover(useful, unkeyed);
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
                Optional<Index> legacy = IndexSupport.legacyAnswering(useful, test);
                if (legacy.isPresent()) {
                    return List.of(legacy.get());
                }
            }
        }
        List<Index> attached = new ArrayList<>(1);
        for (Index index : useful) {
            if (index.kind() == Index.Kind.SAI
                    && (index.equals(vectorIndex) || IndexSupport.answersAny(index, tests))) {
                attached.add(index);
            }
        }
        return List.copyOf(attached);
    }
}
