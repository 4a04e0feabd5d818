package keywright.analysis.cost;

import java.time.Instant;
import java.time.InstantSource;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import keywright.concurrent.Cancellation;
import keywright.data.dataset.TableData;
import keywright.engine.plan.ComparedValues;
import keywright.engine.plan.Comparisons;
import keywright.engine.plan.PartitionKeyRestrictions;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.cql.tree.Operator;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.function.FunctionContext;
import keywright.language.schema.Column;
import keywright.language.types.CompositeValues;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;
import keywright.storage.store.Slice;
import org.jspecify.annotations.Nullable;

/** A read's restrictions as tests of a dataset's records. */
final class RecordFilter {
    private static final byte PASSES = 1;
    private static final byte FAILS = 2;
    private static final Bindings NO_VALUES =
            new Bindings(Map.of(), new FunctionContext(InstantSource.fixed(Instant.EPOCH)));

    private RecordFilter() {}

    /** Those that choose the rows that are read: on the key, and through an index. */
    static List<Restriction> finding(ReadPlan read) {
        return Stream.of(
                        read.partitions().key(),
                        read.rows().prefix(),
                        read.rows().range(),
                        read.filtering().indexed())
                .flatMap(List::stream)
                .toList();
    }

    /** Those, and its filters. */
    static List<Restriction> all(ReadPlan read) {
        return Stream.concat(finding(read).stream(), read.filtering().filters().stream())
                .toList();
    }

    /** The columns to which some restrictions give whole values. */
    static List<Column> fixedColumns(List<Restriction> restrictions) {
        return restrictions.stream()
                .filter(Restriction::fixesColumns)
                .flatMap(restriction -> restriction.columns().stream())
                .distinct()
                .toList();
    }

    /** Whether its values are all written out, need neither a binding nor the clock, and are not null. */
    static boolean isConstant(Restriction restriction) {
        CompiledTerm entryKey = restriction.entryKey();
        return restriction.candidates() instanceof ComparedValues.Listed listed
                && listed.values().stream()
                        .allMatch(value -> constantOf(value)
                                .filter(bytes -> !hasNull(restriction, bytes))
                                .isPresent())
                && (entryKey == null || constantOf(entryKey).isPresent());
    }

    private static boolean hasNull(Restriction restriction, Bytes value) {
        return restriction.isTuple()
                && CompositeValues.components(value, restriction.columns().size()).stream()
                        .anyMatch(Objects::isNull);
    }

    /** Those of its values that are written out and are not null. */
    static List<Bytes> constantsOf(Restriction restriction) {
        return restriction.candidates() instanceof ComparedValues.Listed listed
                ? listed.values().stream()
                        .flatMap(value -> constantOf(value).stream())
                        .toList()
                : List.of();
    }

    static Optional<Bytes> constantOf(@Nullable CompiledTerm value) {
        return value != null && value.isConstant() ? Optional.ofNullable(value.constant()) : Optional.empty();
    }

    /** Whether it asks for whole values that are not known yet, which a record can stand in for. */
    static boolean asksForValue(Restriction restriction) {
        return !isConstant(restriction) && (restriction.isEquality() || restriction.operator() == Operator.IN);
    }

    /** Keeps those of some records that pass each of the restrictions that are constant, the cheapest tests first. */
    static void keepPassing(BitSet records, List<Restriction> restrictions, TableData data) {
        restrictions.stream()
                .filter(RecordFilter::isConstant)
                .sorted(Comparator.comparingInt(restriction ->
                        codedOf(restriction.column(), data).dictionary().size()))
                .forEach(restriction -> keepPassing(records, restriction, data));
    }

    /** Keeps those of some records that agree with one in some columns. */
    static void keepLike(BitSet records, int witness, List<Column> columns, TableData data) {
        for (Column column : columns) {
            int[] codes = codedOf(column, data).codes();
            keep(records, record -> codes[record] == codes[witness]);
        }
    }

    static void keep(BitSet records, IntPredicate test) {
        Cancellation.check();
        long[] words = records.toLongArray();
        for (int word = 0; word < words.length; word++) {
            for (long left = words[word]; left != 0; left &= left - 1) {
                if (!test.test(word * Long.SIZE + Long.numberOfTrailingZeros(left))) {
                    words[word] ^= Long.lowestOneBit(left);
                }
            }
        }
        records.and(BitSet.valueOf(words));
    }

    private static CodedColumn codedOf(Column column, TableData data) {
        return data.column(column.id()).coded();
    }

    /** The keys that constant bounds on the token cover, unless there are none or one is not constant. */
    static Optional<Slice> tokenRange(ReadPlan read) {
        List<PartitionKeyRestrictions.TokenBound> bounds = read.partitions().tokens();
        return !bounds.isEmpty()
                        && bounds.stream()
                                .allMatch(bound -> constantOf(bound.value())
                                        .filter(token -> !token.isEmpty())
                                        .isPresent())
                ? Optional.of(read.partitions().range(NO_VALUES))
                : Optional.empty();
    }

    /** A test of one column is made once for each distinct value, when a record first shows it. */
    private static void keepPassing(BitSet records, Restriction restriction, TableData data) {
        List<List<Bytes>> candidates = restriction.values(NO_VALUES);
        IntPredicate test = record -> holdsForAny(restriction, candidates, data, record);
        if (restriction.columns().size() > 1) {
            keep(records, test);
            return;
        }
        CodedColumn column = codedOf(restriction.column(), data);
        int[] codes = column.codes();
        byte[] verdicts = new byte[column.dictionary().size()];
        keep(records, record -> {
            int code = codes[record];
            if (code != CodedColumn.UNSET && verdicts[code] == 0) {
                verdicts[code] = test.test(record) ? PASSES : FAILS;
            }
            return code != CodedColumn.UNSET && verdicts[code] == PASSES;
        });
    }

    private static boolean holdsForAny(
            Restriction restriction, List<List<Bytes>> candidates, TableData data, int record) {
        for (List<Bytes> candidate : candidates) {
            if (holds(restriction, candidate, data, record)) {
                return true;
            }
        }
        return false;
    }

    /** In a tuple, the first column that differs decides, or else the last. */
    private static boolean holds(Restriction restriction, List<Bytes> candidate, TableData data, int record) {
        for (int index = 0; ; index++) {
            Column column = restriction.columns().get(index);
            Bytes value = codedOf(column, data).value(record);
            if (value == null) {
                return false;
            }
            Bytes wanted = candidate.get(index);
            CompiledTerm entryKey = restriction.entryKey();
            if (entryKey != null) {
                return CompositeValues.entries(value)
                        .contains(Map.entry(restriction.present(entryKey.constant(), column), wanted));
            }
            if (index == candidate.size() - 1 || column.type().compare(value, wanted) != 0) {
                return Comparisons.holds(column.type(), value, restriction.operator(), wanted);
            }
        }
    }
}
