package keywright.design.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import keywright.design.diagram.figure.Box;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoxGridTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 50, 5_000})
    void itFindsEachBoxThatIntersectsOnceWithinItsAreaAndBeyond(int cells) {
        BoxGrid grid = new BoxGrid(new Box(-100, 50, 600, 400), cells);
        List<Box> boxes = Stream.generate(this::anyBox).limit(60).toList();
        boxes.forEach(grid::add);

        Stream.generate(this::anyBox)
                .limit(200)
                .forEach(sought -> assertThat(grid.meeting(sought))
                        .containsExactlyInAnyOrderElementsOf(
                                boxes.stream().filter(sought::intersects).toList()));
    }

    /** Some are lines, with no width or no height. */
    private Box anyBox() {
        return new Box(
                random.nextInt(-300, 700), random.nextInt(-200, 700), 100 * random.nextInt(5), 70 * random.nextInt(5));
    }
}
