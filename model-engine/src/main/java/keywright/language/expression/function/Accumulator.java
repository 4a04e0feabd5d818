package keywright.language.expression.function;

import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** An aggregate at work on one group. */
public interface Accumulator {
    /** Takes the argument's value in one more row. It is not called for null. */
    void add(Bytes value);

    @Nullable
    Bytes result();
}
