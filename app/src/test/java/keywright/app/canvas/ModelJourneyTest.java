package keywright.app.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import org.junit.jupiter.api.Test;

/** From an empty window to a mended table, as a new user goes. */
class ModelJourneyTest extends CanvasDriver {
    @Test
    void aChatServiceIsDescribedAndItsOversizedPartitionIsFoundAndFixed() {
        open(Project.EMPTY);
        command("Go to Model");
        addEntity("channel", 60);
        fill("the count of channel", "200k");
        addEntity("message", 300);
        fill("the rate of message", "3,000/s");
        clickOn(blank("the column that says when")).clickOn(text(".context-menu", "message_id"));
        fill("a new attribute", "body");

        carry(onShow("message"), onShow("channel"));
        awaitText(".carried", "Each message belongs to one channel");
        letGo();
        clickOn(text(".diagram", "busiest channel"));
        name("2 in 100");
        awaitText("#entity", "is not a number");
        push(KeyCode.ESCAPE);
        name("2%");
        awaitText(".diagram", "takes 2%");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(textIn(".diagram")).doesNotContain("takes 2%");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        fill("the horizon", "2 years");
        awaitText("#entity", "That makes 189B after 2 years.");

        dragAndDrop(onShow("message"), point("#show-tables").query());
        awaitDialog();
        clickOn(text(".options", "messages_by_channel, to read by channel_id"));
        answer("Make it");
        awaitText("#findings", "3.78B rows");
        awaitText("#findings", "Bucket by");
        Node fix = read(() -> lookup("#findings .button")
                .match(button -> ((Labeled) button).getText().startsWith("Bucket by"))
                .query());
        clickOn(fix);
        awaitText("#findings", "No findings");
        assertThat(table("messages_by_channel").partitionKey()).hasSizeGreaterThan(1);

        clickOn(text(".status-bar", "1 assumption"));
        awaitText("#questions", "How long is message.body?");
        clickOn("#questions .blank");
        name("80");
        awaitText("#questions", "No forecast hangs on an assumption.");
    }

    @Test
    void theKeysAloneAddRelateAndMeasureAnEntity() throws IOException {
        open(Project.EMPTY);
        push(KeyCode.F5);
        for (String entity : List.of("shop", "sale")) {
            push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.T);
            name(entity);
        }
        push(KeyCode.SHORTCUT, KeyCode.R);
        awaitDialog();
        await("the list to have the focus", () -> lookup(".options").query().isFocused());
        push(KeyCode.ESCAPE);
        targetWindow(stage());
        await(
                "Escape to close the dialog",
                () -> lookup(".dialog-pane").tryQuery().isEmpty());
        push(KeyCode.SHORTCUT, KeyCode.R);
        awaitDialog();
        push(KeyCode.ENTER);
        targetWindow(stage());
        awaitText("#entity", "FOR EACH SHOP");

        willChoose(Files.writeString(folder.resolve("other.csv"), "n,total\n1,5\n"));
        command("Measure the entity");
        awaitText(".sample", "sale_id");
        answer("Cancel");
        willChoose(Files.writeString(folder.resolve("sales.csv"), "sale_id,shop_id\n1,north\n2,north\n3,south\n"));
        command("Measure the entity");
        awaitText("#entity", "sales.csv holds");

        command("Delete");
        assertThat(project().entities()).map(Entity::name).containsExactly("shop");
    }

    private void addEntity(String entity, int top) {
        Point2D place = read(() -> lookup(".diagram")
                .match(canvas -> "Model canvas".equals(canvas.getAccessibleRoleDescription()))
                .query()
                .localToScreen(200, top));
        dragAndDrop(point(text(".palette", "Entity")).query(), place);
        name(entity);
    }

    private Point2D onShow(String title) {
        return point(text(".diagram", title)).query();
    }

    private Node blank(String name) {
        return node(() -> lookup(".blank")
                .match(blank -> String.valueOf(blank.getUserData()).startsWith(name)));
    }

    private void fill(String blank, String text) {
        clickOn(blank(blank));
        name(text);
    }
}
