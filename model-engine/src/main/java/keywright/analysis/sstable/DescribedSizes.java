package keywright.analysis.sstable;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.VariableInts;
import keywright.language.types.VectorType;

/** The size of a table's rows from what is known of their values, each row written by one INSERT. */
public final class DescribedSizes {
    private static final double MICROS_PER_SECOND = 1e6;
    /** Inside a frozen value, each part has its length before it, and a collection its count. */
    private static final int FROZEN_FRAME = 4;
    /** A varint, decimal, inet or duration. */
    private static final int SMALL_VALUE = 6;

    /**
     * What is known of one column's values. Each supplier is asked only if the column's type needs it.
     *
     * @param size the average bytes of a text or blob, within a collection too
     * @param length the elements of a collection when it is first written
     * @param appended the elements that the oldest row has gained since
     * @param largestExcess by how much the longest value exceeds the average; 0 if that is not known
     */
    public record ValueFacts(
            DoubleSupplier size, DoubleSupplier length, double appended, double nullShare, double largestExcess) {}

    private final int liveness;
    private final int deletion;
    private final boolean nullsBound;

    private DescribedSizes(double age, boolean expiring, boolean nullsBound) {
        int timestamp = VariableInts.sizeOf(Math.round(age / 2 * MICROS_PER_SECOND));
        int seconds = VariableInts.sizeOf(Math.round(age / 2));
        this.liveness = timestamp + (expiring ? 1 + seconds : 0);
        this.deletion = timestamp + seconds;
        this.nullsBound = nullsBound;
    }

    /** Of rows that were written over {@code age} seconds, on which the length of their timestamps depends. */
    public static RowSize of(
            Table table, Function<Column, ValueFacts> facts, double age, boolean expiring, boolean nullsBound) {
        return new DescribedSizes(age, expiring, nullsBound).rowOf(table, facts);
    }

    private RowSize rowOf(Table table, Function<Column, ValueFacts> facts) {
        double clustering =
                SSTableFormat.clusteringHeader(table.key().clustering().size());
        double varying = 0;
        for (Column column : table.clusteringColumns()) {
            clustering += value(column.type(), facts.apply(column));
            varying += varyingBytes(column.type(), facts.apply(column));
        }
        double body = table.hasCounters() ? 0 : liveness;
        double statics = 0;
        double appended = 0;
        double cells = 0;
        double excess = 0;
        double complete = 1;
        for (Column column : table.valueColumns()) {
            ValueFacts known = facts.apply(column);
            double present = 1 - known.nullShare();
            double bytes = present * cells(column.type(), known) + (nullsBound ? known.nullShare() * deletion / 2 : 0);
            if (column.isStatic()) {
                statics += bytes + liveness;
                continue;
            }
            body += bytes;
            appended += known.appended() == 0 ? 0 : known.appended() * (element(column.type(), known) + liveness);
            cells += present
                    * (column.type().isMultiCell() && column.type().isCollection()
                            ? known.length().getAsDouble() + known.appended()
                            : 1);
            varying += varyingBytes(column.type(), known);
            excess += known.largestExcess();
            complete *= nullsBound ? 1 : present;
        }
        double row = row(clustering, body + (1 - complete));
        double key = table.partitionKey().stream()
                .mapToDouble(column -> raw(column.type(), facts.apply(column))
                        + (table.key().partition().size() > 1 ? 3 : 0))
                .sum();
        return new RowSize(
                SSTableFormat.emptyPartition((int) Math.round(key)) + (statics == 0 ? 0 : row(1, statics)),
                row + appended / 2,
                row + appended / 2,
                varying,
                excess + appended / 2,
                cells);
    }

    private static double row(double clustering, double body) {
        return SSTableFormat.FLAGS + clustering + 2 * VariableInts.sizeOf(Math.round(body)) + body;
    }

    private double cells(CqlType type, ValueFacts facts) {
        if (type == NativeType.COUNTER) {
            return SSTableFormat.FLAGS + liveness + SSTableFormat.withLength(SSTableFormat.COUNTER_VALUE);
        }
        if (!type.isMultiCell()) {
            return SSTableFormat.FLAGS + value(type, facts);
        }
        double elements = type.isCollection()
                ? facts.length().getAsDouble() * element(type, facts)
                : type.innerTypes().stream()
                        .mapToDouble(field -> element(SSTableFormat.FIELD_PATH, raw(field, facts)))
                        .sum();
        return deletion + 1 + elements;
    }

    /** What one more element adds to a collection, with a timestamp of its own. */
    public static double ofAppended(CqlType collection, ValueFacts facts, double age) {
        return element(collection, facts) + new DescribedSizes(age, false, false).liveness;
    }

    private static double element(CqlType collection, ValueFacts facts) {
        List<CqlType> inner = collection.innerTypes();
        if (inner.isEmpty()) {
            return 0;
        }
        double last = raw(inner.get(inner.size() - 1), facts);
        if (collection instanceof SetType) {
            return element(last, 0);
        }
        return element(collection instanceof MapType ? raw(inner.get(0), facts) : SSTableFormat.LIST_PATH, last);
    }

    private static double element(double path, double value) {
        return SSTableFormat.FLAGS + withLength(path) + (value == 0 ? 0 : withLength(value));
    }

    private static double value(CqlType type, ValueFacts facts) {
        return type.fixedLength().isPresent() ? raw(type, facts) : withLength(raw(type, facts));
    }

    private static double withLength(double bytes) {
        return VariableInts.sizeOf(Math.round(bytes)) + bytes;
    }

    private static double varyingBytes(CqlType type, ValueFacts facts) {
        return type.fixedLength().isPresent() || type == NativeType.COUNTER ? 0 : raw(type, facts);
    }

    /** The bytes of a value as the protocol carries it. */
    public static double raw(CqlType type, ValueFacts facts) {
        if (type.fixedLength().isPresent()) {
            return type.fixedLength().getAsInt();
        }
        if (type instanceof NativeType scalar) {
            return switch (scalar) {
                case TEXT, ASCII, BLOB -> facts.size().getAsDouble();
                case TINYINT -> Byte.BYTES;
                case SMALLINT -> Short.BYTES;
                case DATE -> Integer.BYTES;
                case TIME, COUNTER -> Long.BYTES;
                default -> SMALL_VALUE;
            };
        }
        double parts = type.innerTypes().stream()
                .mapToDouble(part -> FROZEN_FRAME + raw(part, facts))
                .sum();
        if (type instanceof VectorType vector) {
            return vector.dimension() * parts;
        }
        return type.isCollection() ? FROZEN_FRAME + facts.length().getAsDouble() * parts : parts;
    }
}
