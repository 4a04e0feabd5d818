package keywright.app.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import keywright.app.window.WindowTest;
import keywright.design.examples.Example;
import org.junit.jupiter.api.Test;

class CapacityViewTest extends WindowTest {
    private static final String VIEW = "#capacity";

    @Test
    void aWhatIfIsTriedAndTakenBackAndTheReviewIsExported() {
        open(Example.CHAT_SERVICE.project());
        push(KeyCode.F8);
        awaitText(VIEW, "You need");

        Node traffic = read(() ->
                lookup(node -> "the traffic to try".equals(node.getUserData())).query());
        clickOn(traffic);
        enter("10");
        push(KeyCode.ENTER);
        awaitText(VIEW, "That would need");

        clickOn(text(VIEW, "Back to today"));
        awaitText(VIEW, "You need");

        Path review = folder.resolve("review.html");
        willChoose(review);
        clickOn(text(VIEW, "Export the review…"));
        await("the review", () -> Files.exists(review));
        awaitIdle();
        assertThat(review).content().contains("Nodes for the disk");
    }
}
