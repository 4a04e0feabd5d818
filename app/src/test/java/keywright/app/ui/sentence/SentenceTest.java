package keywright.app.ui.sentence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SentenceTest {
    @Test
    void aUsersNameStaysTextEvenIfItLooksLikeAPlaceholder() {
        Blank kept = Blank.typed("the time kept", "", text -> {}).prompting("for ever");

        assertThat(Sentence.of("Each {} is kept {}.", "a{}b", kept)).hasToString("Each a{}b is kept [for ever].");
    }

    @Test
    void aChoiceHandsOverTheOptionThatItsWordsStandFor() {
        List<Integer> picked = new ArrayList<>();

        Blank.chosen("the racks", 1, List.of(1, 3), racks -> racks + " racks", picked::add)
                .enter("3 racks");

        assertThat(picked).containsExactly(3);
    }
}
