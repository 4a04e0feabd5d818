package keywright.engine.execute;

import java.util.Map;
import keywright.language.expression.Marker;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A statement with the values of one run.
 *
 * @param values by {@link Marker#index}. A marker that is left out is unset.
 */
public record BoundPlan(PreparedPlan prepared, Map<Integer, @Nullable Bytes> values) {}
