package keywright.engine.plan;

import keywright.language.expression.GroupKey;
import org.jspecify.annotations.Nullable;

/**
 * GROUP BY: the rows of a partition that agree on the first clustering columns give one row of the result.
 *
 * @param clusteringColumns how many of them; 0 when each partition is a group
 * @param function what stands for the last of them, if that is a function such as {@code floor}
 */
public record Grouping(int clusteringColumns, @Nullable GroupKey function) {}
