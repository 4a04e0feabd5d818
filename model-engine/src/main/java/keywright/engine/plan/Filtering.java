package keywright.engine.plan;

import java.util.List;
import java.util.Optional;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.types.NativeType;
import keywright.language.types.VectorType;
import org.jspecify.annotations.Nullable;

/**
 * What a read tests row by row, because the key cannot find it.
 *
 * @param indexes those that find candidate rows: one legacy index, or any number of storage-attached ones
 * @param indexed the tests that those indexes answer
 * @param filters the tests that are made on each row that is read
 * @param isRequired whether Cassandra would refuse the statement without ALLOW FILTERING
 * @param clause where the statement says ALLOW FILTERING, if it does
 */
public record Filtering(
        List<Index> indexes,
        List<Restriction> indexed,
        List<Restriction> filters,
        boolean isRequired,
        @Nullable Span clause) {

    public boolean isAllowed() {
        return clause != null;
    }

    public boolean usesIndex() {
        return !indexes.isEmpty();
    }

    public boolean usesAttachedIndexes() {
        return usesIndex() && indexes.get(0).kind() == Index.Kind.SAI;
    }

    /** The first of the indexes that answers a test of a column. */
    public Optional<Index> answering(Restriction test, Column column) {
        for (Index index : indexes) {
            if (IndexSupport.answers(index, test, column)) {
                return Optional.of(index);
            }
        }
        return Optional.empty();
    }

    /** Whether the index leads to whole partitions and not to rows, as a legacy one on a static column does. */
    public boolean findsPartitions() {
        return usesIndex()
                && indexes.get(0).kind() == Index.Kind.LEGACY
                && indexed.get(0).column().isStatic();
    }

    /**
     * Whether a test of a column passes only the very bytes that it asks for, so that 25 does not find 25.00. A legacy
     * index looks all terms up so, and a storage-attached one map entries and frozen values. So does CONTAINS, for some elements of a frozen collection.
     */
    public boolean comparesBytes(Restriction test, Column column) {
        if (test.operator() == Operator.CONTAINS && Comparisons.findsByBytes(column.type(), test.termType(column))) {
            return true;
        }
        if (!usesAttachedIndexes()) {
            return indexed.contains(test) && IndexSupport.answers(indexes.get(0), test, column);
        }
        boolean isComposite = test.entryKey() != null || !(test.termType(column) instanceof NativeType);
        return isComposite && (test.isEquality() || test.looksInside());
    }

    /** Whether the replica lets any value pass a test, as a storage-attached index does with a vector. */
    public boolean overlooks(Restriction test, Column column) {
        return usesAttachedIndexes()
                && test.termType(column) instanceof VectorType
                && test.operator() != Operator.IN
                && test.entryKey() == null;
    }

    /** Whether a test also matches deleted and expired elements, as Cassandra's filter on a static collection does. */
    public boolean meetsTombstones(Restriction test) {
        return test.column().isStatic()
                && test.column().type().isMultiCell()
                && !usesAttachedIndexes()
                && filters.contains(test);
    }
}
