package keywright.engine.plan;

import java.util.Comparator;
import java.util.stream.Stream;
import keywright.language.cql.tree.Operator;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.types.CompositeValues;
import keywright.language.types.VectorType;
import keywright.storage.Bytes;

/** A storage-attached index leaves out the terms that are too long for it, though their rows are stored. */
public final class AttachedIndexLimit {
    /** In bytes: Cassandra 5.0's {@code sai_string_term_size_fail_threshold}, and the same for frozen values. */
    private static final int LONGEST_TERM = 8192;

    public static final String ADVICE = "Index a hash or the start of the value, in a column of its own.";

    private AttachedIndexLimit() {}

    /** Vectors have a limit of their own, which their type is held to. */
    public static boolean leavesOut(Index index, Column column, int termBytes) {
        return termBytes > LONGEST_TERM && index.kind() == Index.Kind.SAI && !(column.type() instanceof VectorType);
    }

    /** The bytes of the longest term that the index makes of a column's whole value. */
    public static int longestTerm(Index index, Column column, Bytes value) {
        Stream<Integer> lengths = switch (index.part()) {
            case SIMPLE, FULL -> Stream.of(value.length());
            case KEYS ->
                Comparisons.members(column.type(), value, Operator.CONTAINS_KEY).stream()
                        .map(Bytes::length);
            case VALUES ->
                Comparisons.members(column.type(), value, Operator.CONTAINS).stream()
                        .map(Bytes::length);
            case ENTRIES ->
                CompositeValues.entries(value).stream()
                        .map(entry -> entry.getKey().length() + entry.getValue().length());
        };
        return lengths.max(Comparator.naturalOrder()).orElse(0);
    }

    public static String consequence(Index index) {
        return "The index " + index.name() + " takes values of at most " + Amounts.count(LONGEST_TERM)
                + " bytes. A longer one is stored, and no query finds it; a cluster with authentication refuses the write.";
    }
}
