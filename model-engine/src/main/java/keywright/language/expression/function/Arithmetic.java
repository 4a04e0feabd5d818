package keywright.language.expression.function;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import keywright.language.types.CqlType;
import keywright.storage.Bytes;

/** The operator {@code +} for the executor, which adds to a stored value in a conditional UPDATE. */
public final class Arithmetic {
    private Arithmetic() {}

    /** The sum of two numbers, or two texts joined. An empty number counts for nothing. */
    public static Bytes add(CqlType type, Bytes left, Bytes right) {
        Signature plus = Operators.named("+").stream()
                .filter(overload -> overload.parameters().equals(List.of(type, type)))
                .findFirst()
                .orElseThrow();
        Bytes sum = ((Signature.Pure) plus.body()).apply(Arrays.asList(left, right));
        return Objects.requireNonNullElse(sum, left.isEmpty() ? right : left);
    }
}
