package keywright.engine.execute;

import java.nio.ByteBuffer;
import java.util.Optional;
import keywright.engine.plan.Comparisons;
import keywright.engine.plan.Filtering;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.cql.tree.Operator;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;

/**
 * Compares a column's value, or one of its elements, with the value that a read asks for. A filter uses the type's
 * order. An index stores values in its own encoding, and may tell apart values that are equal in that order.
 */
@FunctionalInterface
interface TermTest {
    boolean holds(CqlType type, Bytes term, Operator operator, Bytes wanted);

    static TermTest of(ReadPlan plan, Restriction restriction, Column column) {
        Filtering filtering = plan.filtering();
        if (filtering.overlooks(restriction, column)) {
            return isTestedAgain(plan) ? Comparisons::holds : (type, term, operator, wanted) -> true;
        }
        if (filtering.comparesBytes(restriction, column)) {
            return (type, term, operator, wanted) -> term.equals(wanted);
        }
        if (!filtering.usesAttachedIndexes()) {
            return Comparisons::holds;
        }
        if (restriction.isRange() && column.type() == NativeType.INET) {
            return isTestedAgain(plan) ? TermTest::holdsAsVersion6Too : TermTest::holdsAsVersion6;
        }
        Optional<Index> index = filtering.answering(restriction, column);
        if (index.isPresent() && restriction.termType(column) == NativeType.VARINT) {
            return TermTest::holdsByLengthToo;
        }
        TextAnalyzer folding = index.map(TextAnalyzer::of).orElse(TextAnalyzer.NONE);
        return folding.equals(TextAnalyzer.NONE)
                ? Comparisons::holds
                : (type, term, operator, wanted) -> folding.apply(term).equals(folding.apply(wanted));
    }

    /** The coordinator of a scan filters what the index has found, by each type's own order unless text is analyzed. */
    private static boolean isTestedAgain(ReadPlan plan) {
        return !plan.partitions().isNamed()
                && plan.filtering().indexes().stream().noneMatch(TextAnalyzer::hasAnalyzer);
    }

    private static boolean holdsAsVersion6(CqlType type, Bytes address, Operator operator, Bytes wanted) {
        return Comparisons.holds(NativeType.BLOB, asVersion6(address), operator, asVersion6(wanted));
    }

    private static boolean holdsAsVersion6Too(CqlType type, Bytes address, Operator operator, Bytes wanted) {
        return holdsAsVersion6(type, address, operator, wanted) && Comparisons.holds(type, address, operator, wanted);
    }

    /** An IPv4 address as {@code ::ffff:a.b.c.d}. */
    private static Bytes asVersion6(Bytes address) {
        if (address.length() != Integer.BYTES) {
            return address;
        }
        return Bytes.wrap(ByteBuffer.allocate(16)
                .putLong(0)
                .putInt(0xffff)
                .put(address.array())
                .array());
    }

    /** The index sorts varints by their length first, which misplaces a padded one, such as the int that 1 + 1 gives. */
    private static boolean holdsByLengthToo(CqlType type, Bytes number, Operator operator, Bytes wanted) {
        int byLength = number.isEmpty() || wanted.isEmpty() ? 0 : signedLength(number) - signedLength(wanted);
        return (byLength == 0 || Comparisons.accepts(operator, byLength))
                && Comparisons.holds(type, number, operator, wanted);
    }

    private static int signedLength(Bytes varint) {
        return varint.get(0) < 0 ? -varint.length() : varint.length();
    }
}
