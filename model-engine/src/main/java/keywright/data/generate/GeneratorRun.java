package keywright.data.generate;

import static keywright.storage.columns.ValueColumn.UNSET;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import keywright.concurrent.Memo;
import keywright.data.model.Distribution;
import keywright.data.model.Distribution.Clock;
import keywright.data.model.Distribution.Normal;
import keywright.data.model.Distribution.Sequence;
import keywright.data.model.Distribution.Uniform;
import keywright.data.model.Distribution.Weighted;
import keywright.data.model.Distribution.Zipf;
import keywright.data.model.Generator;
import keywright.data.model.Recipe;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.MemoryBudget;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.RejectionInversionZipfSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Runs a generator, a column at a time. Each record draws a number, and each distinct number becomes a value. A column
 * has random streams of its own, seeded by its name, so that editing one recipe leaves the other columns as they were.
 */
public final class GeneratorRun {
    /** Codes, numbers, hash slots and the clock, while a column is made. */
    private static final int WORKING_BYTES = 40;

    private final Generator generator;
    private final Memo<long[]> clock = new Memo<>();

    public GeneratorRun(Generator generator) {
        this.generator = generator;
    }

    public Generator generator() {
        return generator;
    }

    /** A column in any type: which records share a value does not depend on it, as far as it has values enough. */
    public CodedColumn column(Identifier name, CqlType type) {
        Recipe recipe = generator.column(name).orElseThrow();
        requireMemory(recipe.name().toString(), (long) generator.rows() * WORKING_BYTES);
        Draws draws = draws(recipe);
        DrawnValues values = new DrawnValues(
                recipe, type, new MadeUpValues(recipe, seed(name.text()), generator.startMillis()), this::writtenAt);
        requireMemory(
                recipe.name().toString(),
                (long) draws.distinct() * values.of(draws.number(0)).length());
        return CodedColumn.mapped(
                withNulls(draws.codes(), recipe), draws.distinct(), code -> values.of(draws.number(code)));
    }

    /** A column that tells some times, in milliseconds since 1970. */
    CodedColumn clock(Recipe recipe, CqlType type, long[] times) {
        MadeUpValues madeUp = new MadeUpValues(recipe, seed(recipe.name().text()), generator.startMillis());
        DrawnValues values = new DrawnValues(recipe, type, madeUp, record -> times[record]);
        return CodedColumn.mapped(IntStream.range(0, times.length).toArray(), times.length, values::of);
    }

    /** Refuses if not even the working space for one column fits. */
    void requireMemory() {
        requireMemory("their columns", (long) generator.rows() * WORKING_BYTES);
    }

    private void requireMemory(String what, long bytes) {
        MemoryBudget memory = new MemoryBudget();
        if (!memory.allows(0, bytes)) {
            throw new Refusal(
                    ErrorCode.LIMIT_EXCEEDED,
                    Amounts.count(generator.rows(), "record") + " of " + what + " do not fit in the " + memory.heap()
                            + " of memory that Keywright may use.",
                    "Generate fewer, and give the production write rate, from which the rest is projected.");
        }
    }

    private long seed(String stream) {
        return new SplitMix64(generator.seed()).nextLong() ^ (new SplitMix64((long) stream.hashCode()).nextLong() * 31);
    }

    UniformRandomProvider random(String stream) {
        return new SplitMix64(seed(stream));
    }

    private int[] withNulls(int[] codes, Recipe recipe) {
        UniformRandomProvider random = random("nulls of " + recipe.name());
        for (int record = 0; recipe.nullShare() > 0 && record < codes.length; record++) {
            codes[record] = random.nextDouble() < recipe.nullShare() ? UNSET : codes[record];
        }
        return codes;
    }

    private Draws draws(Recipe recipe) {
        Distribution distribution = recipe.distribution();
        UniformRandomProvider random = random("draws of " + recipe.name());
        if (recipe.dependsOn() == null) {
            boolean unique = distribution instanceof Sequence || distribution instanceof Clock;
            return new Draws(generator.rows(), independent(distribution, random), !unique);
        }
        Draws parents = draws(generator.column(recipe.dependsOn()).orElseThrow());
        return new Draws(generator.rows(), dependent(distribution, random, parents), true);
    }

    /** A clock draws the record's own number, by which its time is looked up; a bell curve draws hundredths. */
    private static IntToLongFunction independent(Distribution distribution, UniformRandomProvider random) {
        if (distribution instanceof Sequence sequence) {
            return record -> sequence.first() + record;
        }
        if (distribution instanceof Uniform uniform) {
            return record -> random.nextInt(uniform.distinct());
        }
        if (distribution instanceof Zipf zipf) {
            DiscreteSampler ranks = RejectionInversionZipfSampler.of(random, zipf.distinct(), zipf.exponent());
            return record -> ranks.sample() - 1;
        }
        if (distribution instanceof Normal normal) {
            ContinuousSampler bell = ZigguratSampler.NormalizedGaussian.of(random);
            return record -> Math.round((normal.mean() + normal.deviation() * bell.sample()) * 100);
        }
        if (distribution instanceof Weighted weighted) {
            double[] weights = weighted.values().values().stream()
                    .mapToDouble(Double::doubleValue)
                    .toArray();
            DiscreteSampler places = GuideTableDiscreteSampler.of(random, weights);
            return record -> places.sample();
        }
        return record -> record;
    }

    private static IntToLongFunction dependent(Distribution distribution, UniformRandomProvider random, Draws parents) {
        IntToLongFunction own = independent(distribution, random);
        int[] parent = parents.codes();
        if (distribution instanceof Uniform uniform) {
            return record -> (long) parent[record] * uniform.distinct() + own.applyAsLong(record);
        }
        if (distribution instanceof Zipf zipf) {
            return record -> {
                long rank = own.applyAsLong(record);
                return rank < zipf.names().size() ? rank : (long) parent[record] * zipf.distinct() + rank;
            };
        }
        long[] byParent = new long[parents.distinct()];
        if (distribution instanceof Sequence sequence) {
            return record -> sequence.first() + byParent[parent[record]]++;
        }
        Arrays.fill(byParent, Long.MIN_VALUE);
        return record -> {
            if (byParent[parent[record]] == Long.MIN_VALUE) {
                byParent[parent[record]] = own.applyAsLong(record);
            }
            return byParent[parent[record]];
        };
    }

    private long writtenAt(int record) {
        return clock.get(this::arrivals)[record];
    }

    /** Records arrive at random, as a Poisson process, so that times collide as often as they would in production. */
    private long[] arrivals() {
        double[] elapsed = ZigguratSampler.Exponential.of(random("the clock"))
                .samples(generator.rows() + 1L)
                .toArray();
        for (int gap = 1; gap < elapsed.length; gap++) {
            elapsed[gap] += elapsed[gap - 1];
        }
        double scale = generator.span().millis() / elapsed[generator.rows()];
        long start = generator.startMillis();
        long[] times = new long[generator.rows()];
        Arrays.setAll(times, record -> start + (long) (elapsed[record] * scale));
        return times;
    }
}
