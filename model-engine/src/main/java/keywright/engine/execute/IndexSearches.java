package keywright.engine.execute;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keywright.engine.plan.Filtering;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.cql.tree.Operator;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;
import keywright.storage.store.Bound;
import keywright.storage.store.Key;
import keywright.storage.store.Slice;
import keywright.storage.store.ValueSearch;

/** Turns the tests that a read's indexes answer into searches. Each finds at least the rows that pass its test. */
final class IndexSearches {
    private IndexSearches() {}

    static List<ValueSearch> of(ReadCommand lookup) {
        ReadPlan plan = lookup.plan();
        List<ValueSearch> searches = new ArrayList<>(1);
        Map<Column, Slice> ranges = new LinkedHashMap<>();
        for (RowFilter test : lookup.indexed()) {
            Restriction restriction = test.restriction();
            if (!test.hasOneCandidate() || !isSearchable(restriction, plan)) {
                continue;
            }
            if (restriction.isRange()) {
                ranges.merge(restriction.column(), range(test), Slice::intersection);
            } else {
                searches.add(forTerm(test, plan));
            }
        }
        ranges.forEach((column, range) -> searches.add(new ValueSearch(
                column.id().value(),
                plan.isPartitionWide(column),
                IndexTerms.ofWholeValues(column.type()),
                Set.of(),
                range)));
        return searches;
    }

    /**
     * Not where a test passes more than its terms. Nor for a range within named partitions, since the terms of a range
     * are gathered from the whole table.
     */
    private static boolean isSearchable(Restriction test, ReadPlan plan) {
        Filtering filtering = plan.filtering();
        if (test.isTuple() || filtering.overlooks(test, test.column()) || filtering.meetsTombstones(test)) {
            return false;
        }
        return test.isRange()
                ? test.column().type() != NativeType.INET && !plan.partitions().isNamed()
                : test.isEquality() || test.looksInside();
    }

    private static ValueSearch forTerm(RowFilter test, ReadPlan plan) {
        Restriction restriction = test.restriction();
        Column column = restriction.column();
        Bytes entryKey = test.entryKey();
        IndexTerms terms = new IndexTerms(
                column.type(), partOf(restriction), TextAnalyzer.of(plan.filtering(), restriction, column));
        Key term =
                entryKey == null ? terms.term(test.onlyCandidate()) : terms.entryTerm(entryKey, test.onlyCandidate());
        return new ValueSearch(column.id().value(), plan.isPartitionWide(column), terms, Set.of(term), null);
    }

    private static Index.Part partOf(Restriction test) {
        if (test.entryKey() != null) {
            return Index.Part.ENTRIES;
        }
        return switch (test.operator()) {
            case CONTAINS -> Index.Part.VALUES;
            case CONTAINS_KEY -> Index.Part.KEYS;
            default -> Index.Part.FULL;
        };
    }

    private static Slice range(RowFilter test) {
        Bytes bound = test.restriction().column().type().orderedBytes(test.onlyCandidate());
        Operator operator = test.restriction().operator();
        return operator == Operator.GT || operator == Operator.GTE
                ? new Slice(new Bound(bound, operator == Operator.GT), Bound.LAST)
                : new Slice(Bound.FIRST, new Bound(bound, operator == Operator.LTE));
    }
}
