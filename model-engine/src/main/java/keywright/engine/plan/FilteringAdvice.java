package keywright.engine.plan;

import java.util.List;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/**
 * Explains why a read needs ALLOW FILTERING, and what would serve it better.
 *
 * @param unkeyed the restrictions that the primary key does not answer
 */
record FilteringAdvice(StatementRestrictions where, List<Restriction> unkeyed) {

    Refusal refusal(Span statement) {
        List<Index> indexes = where.table().indexes();
        List<Restriction> tests = unkeyed.isEmpty() ? where.clustering() : unkeyed;
        List<Restriction> unanswered = tests.stream()
                .filter(test -> !IndexSupport.anyAnswers(indexes, test))
                .toList();
        if (unanswered.isEmpty()) {
            return tooManyIndexes(statement);
        }
        List<Column> open = where.openPartitionColumns();
        Restriction culprit = unanswered.stream()
                .filter(test -> open.contains(test.column()))
                .findFirst()
                .orElse(unanswered.get(0));
        if (!where.table().indexesOn(culprit.column().id()).isEmpty()) {
            return wrongIndex(culprit);
        }
        if (unanswered.size() < tests.size()) {
            return besideIndex(culprit);
        }
        if (!where.namesPartitions()) {
            return withoutPartitionKey(culprit);
        }
        return where.strayClustering().isEmpty() ? outsideKey(culprit) : strayClustering();
    }

    private Refusal withoutPartitionKey(Restriction culprit) {
        Table table = where.table();
        List<Column> open = where.openPartitionColumns();
        Identifier name = culprit.column().name();
        String orFilter = " ALLOW FILTERING would read the whole table.";
        if (open.contains(culprit.column())) {
            return new Refusal(
                    ErrorCode.NEEDS_FILTERING,
                    culprit.span(),
                    name + " is in the partition key of " + table.name() + ", which is hashed, so " + culprit.operator()
                            + " cannot find it.",
                    "Use = or IN, or keep a table in which " + name + " is a clustering column." + orFilter);
        }
        return new Refusal(
                ErrorCode.NEEDS_FILTERING,
                culprit.span(),
                "A query must give the whole partition key of " + table.name() + ", and this one lacks "
                        + ColumnPhrases.all(open) + ".",
                "Add " + ColumnPhrases.equalities(open) + ", or keep a second table that is "
                        + (culprit.isRange() ? "clustered" : "partitioned") + " by " + name + "."
                        + (where.position(culprit) < 0 ? " An index on " + name + " would ask every node." : "")
                        + orFilter);
    }

    private Refusal strayClustering() {
        Restriction stray = where.strayClustering().get(0);
        Identifier name = stray.column().name();
        List<Column> clustering = where.table().clusteringColumns();
        List<Column> skipped = clustering.subList(where.rows().fixedColumns(), where.position(stray));
        String mend = stray.looksInside()
                ? "Compare " + name + " as a whole."
                : "Give " + ColumnPhrases.all(skipped) + " with = or IN, or keep a table that is clustered by " + name
                        + " first.";
        return new Refusal(ErrorCode.NEEDS_FILTERING, stray.span(), where.whyStray(), mend + lastResort());
    }

    private Refusal outsideKey(Restriction culprit) {
        Identifier name = culprit.column().name();
        return new Refusal(
                ErrorCode.NEEDS_FILTERING,
                culprit.span(),
                name + " is not in the primary key of " + where.table().name() + " and has no index.",
                (culprit.looksInside() ? "Index " + name : "Make " + name + " a clustering column, or index it") + "."
                        + lastResort());
    }

    private Refusal wrongIndex(Restriction culprit) {
        Column column = culprit.column();
        Index index = where.table().indexesOn(column.id()).get(0);
        String test = culprit.entryKey() == null ? culprit.operator().toString() : "a test of one entry";
        return new Refusal(
                ErrorCode.NEEDS_FILTERING,
                culprit.span(),
                "The index " + index.name() + " on " + index.part().of(column.name()) + " cannot answer " + test + ".",
                betterIndex(culprit) + lastResort());
    }

    private static String betterIndex(Restriction test) {
        Column column = test.column();
        if (test.operator() == Operator.IN) {
            return "Run one query for each value.";
        }
        if (test.looksInside() && column.type().isMultiCell()) {
            Index.Part ofElements = test.operator() == Operator.CONTAINS ? Index.Part.VALUES : Index.Part.KEYS;
            return "Index " + (test.entryKey() == null ? ofElements : Index.Part.ENTRIES).of(column.name()) + ".";
        }
        if (IndexSupport.answers(Index.sai(column.name(), column), test)) {
            return "A storage-attached index (USING 'sai') could.";
        }
        return test.isRange() ? "Make " + column.name() + " a clustering column." : "Compare the whole value with =.";
    }

    private Refusal besideIndex(Restriction culprit) {
        Identifier name = culprit.column().name();
        return new Refusal(
                ErrorCode.NEEDS_FILTERING,
                culprit.span(),
                "An index finds the rows of this query, but none answers its test of " + name + ".",
                "Give each tested column a storage-attached index (USING 'sai'), or add ALLOW FILTERING to test " + name
                        + " in every row that the index finds.");
    }

    private Refusal tooManyIndexes(Span statement) {
        List<Column> columns = unkeyed.stream()
                .flatMap(test -> test.columns().stream())
                .distinct()
                .toList();
        return new Refusal(
                ErrorCode.NEEDS_FILTERING,
                statement,
                "A legacy index answers only one test, and this query makes several, on " + ColumnPhrases.all(columns)
                        + ".",
                "Use storage-attached indexes (USING 'sai'), which work together, or add ALLOW FILTERING to make the"
                        + " other tests in every row that one index finds.");
    }

    private String lastResort() {
        return where.namesPartitions()
                ? " ALLOW FILTERING would read the partition's other rows too."
                : " ALLOW FILTERING would read the whole table.";
    }
}
