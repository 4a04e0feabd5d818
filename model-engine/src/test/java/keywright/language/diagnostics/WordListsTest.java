package keywright.language.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WordListsTest {
    @Test
    void onlyTheLastWordFollowsAConjunction() {
        assertThat(WordLists.all(List.of())).isEmpty();
        assertThat(WordLists.all(List.of("a"))).isEqualTo("a");
        assertThat(WordLists.all(List.of("a", "b"))).isEqualTo("a and b");
        assertThat(WordLists.any(List.of("a", "b", "c"))).isEqualTo("a, b or c");
    }
}
