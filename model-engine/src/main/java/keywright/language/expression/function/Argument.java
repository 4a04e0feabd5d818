package keywright.language.expression.function;

import java.util.OptionalInt;
import keywright.language.types.CqlType;
import org.jspecify.annotations.Nullable;

/** What a call can know of an argument before an overload is chosen. A literal or a marker suits many types. */
public interface Argument {
    Assignability fit(CqlType receiver);

    /** Its default type, used when the function accepts any type; null if it has none. */
    @Nullable
    CqlType preferredType();

    default boolean isMarker() {
        return false;
    }

    /** How many elements it has, if it is a selector in square brackets and so may be a vector. */
    default OptionalInt dimension() {
        return OptionalInt.empty();
    }
}
