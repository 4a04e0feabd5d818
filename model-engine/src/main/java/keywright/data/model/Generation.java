package keywright.data.model;

import java.util.List;
import keywright.data.parsing.TimeSpan;

/**
 * How many rows are made up for an entity that has no sample, so that queries have something to run on.
 *
 * @param start the day on which the first is written, as {@code 2025-01-31}
 * @param span the time from the first to the last
 * @param complete whether production has just so many
 */
public record Generation(long seed, int rows, String start, TimeSpan span, boolean complete) {
    public static Generation of(Generator generator) {
        return new Generation(generator.seed(), generator.rows(), generator.start(), generator.span(), false);
    }

    public Generation withComplete(boolean whole) {
        return new Generation(seed, rows, start, span, whole);
    }

    public Generator with(List<Recipe> recipes) {
        return new Generator(seed, rows, start, span, recipes);
    }
}
