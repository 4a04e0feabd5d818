package keywright.data.generate;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import keywright.data.model.Recipe;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlDuration;
import keywright.language.types.CqlType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TimeUuids;
import keywright.language.types.Values;
import keywright.language.types.VectorType;
import keywright.storage.Bytes;
import org.apache.commons.rng.core.source64.SplitMix64;

/** Makes a value of any type from a number. Different numbers give different values while the type has enough. */
final class MadeUpValues {
    private static final int USUAL_LENGTH = 3;
    private static final int USUAL_BLOB = 64;
    private static final long SECONDS_PER_DAY = 86_400;
    private static final long VARIANT_MASK = 3L << 62;
    private static final long VARIANT = 2L << 62;
    private static final long VERSION_MASK = 0xf000;
    private static final long RANDOM_VERSION = 0x4000;
    private static final int PRIVATE_NETWORK = 10 << 24;
    private static final List<String> WORDS = List.of("""
            account after allowed batch before changed checked client closed copy created daily from group item \
            limit member new note opened order owner pending plan policy queue read region report request role \
            saved sent session signed storage the to updated value was with zone""".split(" "));

    private final Recipe recipe;
    private final long seed;
    private final long startMillis;
    private final String label;

    MadeUpValues(Recipe recipe, long seed, long startMillis) {
        this.recipe = recipe;
        this.seed = seed;
        this.startMillis = startMillis;
        label = recipe.name().text().replaceFirst("(?<=.)_(id|name|key)$", "").replaceAll("[^\\x21-\\x7e]", "x");
    }

    Bytes of(long number, CqlType type) {
        return value(number, type, requireNonNullElse(recipe.length(), USUAL_LENGTH));
    }

    /** Unique to the number, at a given time. */
    Bytes timeuuid(long millis, long number) {
        long node = (random(number).nextLong() & ~VARIANT_MASK) | VARIANT;
        return TimeUuids.of(millis, Math.floorMod(number, TimeUuids.TICKS_PER_MILLI), node);
    }

    private SplitMix64 random(long number) {
        return new SplitMix64(new SplitMix64(seed + number).nextLong());
    }

    private Bytes value(long number, CqlType type, int length) {
        if (type instanceof NativeType scalar) {
            return scalar(number, scalar);
        }
        if (type instanceof VectorType vector) {
            return vector(number, vector);
        }
        List<CqlType> inner = type.innerTypes();
        if (!type.isCollection()) {
            return CompositeValues.tuple(
                    inner.stream().map(part -> value(number, part, 1)).toList());
        }
        int count = 1 + random(number).nextInt(2 * length - 1);
        List<Bytes> elements = run(number, count, inner.get(0));
        if (type instanceof MapType map) {
            List<Bytes> values = run(number, count, map.value());
            return CompositeValues.map(
                    map.key(),
                    IntStream.range(0, count)
                            .mapToObj(place -> Map.entry(elements.get(place), values.get(place)))
                            .toList());
        }
        return type instanceof SetType set
                ? CompositeValues.set(set.element(), elements)
                : CompositeValues.list(elements);
    }

    private List<Bytes> run(long first, int count, CqlType type) {
        return IntStream.range(0, count)
                .mapToObj(place -> value(first + place, type, 1))
                .toList();
    }

    private Bytes vector(long number, VectorType type) {
        if (type.element() != NativeType.FLOAT) {
            return CompositeValues.vector(type, run(number, type.dimension(), type.element()));
        }
        SplitMix64 random = random(number);
        List<Bytes> coordinates = new ArrayList<>();
        while (coordinates.size() < type.dimension()) {
            coordinates.add(Values.ofFloat(random.nextFloat(-1, 1)));
        }
        return CompositeValues.vector(type, coordinates);
    }

    private Bytes scalar(long number, NativeType type) {
        return switch (type) {
            case TEXT, ASCII -> Bytes.utf8(recipe.size() == null ? label + "-" + number : prose(number, recipe.size()));
            case BLOB -> blob(number, requireNonNullElse(recipe.size(), USUAL_BLOB));
            case BOOLEAN -> Values.ofBoolean(number % 2 != 0);
            case TINYINT -> Values.ofWidth(Byte.BYTES, number);
            case SMALLINT -> Values.ofWidth(Short.BYTES, number);
            case INT -> Values.ofInt((int) number);
            case BIGINT, COUNTER -> Values.ofLong(number);
            case VARINT -> Values.ofVarint(BigInteger.valueOf(number));
            case FLOAT -> Values.ofFloat((float) number);
            case DOUBLE -> Values.ofDouble((double) number);
            case DECIMAL -> Values.ofDecimal(BigDecimal.valueOf(number));
            case DATE -> Values.ofEpochDay(startMillis / Values.MILLIS_PER_DAY + number);
            case TIME -> Values.ofLong(TimeUnit.SECONDS.toNanos(Math.floorMod(number, SECONDS_PER_DAY)));
            case TIMESTAMP -> Values.ofLong(startMillis + number * 1000);
            case DURATION -> new CqlDuration(0, 0, TimeUnit.SECONDS.toNanos(number)).toBytes();
            case INET -> Values.ofInt(PRIVATE_NETWORK + 1 + (int) number);
            case TIMEUUID -> timeuuid(startMillis + number, number);
            case UUID -> uuid(random(number));
        };
    }

    private static Bytes uuid(SplitMix64 random) {
        long high = (random.nextLong() & ~VERSION_MASK) | RANDOM_VERSION;
        return Values.ofUuid(new UUID(high, (random.nextLong() & ~VARIANT_MASK) | VARIANT));
    }

    private Bytes blob(long number, int size) {
        SplitMix64 random = random(number);
        byte[] bytes = new byte[around(size, random)];
        random.nextBytes(bytes);
        return Bytes.wrap(bytes);
    }

    /** Words, and then the number in base 36, which keeps texts apart however short they are. */
    private String prose(long number, int size) {
        SplitMix64 random = random(number);
        String mark = Long.toString(number, Character.MAX_RADIX);
        int length = around(size, random) - mark.length() - 1;
        if (length < 0) {
            return mark;
        }
        StringBuilder words = new StringBuilder();
        while (words.length() < length) {
            words.append(WORDS.get(random.nextInt(WORDS.size()))).append(' ');
        }
        words.setLength(length);
        return words.append('#').append(mark).toString();
    }

    /** From half of an average to one and a half times it. */
    private static int around(int average, SplitMix64 random) {
        return average - average / 2 + random.nextInt(2 * (average / 2) + 1);
    }
}
