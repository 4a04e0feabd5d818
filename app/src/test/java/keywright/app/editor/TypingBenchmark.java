package keywright.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import keywright.app.window.FrameTimer;
import keywright.app.window.WindowTest;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/**
 * Types in the middle of a script of 5,000 lines, and prints the processor time that the JavaFX thread spends from one
 * frame to the next, which bounds how long a keystroke holds it. Run it with {@code -Dtest=TypingBenchmark}.
 */
class TypingBenchmark extends WindowTest {
    private static final int LINES = 5_000;
    private static final String TYPED = "SELECT note FROM orders WHERE customer = 'ann' AND id > 3;\n";

    @Test
    void typingInALongScript() {
        open(Fixtures.SHOP);
        script((Fixtures.ORDERS + "SELECT * FROM orders WHERE note = 'x' ALLOW FILTERING;\n").repeat(LINES / 4));
        CodeArea area = scriptArea();
        interact(() -> {
            area.moveTo(LINES / 2, 0);
            area.requestFollowCaret();
        });
        awaitIdle();

        for (String round : List.of("first", "second", "third")) {
            System.out.println(round + " statement: " + FrameTimer.during(this, this::typeAStatement));
        }
        assertThat(scriptText()).contains(TYPED.repeat(3));
    }

    private void typeAStatement() {
        write(TYPED, 100);
        awaitIdle();
    }
}
