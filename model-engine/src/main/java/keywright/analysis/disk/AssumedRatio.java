package keywright.analysis.disk;

import static java.util.Comparator.comparingDouble;

import java.util.function.ToDoubleFunction;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.VectorType;

/** How well rows compress, where only their types are known. The manual's page on capacity lists these figures. */
final class AssumedRatio {
    private static final Estimate RANDOM = share(1, 0.6, 1);
    private static final Estimate BLOB = share(0.9, 0.3, 1);
    private static final Estimate TEXT = share(0.6, 0.15, 0.95);

    /** Times and numbers, and the flags, lengths and timestamps around the values. */
    private static final Estimate NUMERIC = share(0.55, 0.25, 0.85);

    /** What Zstd and Deflate leave of what LZ4 and Snappy do, but for random bytes. */
    private static final double ENTROPY_CODED = 0.68;

    private AssumedRatio() {}

    private static Estimate share(double likely, double low, double high) {
        return new Estimate(likely, low, high, Basis.ASSUMED);
    }

    /** Weighs the ratio of each type by the mean bytes that its columns add to a row. */
    static Estimate of(Table table, double rowBytes, ToDoubleFunction<Column> bytesInRow) {
        ChunkCodec codec = ChunkCodec.of(table);
        if (!codec.compresses()) {
            return Estimate.exactly(1, Basis.PROJECTED);
        }
        double values = table.columns().stream().mapToDouble(bytesInRow).sum();
        double whole = Math.max(1, Math.max(rowBytes, values));
        Estimate ratio = under(codec, NUMERIC).times(1 - values / whole);
        for (Column column : table.columns()) {
            ratio = ratio.plus(under(codec, ofType(column.type())).times(bytesInRow.applyAsDouble(column) / whole));
        }
        return ratio;
    }

    private static Estimate under(ChunkCodec codec, Estimate ratio) {
        return codec.codesEntropy() && !ratio.equals(RANDOM) && !ratio.equals(BLOB)
                ? ratio.times(ENTROPY_CODED)
                : ratio;
    }

    private static Estimate ofType(CqlType type) {
        if (!(type instanceof NativeType scalar)) {
            return type instanceof VectorType
                    ? RANDOM
                    : type.innerTypes().stream()
                            .map(AssumedRatio::ofType)
                            .max(comparingDouble(Estimate::value))
                            .orElse(BLOB);
        }
        return switch (scalar) {
            case UUID -> RANDOM;
            case BLOB -> BLOB;
            case TEXT, ASCII -> TEXT;
            default -> NUMERIC;
        };
    }
}
