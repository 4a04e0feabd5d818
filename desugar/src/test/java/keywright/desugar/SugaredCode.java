package keywright.desugar;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Lambdas and records of every kind. It gives what they compute, to be compared before and after they are rewritten. */
@SuppressWarnings("UnnecessaryLambda")
public final class SugaredCode implements Supplier<List<Object>> {
    private final String secret = "private";

    private record Empty() {}

    private record Primitives(boolean z, char c, byte b, short s, int i, long j, float f, double d) {}

    private record Pair<T>(T first, String second) {}

    private interface Named {
        /** Set while the class of that very lambda is being initialized. */
        Named FIRST = world();

        String name();

        default Supplier<String> greeting() {
            return () -> "Hello, " + name();
        }

        static int twice(int number) {
            return 2 * number;
        }
    }

    private final class Inner {
        Supplier<String> nested(long wide) {
            Function<Double, Supplier<String>> curried = other -> () -> hidden() + wide + other;
            return curried.apply(0.5);
        }
    }

    private String hidden() {
        return secret;
    }

    @Override
    public List<Object> get() {
        return List.of(lambdas(), references(), conversions(), failures(), records());
    }

    private static Supplier<String> constant() {
        return () -> "constant";
    }

    private static Named world() {
        return () -> "world";
    }

    private List<Object> lambdas() {
        Named named = world();
        Supplier<String> serializable = (Supplier<String> & Serializable) () -> secret;
        return List.of(
                constant().get(),
                constant().equals(constant()),
                named.greeting().get(),
                Named.FIRST.name(),
                new Inner().nested(1L << 40).get(),
                serializable.get());
    }

    private List<Object> references() {
        Supplier<String> bound = this::hidden;
        Function<Named, String> unbound = Named::name;
        BiFunction<Integer, String, Pair<Integer>> constructor = Pair::new;
        IntFunction<long[]> arrays = long[]::new;
        BiFunction<String, String, List<String>> varargs = Arrays::asList;
        List<String> added = new ArrayList<>();
        Consumer<String> resultDropped = added::add;
        resultDropped.accept("added");
        return List.of(
                bound.get(),
                unbound.apply(() -> "name"),
                constructor.apply(1, "one").toString(),
                arrays.apply(3).length,
                varargs.apply("a", "b"),
                added);
    }

    private static List<Object> conversions() {
        Function<Integer, Object> boxed = Named::twice;
        IntToDoubleFunction widened = Named::twice;
        Function<Character, String> unboxedAndWidened = Long::toString;
        ToLongFunction<String> resultUnboxed = Integer::valueOf;
        ToIntFunction<Character> character = Character::valueOf;
        LongSupplier generic = Optional.of(7)::get;
        IntSupplier genericCharacter = Optional.of('x')::get;
        DoubleSupplier genericFloat = Optional.of(0.1f)::get;
        return List.of(
                boxed.apply(2),
                widened.applyAsDouble(3),
                unboxedAndWidened.apply('a'),
                resultUnboxed.applyAsLong("-5"),
                character.applyAsInt('b'),
                generic.getAsLong(),
                outcome(genericCharacter::getAsInt),
                genericFloat.getAsDouble());
    }

    @SuppressWarnings("unchecked") // A wrong argument must still fail as a cast does.
    private static List<Object> failures() {
        Function<String, Integer> length = String::length;
        Function<Object, Integer> polluted = (Function<Object, Integer>) (Object) length;
        Function<Integer, Integer> unboxing = Named::twice;
        return List.of(outcome(() -> polluted.apply(1)), outcome(() -> unboxing.apply(null)));
    }

    private static Object outcome(Supplier<Object> work) {
        try {
            return work.get();
        } catch (RuntimeException failure) {
            return failure.getClass().getName();
        }
    }

    /** Each record's hash code, and whether it equals each of some that were made apart from it. */
    private static List<Object> records() {
        return samples()
                .<Object>map(one -> List.of(
                        one.hashCode(),
                        Stream.concat(samples(), Stream.of(one, null, "text"))
                                .map(one::equals)
                                .toList()))
                .toList();
    }

    private static Stream<Object> samples() {
        return Stream.of(
                new Empty(),
                new Primitives(true, 'c', (byte) -1, (short) -2, 3, 1L << 40, Float.NaN, 0.0),
                new Primitives(true, 'c', (byte) -1, (short) -2, 3, 1L << 40, Float.NaN, -0.0),
                new Primitives(false, 'c', (byte) -1, (short) -2, 3, 1L << 40, Float.NaN, 0.0),
                new Primitives(true, 'c', (byte) -1, (short) -2, 3, 1L << 41, Float.NaN, 0.0),
                new Pair<>(List.of(1), "one"),
                new Pair<>(List.of(1), null),
                new Pair<>(new Empty(), "one"));
    }
}
