package keywright.conformance.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** All the choices of one episode. */
final class Choices {
    private final SplittableRandom random;
    private boolean careless;

    Choices(long seed) {
        random = new SplittableRandom(seed);
    }

    /** While careless, {@link #slips} is sometimes true. */
    void setCareless(boolean careless) {
        this.careless = careless;
    }

    /** Whether to ignore the rule at hand. */
    boolean slips() {
        return careless && percent(6);
    }

    boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    String oneOf(String... choices) {
        return pick(List.of(choices));
    }

    /** The text, or else nothing. */
    String maybe(int chance, String text) {
        return percent(chance) ? text : "";
    }

    <T> List<T> several(int least, int most, Supplier<T> each) {
        return Stream.generate(each).limit(between(least, most)).toList();
    }

    /** Different ones of the choices, in any order: all of them, if there are too few. */
    <T> List<T> someOf(List<T> choices, int least, int most) {
        List<T> left = new ArrayList<>(choices);
        List<T> chosen = new ArrayList<>();
        for (int count = between(least, most); count > 0 && !left.isEmpty(); count--) {
            chosen.add(left.remove(below(left.size())));
        }
        return chosen;
    }
}
