package keywright.engine.plan;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import keywright.engine.rows.RowLayout;
import keywright.language.expression.Bindings;
import keywright.language.schema.Table;
import keywright.storage.Bytes;
import keywright.storage.store.Bound;
import keywright.storage.store.Slice;

/**
 * A range after IN whose bounds differ in length, as in {@code a IN (1, 1, 2) AND (b) >= (5) AND (b, c) < (7, 0)}.
 *
 * <p>Cassandra 5.0 sorts the starts and the ends of all runs apart, and pairs them off. Where IN gives a value twice in a
 * row, it files the shorter bound on both sides of its rows, so that each later start meets the end of another run.
 */
record UnevenRange(List<Restriction> prefix, Restriction shorter, Restriction longer) {
    static final String WARNING = "If IN repeats a value before a range whose bounds differ in length, Cassandra 5.0"
            + " takes the wrong rows, or fails. Give each value once, or both bounds the same columns.";

    /**
     * Empty unless the restrictions have this form. Also empty for a tuple of ascending and descending columns, whose
     * bounds Cassandra pairs correctly.
     */
    static Optional<UnevenRange> of(ClusteringRestrictions rows, Table table) {
        if (rows.range().size() < 2 || !rows.usesIn()) {
            return Optional.empty();
        }
        Restriction one = rows.range().get(0);
        Restriction other = rows.range().get(1);
        Restriction longer = one.columns().size() > other.columns().size() ? one : other;
        boolean hasOneDirection =
                longer.columns().stream().allMatch(column -> table.key().descends(column.id()) == longer.descends());
        return hasOneDirection && one.columns().size() != other.columns().size()
                ? Optional.of(new UnevenRange(rows.prefix(), longer.equals(one) ? other : one, longer))
                : Optional.empty();
    }

    /** Ascending by their starts. They may overlap. */
    List<Slice> slices(RowLayout layout, Bindings bindings) {
        SortedSet<Bound> ofShorter = new TreeSet<>();
        SortedSet<Bound> ofLonger = new TreeSet<>();
        List<List<Bytes>> prefixes = KeyCombinations.asWritten(prefix, bindings);
        for (int i = 0; i < prefixes.size(); i++) {
            List<Bytes> fixed = prefixes.get(i);
            Bound edge = edge(shorter, fixed, layout, bindings);
            ofShorter.add(edge);
            if (i > 0 && fixed.equals(prefixes.get(i - 1))) {
                ofShorter.add(new Bound(edge.prefix(), !edge.isAfter()));
            }
            ofLonger.add(edge(longer, fixed, layout, bindings));
        }
        return shorter.wantsLaterRows()
                ? pairs(ofShorter.iterator(), ofLonger.iterator())
                : pairs(ofLonger.iterator(), ofShorter.iterator());
    }

    private static Bound edge(Restriction bound, List<Bytes> fixed, RowLayout layout, Bindings bindings) {
        List<Bytes> values =
                KeyCombinations.joined(fixed, bound.values(bindings).get(0));
        return new Bound(layout.prefix(values), bound.wantsLaterRows() != Comparisons.isInclusive(bound.operator()));
    }

    private static List<Slice> pairs(Iterator<Bound> starts, Iterator<Bound> ends) {
        List<Slice> slices = new ArrayList<>();
        while (starts.hasNext() && ends.hasNext()) {
            slices.add(new Slice(starts.next(), ends.next()));
        }
        slices.removeIf(Slice::isEmpty);
        return slices;
    }
}
