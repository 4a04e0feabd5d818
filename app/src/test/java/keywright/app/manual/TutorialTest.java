package keywright.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javax.imageio.ImageIO;
import keywright.app.ui.Item;
import keywright.app.window.WindowTest;
import keywright.design.project.Project;
import org.junit.jupiter.api.Test;

/**
 * Follows the tutorial in the window, with the page's own CQL, and looks for each phrase that the page has in bold. With
 * {@code -Dpictures=FOLDER} it also takes the page's pictures.
 */
class TutorialTest extends WindowTest {
    private static final String PICTURES = System.getProperty("pictures");

    private final Page tutorial = Page.read("docs/tutorial.md");
    private final StringBuilder seen = new StringBuilder();

    @Test
    void theWindowShowsWhatTheTutorialSays() throws IOException {
        startWithEditor(false);
        launch(null);
        clickOn(text(".start-screen", "Cloud audit log"));
        awaitText("#skew", "busiest tenant");

        readTheKeys(tutorial.section("1."));
        seeTheSkew(tutorial.section("2."));
        countWhatAQueryReads(tutorial.section("3."));
        tryAnotherKey(tutorial.section("4."));
        leaveTombstones(tutorial.section("5."));
        mendTheTable(tutorial.section("6."));
    }

    private void readTheKeys(Page step) throws IOException {
        command("Go to Model");
        interact(() -> workbench().select(new Item.OfEntity("event")));
        look(".window", "model");
        command("Go to Tables");
        look(".designer", "keys");
        confirm(step);
    }

    private void seeTheSkew(Page step) throws IOException {
        clickOn(text("#navigator", "events_by_tenant"));
        look(".inspector", "skew");
        clickOn(text(".inspector", "Growth"));
        look(".inspector");
        clickOn(text(".inspector", "Skew"));
        confirm(step);
    }

    private void countWhatAQueryReads(Page step) throws IOException {
        push(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        runAndOpenCost(step);
        look(".results", "cost");
        confirm(step);
    }

    private void tryAnotherKey(Page step) throws IOException {
        Project before = project();
        Point2D column = onTheLeftCard("user");
        Point2D key = onTheLeftCard("PARTITION KEY").add(60, 30);
        moveTo(column).press(MouseButton.PRIMARY).moveTo(key);
        awaitText(".canvas-note", "Busiest node");
        look(".window", "window");
        push(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(project()).isEqualTo(before);

        runAndOpenCost(step);
        look(".results");
        confirm(step);
    }

    private void leaveTombstones(Page step) throws IOException {
        runAndOpenCost(step);
        look(".results", "tombstones");
        command("Move the clock forward");
        awaitDialog();
        push(KeyCode.SHORTCUT, KeyCode.A);
        enter("11d");
        answer("Move");
        look(".results");
        confirm(step);
    }

    private void mendTheTable(Page step) throws IOException {
        clickOn(text("#navigator", "events_by_tenant"));
        await("a fix", () -> lookup("#findings .fix .button").tryQuery().isPresent());
        look("#findings", "fix");
        awaitText(".diagram", " GB");
        clickOn("#findings .fix .button");
        awaitNoText(".diagram", " GB");
        command("Zoom to fit");
        look(".designer", "mended");

        assertThat(textIn(".designer")).contains("shard(");
        assertThat(textIn("#findings")).doesNotContain("Hot partition", "overwritten");

        awaitText("#findings", "Keep this key");
        look("#findings");
        confirm(step);
        interact(() -> lookup("#findings .fix .button")
                .match(button -> ((Button) button).getText().startsWith("Keep this key"))
                .queryButton()
                .fire());
        await("the waiver", () -> !project().waivers().isEmpty());
        awaitIdle();
        assertThat(textIn("#findings")).doesNotContain("Keep this key");
    }

    private Point2D onTheLeftCard(String words) {
        return read(() ->
                lookup(".diagram")
                        .lookup((Node node) ->
                                node instanceof Text text && text.getText().equals(words))
                        .queryAll()
                        .stream()
                        .map(node -> point(node).query())
                        .min(Comparator.comparingDouble(Point2D::getX))
                        .orElseThrow());
    }

    private void runAndOpenCost(Page step) {
        run(step.blocks("sql").get(0).strip());
        clickOn(text(".results", "Cost"));
    }

    private void confirm(Page step) {
        assertThat(seen.toString().replaceAll("\\s+", " ")).contains(step.boldPhrases());
        seen.setLength(0);
    }

    private void look(String selector) {
        awaitIdle();
        seen.append(textIn(selector));
    }

    private void look(String selector, String picture) throws IOException {
        look(selector);
        if (PICTURES != null) {
            Path file = Path.of(PICTURES, picture + ".png");
            ImageIO.write(read(() -> photograph(selector)), "png", file.toFile());
        }
    }

    private BufferedImage photograph(String selector) {
        Image window = stage().getScene().snapshot(null);
        Node node = lookup(selector).query();
        Bounds part = node.localToScene(node.getLayoutBounds());
        int width = (int) part.getWidth();
        int height = (int) part.getHeight();
        int[] pixels = new int[width * height];
        window.getPixelReader()
                .getPixels(
                        (int) part.getMinX(),
                        (int) part.getMinY(),
                        width,
                        height,
                        PixelFormat.getIntArgbInstance(),
                        pixels,
                        0,
                        width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        return picture;
    }
}
