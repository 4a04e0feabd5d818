package keywright.engine.execute;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import keywright.engine.plan.ReadOrder;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.expression.function.Similarity;
import keywright.language.schema.Index;
import keywright.storage.Bytes;

/** {@code ORDER BY ... ANN OF}, by exact search: where Cassandra may miss a near row, this never does. */
final class NearestRows {
    private static final int LARGEST_LIMIT = 1000;

    private record Scored(ResultRows.Line line, float score, long arrival) {}

    private static final Comparator<Scored> BEST_FIRST =
            Comparator.comparingDouble(Scored::score).reversed().thenComparingLong(Scored::arrival);

    private NearestRows() {}

    static List<ResultRows.Line> of(ResultRows lines, ReadOrder.Nearest order, int limit, Bindings bindings) {
        if (limit > LARGEST_LIMIT) {
            throw new Refusal(
                    ErrorCode.INVALID_VECTOR_SEARCH,
                    "ANN OF needs a LIMIT of at most " + Amounts.count(LARGEST_LIMIT) + ".",
                    "");
        }
        Bytes target = order.vector().evaluate(bindings);
        if (target == null) {
            throw new Refusal(ErrorCode.INVALID_VECTOR_SEARCH, "ANN OF needs a vector, not null.", "");
        }
        check(order.index(), target);
        Similarity similarity = similarity(order.index());
        PriorityQueue<Scored> worstFirst = new PriorityQueue<>(BEST_FIRST.reversed());
        long arrival = 0;
        for (ResultRows.Line line = lines.next(); line != null; line = lines.next()) {
            Bytes vector = requireNonNull(line.first()).value(order.column());
            if (vector != null && isIndexable(similarity, vector)) {
                worstFirst.add(new Scored(line, similarity.score(vector, target), arrival++));
            }
            if (worstFirst.size() > limit) {
                worstFirst.remove();
            }
        }
        return worstFirst.stream().sorted(BEST_FIRST).map(Scored::line).toList();
    }

    /** Refuses a vector that the index can neither hold nor search for. */
    static void check(Index index, Bytes vector) {
        if (!isIndexable(similarity(index), vector)) {
            throw new Refusal(
                    ErrorCode.WRITE_FAILED,
                    "The index " + index.name()
                            + " takes only vectors of finite numbers, and for the cosine not all zeros.",
                    "");
        }
    }

    private static boolean isIndexable(Similarity similarity, Bytes vector) {
        boolean allZeros = true;
        for (ByteBuffer elements = vector.buffer(); elements.hasRemaining(); ) {
            float element = elements.getFloat();
            if (!Float.isFinite(element)) {
                return false;
            }
            allZeros &= element == 0;
        }
        return !allZeros || similarity != Similarity.COSINE;
    }

    private static Similarity similarity(Index index) {
        return Similarity.valueOf(
                index.options().getOrDefault("similarity_function", "cosine").toUpperCase(Locale.ROOT));
    }
}
