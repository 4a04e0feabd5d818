package keywright.language.expression.function;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.language.types.VectorType;
import keywright.storage.Bytes;

/** How alike two vectors of floats are. A higher score is closer; for vectors of unit length it lies from 0 to 1. */
public enum Similarity {
    COSINE,
    EUCLIDEAN,
    DOT_PRODUCT;

    /** The score of two vectors of one dimension. The cosine of a vector of zeros is a {@link Refusal}. */
    public float score(Bytes left, Bytes right) {
        ByteBuffer first = left.buffer();
        ByteBuffer second = right.buffer();
        float product = 0;
        float distance = 0;
        float firstNorm = 0;
        float secondNorm = 0;
        while (first.hasRemaining()) {
            float x = first.getFloat();
            float y = second.getFloat();
            product += x * y;
            distance += (x - y) * (x - y);
            firstNorm += x * x;
            secondNorm += y * y;
        }
        if (this == COSINE && (firstNorm == 0 || secondNorm == 0)) {
            throw new Refusal(ErrorCode.INVALID_VALUE, "A vector of zeros has no direction, and so no cosine.", "");
        }
        return switch (this) {
            case COSINE -> (1 + (float) (product / Math.sqrt(firstNorm * secondNorm))) / 2;
            case EUCLIDEAN -> 1 / (1 + distance);
            case DOT_PRODUCT -> (1 + product) / 2;
        };
    }

    Signature signature(CallSite call) {
        if (call.receiver() != null
                && call.arguments().stream().anyMatch(argument -> argument.preferredType() == null)) {
            throw new Refusal(
                    ErrorCode.AMBIGUOUS_TYPE,
                    "Outside a select list, each vector needs a type hint.",
                    "Write it as (vector<float, 2>) [1, 2].");
        }
        CqlType type = vectorIn(call).orElseThrow(() -> call.needs("two vectors of floats"));
        return Signature.strict(
                List.of(type, type),
                NativeType.FLOAT,
                vectors -> Values.ofFloat(score(vectors.get(0), vectors.get(1))));
    }

    private static Optional<CqlType> vectorIn(CallSite call) {
        for (Argument argument : call.arguments()) {
            if (argument.dimension().orElse(0) > 0) {
                return Optional.of(
                        new VectorType(NativeType.FLOAT, argument.dimension().getAsInt()));
            }
            if (argument.preferredType() instanceof VectorType vector && vector.element() == NativeType.FLOAT) {
                return Optional.of(vector);
            }
        }
        return Optional.empty();
    }
}
