package keywright.language.expression;

import java.util.Map;
import keywright.language.expression.function.FunctionContext;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * What one run of a statement is given.
 *
 * @param values by {@link Marker#index}. A marker that is left out is unset, which is not the same as null.
 */
public record Bindings(Map<Integer, @Nullable Bytes> values, FunctionContext moment) {}
