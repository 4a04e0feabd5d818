package keywright.language.types;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import keywright.storage.Bytes;
import org.jspecify.annotations.Nullable;

/** Seeded types and values, drawn so that edge cases and near-equal values are common. */
public final class RandomValues {
    private static final List<String> WORDS = List.of("", "a", "ab", "a\0", "\0", "'", "\"", "\\", "\n", "null", "A b");
    private static final List<Double> EDGES = List.of(0.0, -0.0, 1.0, -1.0, Double.MIN_VALUE, 1e-40, 3e38);

    private final SplittableRandom random;

    public RandomValues(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Any type but counter, frozen. Durations stay out of sets and keys, as they must in a table. */
    public CqlType type() {
        return type(2, false);
    }

    private CqlType type(int depth, boolean ordered) {
        return switch (depth == 0 ? -1 : random.nextInt(12)) {
            case 0 -> new ListType(type(depth - 1, ordered), true);
            case 1 -> new SetType(type(depth - 1, true), true);
            case 2 -> new MapType(type(depth - 1, true), type(depth - 1, ordered), true);
            case 3 -> new TupleType(List.of(type(depth - 1, ordered), type(depth - 1, ordered)));
            case 4 -> new VectorType(type(depth - 1, ordered), 2);
            case 5 ->
                new UserType(
                        new Identifier("thing"),
                        List.of(field("a", depth, ordered), field("B b", depth, ordered)),
                        true);
            default ->
                pick(Stream.of(NativeType.values())
                        .filter(type -> type != NativeType.COUNTER && !(ordered && type == NativeType.DURATION))
                        .toList());
        };
    }

    private UserType.Field field(String name, int depth, boolean ordered) {
        return new UserType.Field(new Identifier(name), type(depth - 1, ordered));
    }

    public Bytes value(CqlType type) {
        if (type instanceof NativeType scalar) {
            return scalar(scalar);
        }
        if (type instanceof ListType list) {
            return CompositeValues.list(values(list.element(), random.nextInt(3)));
        }
        if (type instanceof SetType set) {
            return CompositeValues.set(set.element(), values(set.element(), random.nextInt(3)));
        }
        if (type instanceof MapType map) {
            return CompositeValues.map(
                    map.key(),
                    values(map.key(), random.nextInt(3)).stream()
                            .map(key -> Map.entry(key, value(map.value())))
                            .toList());
        }
        if (type instanceof VectorType vector) {
            return CompositeValues.vector(vector, values(vector.element(), vector.dimension()));
        }
        List<@Nullable Bytes> components = new ArrayList<>();
        type.innerTypes().forEach(inner -> components.add(random.nextInt(4) == 0 ? null : value(inner)));
        return CompositeValues.tuple(components);
    }

    private List<Bytes> values(CqlType type, int count) {
        return Stream.generate(() -> value(type)).limit(count).toList();
    }

    private Bytes scalar(NativeType type) {
        return switch (type) {
            case ASCII -> Bytes.utf8(pick(WORDS) + pick(WORDS));
            case TEXT -> Bytes.utf8(pick(WORDS) + pick(List.of("", "é", "😀", "ﬁ")));
            case BLOB -> bytes(random.nextInt(4));
            case BOOLEAN -> Values.ofBoolean(random.nextBoolean());
            case TINYINT -> bytes(1);
            case SMALLINT -> bytes(2);
            case INT, DATE -> bytes(4);
            case BIGINT, COUNTER -> bytes(8);
            case TIMESTAMP -> Values.ofLong(random.nextLong(-62_135_596_800_000L, 253_402_300_800_000L));
            case TIME -> Values.ofLong(random.nextLong(TimeUnit.DAYS.toNanos(1)));
            case FLOAT -> Values.ofFloat((float) fraction());
            case DOUBLE -> Values.ofDouble(fraction());
            case VARINT -> Values.ofVarint(Values.toVarint(bytes(1 + random.nextInt(10))));
            case DECIMAL ->
                Values.ofDecimal(BigDecimal.valueOf(
                        random.nextInt(-12, 13) * pick(List.of(1L, 10L, 100L)), random.nextInt(-2, 3)));
            case DURATION ->
                new CqlDuration(
                                random.nextInt(30),
                                random.nextInt(300),
                                1 + (random.nextLong() >>> random.nextInt(2, 64)))
                        .toBytes();
            case INET ->
                random.nextBoolean() ? bytes(4) : Values.ofUuid(new UUID(random.nextLong(), random.nextLong()));
            case UUID -> random.nextBoolean() ? bytes(16) : scalar(NativeType.TIMEUUID);
            case TIMEUUID ->
                TimeUuids.of(random.nextInt(-2, 2) * 1_000_000_000L, random.nextInt(2), Values.toLong(bytes(8)));
        };
    }

    private double fraction() {
        return random.nextBoolean() ? pick(EDGES) : Math.scalb(random.nextDouble(-1, 1), random.nextInt(-40, 40));
    }

    public Bytes bytes(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (int) pick(List.of(0, 0, 1, 0x7f, 0x80, 0xff, random.nextInt()));
        }
        return Bytes.wrap(bytes);
    }

    /** The text with a few characters dropped, repeated or replaced. */
    public String damage(String text) {
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int at = random.nextInt(damaged.length() + 1);
            String junk = pick(List.of(
                    "", "-", "+", ".", ":", "e", "0", "99999999999", " ", "T", "P", "\"", "[", "}", "é", "null"));
            damaged.replace(at, at + random.nextInt(3), junk);
        }
        return damaged.toString();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
