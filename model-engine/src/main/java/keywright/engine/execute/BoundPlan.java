package keywright.engine.execute;

import org.jspecify.annotations.Nullable;
import keywright.language.expression.Marker;
import java.util.Map;
import keywright.storage.Bytes;

/**
 * A statement with the values of one run.
 *
 * @param values by {@link Marker#index}. A marker that is left out is unset.
 */
public record BoundPlan(PreparedPlan prepared, Map<Integer, @Nullable Bytes> values) {}
