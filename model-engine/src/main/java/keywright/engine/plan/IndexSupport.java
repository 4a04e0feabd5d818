package keywright.engine.plan;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.language.cql.tree.Operator;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;

/** Which tests an index can answer. */
public final class IndexSupport {
    /** A storage-attached index keeps these as terms without an order. */
    private static final Set<CqlType> UNORDERED =
            Set.of(NativeType.TEXT, NativeType.ASCII, NativeType.BOOLEAN, NativeType.UUID);

    private IndexSupport() {}

    /** Whether the index answers the test, or for a tuple the part of it that is on the index's column. */
    public static boolean answers(Index index, Restriction restriction) {
        for (Column column : restriction.columns()) {
            if (answers(index, restriction, column)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the index answers the part of the test that is on one column. */
    public static boolean answers(Index index, Restriction restriction, Column column) {
        if (!index.column().equals(column.id()) || index.kind() == Index.Kind.CUSTOM) {
            return false;
        }
        return switch (index.part()) {
            case SIMPLE ->
                restriction.isEquality()
                        || (restriction.isRange() && keepsOrder(index, column.type(), restriction.descends()));
            case FULL -> restriction.isEquality();
            case KEYS -> restriction.operator() == Operator.CONTAINS_KEY;
            case VALUES -> restriction.operator() == Operator.CONTAINS;
            case ENTRIES -> restriction.entryKey() != null;
        };
    }

    /**
     * Whether the index supports ranges on the type. Cassandra treats a uuid as unordered only when it is ascending.
     */
    private static boolean keepsOrder(Index index, CqlType type, boolean descends) {
        boolean isOrdered = !UNORDERED.contains(type) || (descends && type == NativeType.UUID);
        return index.kind() == Index.Kind.SAI && type instanceof NativeType && isOrdered;
    }

    static boolean anyAnswers(List<Index> indexes, Restriction restriction) {
        for (Index index : indexes) {
            if (answers(index, restriction)) {
                return true;
            }
        }
        return false;
    }

    static boolean answersAny(Index index, List<Restriction> tests) {
        for (Restriction test : tests) {
            if (answers(index, test)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the storage-attached indexes together answer all the tests. One answered test of a collection will do. */
    static boolean attachedCover(List<Index> indexes, List<Restriction> tests) {
        for (Restriction test : tests) {
            for (Column column : test.columns()) {
                if (!attachedAnswer(indexes, tests, column)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean attachedAnswer(List<Index> indexes, List<Restriction> tests, Column column) {
        for (Index index : indexes) {
            if (index.kind() == Index.Kind.SAI && index.column().equals(column.id()) && answersAny(index, tests)) {
                return true;
            }
        }
        return false;
    }

    /** Whether one legacy index answers all the tests, which means that there is only one. */
    static boolean legacyCovers(List<Index> indexes, List<Restriction> tests) {
        return tests.size() == 1
                && tests.get(0).columns().size() == 1
                && legacyAnswering(indexes, tests.get(0)).isPresent();
    }

    static Optional<Index> legacyAnswering(List<Index> indexes, Restriction test) {
        for (Index index : indexes) {
            if (index.kind() == Index.Kind.LEGACY && answers(index, test)) {
                return Optional.of(index);
            }
        }
        return Optional.empty();
    }
}
