package keywright.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Relation;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.expression.TermCompiler;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/** The restrictions of one statement, which agree with each other, sorted by the part of the table that they test. */
final class StatementRestrictions {
    private static final int MOST_RELATIONS = 1000;

    private final Table table;
    private final List<Restriction> partition = new ArrayList<>();
    private final List<PartitionKeyRestrictions.TokenBound> tokens = new ArrayList<>();
    private final List<Restriction> clustering = new ArrayList<>();
    private final List<Restriction> others = new ArrayList<>();

    StatementRestrictions(Table table) {
        this.table = table;
    }

    static StatementRestrictions of(Table table, TermCompiler terms, List<Relation> relations) {
        if (relations.size() > MOST_RELATIONS) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED,
                    relations.get(MOST_RELATIONS).span(),
                    "A WHERE clause can hold at most " + Amounts.count(MOST_RELATIONS) + " relations.",
                    "Test the rest in the application.");
        }
        StatementRestrictions where = new StatementRestrictions(table);
        RelationValidator checker = new RelationValidator(table, terms);
        for (Relation relation : relations) {
            if (relation instanceof Relation.OnToken onToken) {
                where.add(checker.tokenBound(onToken));
            } else {
                where.add(checker.restriction(relation));
            }
        }
        return where;
    }

    void add(Restriction restriction) {
        ColumnId column = restriction.column().id();
        List<Restriction> group;
        if (table.key().partition().contains(column)) {
            group = partition;
        } else {
            group = table.key().clusteringPosition(column) >= 0 ? clustering : others;
        }
        int place = 0;
        for (Restriction earlier : group) {
            checkAgreement(earlier, restriction);
            place += position(earlier) <= position(restriction) ? 1 : 0;
        }
        group.add(place, restriction);
    }

    private void add(PartitionKeyRestrictions.TokenBound bound) {
        if (!tokens.stream().allMatch(earlier -> areOppositeBounds(earlier.operator(), bound.operator()))) {
            throw restrictedTwice("The token", bound.span());
        }
        tokens.add(bound);
    }

    private static void checkAgreement(Restriction earlier, Restriction later) {
        for (Column column : later.columns()) {
            if (!earlier.columns().contains(column) || (earlier.looksInside() && later.looksInside())) {
                continue;
            }
            if (!areOppositeBounds(earlier.operator(), later.operator())) {
                throw restrictedTwice(column.name().toString(), later.span());
            }
            if (!earlier.column().equals(later.column())) {
                throw new Refusal(
                        ErrorCode.INVALID_RESTRICTION,
                        later.span(),
                        "The two bounds of a range must begin with the same column, but these begin with "
                                + ColumnPhrases.all(List.of(earlier.column(), later.column())) + ".",
                        "");
            }
        }
    }

    private static boolean areOppositeBounds(Operator one, Operator other) {
        return Comparisons.isRange(one)
                && Comparisons.isRange(other)
                && Comparisons.isLowerBound(one) != Comparisons.isLowerBound(other);
    }

    private static Refusal restrictedTwice(String subject, Span span) {
        return new Refusal(
                ErrorCode.INVALID_RESTRICTION,
                span,
                subject + " is restricted twice.",
                "Keep one = or IN, or one lower bound and one upper bound.");
    }

    /** The place of its first column in the partition key or among the clustering columns; -1 for other columns. */
    int position(Restriction restriction) {
        ColumnId column = restriction.column().id();
        return Math.max(table.key().partition().indexOf(column), table.key().clusteringPosition(column));
    }

    Table table() {
        return table;
    }

    /** Those on columns of the partition key, in its order. */
    List<Restriction> partition() {
        return partition;
    }

    /** Those on clustering columns, in their order. */
    List<Restriction> clustering() {
        return clustering;
    }

    /** Those on columns outside the primary key. */
    List<Restriction> others() {
        return others;
    }

    List<Restriction> all() {
        return Stream.of(partition, clustering, others).flatMap(List::stream).toList();
    }

    /** Whether every column of the partition key has {@code =} or IN. */
    boolean namesPartitions() {
        for (Restriction restriction : partition) {
            if (!restriction.fixesColumns()) {
                return false;
            }
        }
        return partition.size() == table.key().partition().size();
    }

    /** The columns of the partition key that have neither {@code =} nor IN. */
    List<Column> openPartitionColumns() {
        List<Column> open = new ArrayList<>(table.partitionKey());
        partition.stream().filter(Restriction::fixesColumns).forEach(restriction -> open.remove(restriction.column()));
        return open;
    }

    boolean hasEquality(Column column) {
        return all().stream()
                .anyMatch(restriction ->
                        restriction.isEquality() && restriction.columns().contains(column));
    }

    PartitionKeyRestrictions partitions() {
        return new PartitionKeyRestrictions(
                namesPartitions() ? List.copyOf(partition) : List.of(), List.copyOf(tokens));
    }

    /** The clustering restrictions that form a prefix of the key, and so need no filtering. */
    ClusteringRestrictions rows() {
        List<Restriction> prefix = new ArrayList<>();
        List<Restriction> range = new ArrayList<>();
        int next = 0;
        for (Restriction restriction : clustering) {
            if (restriction.looksInside() || position(restriction) != next) {
                break;
            }
            if (restriction.isRange()) {
                range.add(restriction);
            } else {
                prefix.add(restriction);
                next += restriction.columns().size();
            }
        }
        if (range.stream().anyMatch(Restriction::isTuple)) {
            range.replaceAll(Restriction::besideTuple);
        }
        return new ClusteringRestrictions(prefix, range);
    }

    /** The clustering restrictions that {@link #rows} leaves over. */
    List<Restriction> strayClustering() {
        ClusteringRestrictions rows = rows();
        return clustering.subList(rows.prefix().size() + rows.range().size(), clustering.size());
    }

    /** Says which rule the first of the {@link #strayClustering} restrictions breaks. */
    String whyStray() {
        Restriction stray = strayClustering().get(0);
        Identifier name = stray.column().name();
        if (stray.looksInside()) {
            return "Rows are sorted by the whole of " + name + ", so the key cannot find one of its elements.";
        }
        ClusteringRestrictions rows = rows();
        Identifier before = table.clusteringColumns().get(rows.fixedColumns()).name();
        String order = "Rows of " + table.name() + " are sorted by " + ColumnPhrases.listed(table.clusteringColumns());
        return rows.range().isEmpty()
                ? order + ", so " + name + " can be restricted only if " + before + " is."
                : order + ", so " + name + " cannot be restricted after a range on " + before + ".";
    }
}
