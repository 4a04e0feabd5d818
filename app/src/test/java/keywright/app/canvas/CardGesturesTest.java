package keywright.app.canvas;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import keywright.design.edits.TableDesign;
import keywright.design.project.CanvasElement;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.Test;

class CardGesturesTest extends CanvasDriver {
    @Test
    void aQueryThatIsDroppedBesideTheTablesGetsOneThere() {
        open(SHOP);
        dragAndDrop(inPalette("Query"), onCanvas(25, 25));
        awaitDialog();
        clickOn(text(".equalities", "total"));
        answer("Find its table");

        await("its table", () -> tableNames().contains("shop.orders_by_total"));
        assertThat(project()
                        .layout()
                        .positionOf(new CanvasElement.OfTable(
                                table("orders_by_total").id())))
                .isPresent();
    }

    @Test
    void aModelIsBuiltFromThePalette() {
        open(Project.EMPTY);
        dragAndDrop(inPalette("Keyspace"), onCanvas(200, 60));
        name("blog");
        dragAndDrop(inPalette("Table"), at("Drop a table here"));
        name("posts");
        awaitText(".diagram", "Needs a partition key");
        dragAndDrop(inPalette("uuid"), at("Drop what a query looks up"));
        name("id");
        assertThat(textIn(".diagram")).doesNotContain("Needs a partition key");

        dragAndDrop(inPalette("Type"), at("posts").add(340, 0));
        name("link");
        dragAndDrop(inPalette("int"), at("link"));
        jumpTo(inPalette("Starting shapes")).clickOn();
        jumpTo(inPalette("Counters")).clickOn();
        name("likes");

        assertThat(tableNames()).containsExactly("blog.posts", "blog.likes");
        assertThat(zones("posts")).isEqualTo("[id] [] []");
        assertThat(project().schema().keyspaces().get(0).types().get(0).fields())
                .hasSize(2);
    }

    @Test
    void aCardSnapsIntoLineAndMovesToTheKeyspaceThatItIsDroppedIn() {
        open(SHOP + "CREATE KEYSPACE old WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};");
        Point2D stock = at("stock");
        carry(stock, stock.add(40, 3));
        assertThat(lookup(".guide").queryAll()).isNotEmpty();
        letGo();
        assertThat(at("stock").getX()).isGreaterThan(stock.getX() + 30);
        assertThat(at("stock").getY()).isEqualTo(stock.getY());

        command("Zoom to fit");
        dragAndDrop(at("stock"), at("Drop a table here"));
        assertThat(tableNames()).containsExactly("shop.orders", "old.stock");
    }

    @Test
    void severalCardsAreSelectedCopiedPastedAndDeletedTogether() {
        open(SHOP);
        Point2D corner = at("amount");
        press(KeyCode.SHIFT);
        dragAndDrop(onCanvas(20, 20), corner);
        release(KeyCode.SHIFT);
        assertThat(selected()).hasSize(2);

        push(KeyCode.SHORTCUT, KeyCode.C).push(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(read(() -> Clipboard.getSystemClipboard().getString())).contains("CREATE TABLE shop.stock");
        assertThat(tableNames()).endsWith("shop.orders_1", "shop.stock_1");
        push(KeyCode.DELETE);
        assertThat(tableNames()).containsExactly("shop.orders", "shop.stock");

        command("Zoom to fit");
        jumpTo(at("stock")).rightClickOn();
        // The headless platform does not make a right click into a request for a menu, as desktops do.
        interact(() -> lookup(".diagram")
                .query()
                .fireEvent(new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 400, 200, true, null)));
        clickOn(text(".context-menu", "Duplicate"));
        assertThat(tableNames()).endsWith("shop.stock_1");
    }

    @Test
    void theViewPansAndZoomsWithoutEditingAndArrangingIsOneStep() {
        open(SHOP);
        Project start = project();
        Point2D before = at("orders");
        dragAndDrop(onCanvas(20, 20), onCanvas(50, 60));
        assertThat(at("orders").distance(before.add(30, 40))).isLessThan(1);
        push(KeyCode.SHORTCUT, KeyCode.DIGIT0).push(KeyCode.SHORTCUT, KeyCode.MINUS);
        awaitText(".zoom-bar", "80%");
        assertThat(project()).isEqualTo(start);

        command("Arrange automatically");
        awaitIdle();
        assertThat(project().layout().positions()).hasSize(2);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(project()).isEqualTo(start);
    }

    @Test
    void onlyCardsInViewAreBuiltAndAnEditRebuildsOnlyItsOwn() {
        String tables = IntStream.range(0, 200)
                .mapToObj(n -> "CREATE TABLE shop.t" + n + " (k int PRIMARY KEY);")
                .collect(joining());
        open(ModelProposal.completing(projectOf(SHOP + tables)));
        awaitIdle();
        Set<Node> cards = lookup(".diagram-card").queryAll();
        assertThat(cards).hasSizeBetween(2, 40);

        jumpTo(at("C↑")).clickOn();
        awaitIdle();
        assertThat(lookup(".diagram-card").queryAll())
                .filteredOn(card -> !cards.contains(card))
                .hasSize(1);

        command("t199");
        awaitText(".diagram", "t199");
    }

    @Test
    void aCardGivesUpItsPictureBeforeItLeavesTheScene() {
        open(SHOP);
        Set<Node> cards = lookup(".diagram-card").queryAll();
        assertThat(cards).hasSize(2).allMatch(Node::isCache);

        interact(() -> {
            workbench().edit(TableDesign.rename(table("stock").id(), new Identifier("stores")));
            assertThat(cards).filteredOn(card -> !card.isCache()).hasSize(1).allMatch(card -> card.getScene() != null);
        });
        command("Close project");
        answer("Don't save");

        await("the cards to go", () -> cards.stream().allMatch(card -> card.getScene() == null));
        assertThat(cards).noneMatch(Node::isCache);
    }

    @Test
    void aDragThatRestsAtTheEdgeScrollsToTheEndOfTheDiagram() {
        String columns =
                IntStream.range(0, 40).mapToObj(n -> ", c" + n + " int").collect(joining());
        open(SHOP + "CREATE TABLE shop.tall (k int PRIMARY KEY" + columns + ");");
        DiagramView view = lookup(".diagram").query();
        carry(at("total"), at("customer"));
        jumpTo(onCanvas(200, view.getHeight() - 4));

        await(
                "the end",
                () -> view.viewport().visible().bottom()
                        >= view.shown().bounds().orElseThrow().bottom());
        push(KeyCode.ESCAPE);
        assertThat(textIn(".diagram")).contains("c39");
    }

    @Test
    void theDiagramIsExportedAsSvgAndPng() throws IOException {
        open(SHOP);
        Path svg = folder.resolve("shop.svg");
        Path png = folder.resolve("shop.png");
        willChoose(svg);
        command("Export diagram as SVG");
        willChoose(png);
        command("Export diagram as PNG");
        awaitIdle();

        assertThat(svg).content().contains(">orders</text>");
        assertThat(svg)
                .content()
                .contains("width=\"" + ImageIO.read(png.toFile()).getWidth() / 2 + "\"");
    }
}
