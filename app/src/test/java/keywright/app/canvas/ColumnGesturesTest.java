package keywright.app.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.data.dataset.Proposal;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.design.edits.EntityDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.schema.Column;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.junit.jupiter.api.Test;

class ColumnGesturesTest extends CanvasDriver {
    @Test
    void columnsAreDraggedAmongZonesFlippedAndCopiedEachInOneStep() {
        open(SHOP);
        Project start = project();

        dragAndDrop(at("total"), at("customer"));
        assertThat(zones("orders")).isEqualTo("[total, customer] [at] [tags]");
        dragAndDrop(at("customer"), at("at"));
        assertThat(zones("orders")).isEqualTo("[total] [at, customer] [tags]");
        jumpTo(at("C↑")).clickOn();
        assertThat(SchemaCql.clusteringOrder(table("orders"))).contains("at DESC, customer ASC");
        dragAndDrop(at("at"), at("None: one row"));
        assertThat(zones("stock")).isEqualTo("[sku] [at] [amount]");

        Project end = project();
        IntStream.range(0, 4).forEach(step -> push(KeyCode.SHORTCUT, KeyCode.Z));
        assertThat(project()).isEqualTo(start);
        IntStream.range(0, 4).forEach(step -> push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z));
        assertThat(project()).isEqualTo(end);
    }

    @Test
    void aColumnThatIsBroughtUpToAZonesNameGoesIntoThatZone() {
        open(SHOP);

        dragAndDrop(at("total"), at("CLUSTERING"));

        assertThat(zones("orders")).isEqualTo("[customer] [total, at] [tags]");
    }

    @Test
    void anIllegalDropSaysWhyAndEscapeCancelsALegalOne() {
        open(SHOP);
        Project start = project();

        carry(at("tags"), at("customer"));
        awaitText(".canvas-note", "tags cannot be in the primary key");
        letGo();
        carry(at("total"), at("customer"));
        awaitText(".canvas-note", "If you drop here");
        push(KeyCode.ESCAPE);
        letGo();

        assertThat(project()).isEqualTo(start);
        assertThat(lookup(".gap").queryAll()).isEmpty();
    }

    @Test
    void aHoveringBucketForecastsItsFiguresAndTheQueryThatItBreaks() {
        open(SHOP);
        generateOrders();
        dragAndDrop(inPalette("Query"), at("total"));
        name("Latest");

        Point2D endOfPartitionKey = at("CLUSTERING");
        carry(inPalette("time bucket"), at("customer"));
        jumpTo(endOfPartitionKey);
        awaitText(".carried", "day(at)");
        push(KeyCode.DOWN);
        awaitText(".carried", "hour(at)");
        awaitText(".canvas-note", "Q1 Latest breaks");
        assertThat(textIn(".canvas-note")).contains("Largest", "Busiest node", "Rows lost", "lacks at_hour");
        assertThat(zones("orders")).startsWith("[customer] ");
        letGo();
        assertThat(zones("orders")).startsWith("[customer, at_hour] ");
        await("a red query", () -> lookup(".query-pill.is-error").tryQuery().isPresent());

        carry(at("at_hour"), at("tags"));
        awaitText(".canvas-note", "Q1 Latest is mended");
        letGo();
        await("a green query", () -> lookup(".query-pill.is-good").tryQuery().isPresent());
    }

    @Test
    void aKeyThatNoRecordFillsIsShownAsALossAndNotAsACure() throws IOException {
        open(SHOP);
        Path file = Files.writeString(
                folder.resolve("sales.csv"), "customer,at\nann,2026-01-01 10:00:00\nbob,2026-01-01 11:00:00\n");
        TableId orders = table("orders").id();
        interact(() -> workbench()
                .edit(EntityDesign.addFor(
                        orders, Entity.of("sales", DataFile.at(file.toString())), Feed.of("sales"), Map.of())));

        carry(inPalette("timeuuid"), at("CLUSTERING"));
        awaitText(".canvas-note", "No record has a value");
        assertThat(textIn(".canvas-note")).contains("Rows lost").doesNotContain("Largest");
        letGo();
        name("unfed");
        awaitText(".diagram", "records without a key");
        assertThat(zones("orders")).startsWith("[customer] [unfed, at]");
    }

    @Test
    void aNameIsEditedInPlaceAndStaysOpenWhileItIsRefused() {
        open(SHOP);
        jumpTo(at("total")).doubleClickOn();
        name("tags");
        awaitText(".canvas-note", "already has a column tags");
        push(KeyCode.SHORTCUT, KeyCode.A);
        name("Price decimal");
        assertThat(table("orders").column(new Identifier("price")).map(Column::type))
                .contains(NativeType.DECIMAL);

        push(KeyCode.F2);
        enter("unwanted");
        push(KeyCode.ESCAPE);
        assertThat(zones("orders")).isEqualTo("[customer] [at] [price, tags]");
    }

    @Test
    void aNewColumnTakesTheDatasetsColumnOfTheNameThatItIsGiven() {
        open(SHOP);
        generateOrders();
        jumpTo(at("total")).clickOn().push(KeyCode.DELETE);
        dragAndDrop(inPalette("int"), at("tags"));
        name("total");

        Identifier total = new Identifier("total");
        assertThat(zones("orders")).endsWith("[total, tags]");
        assertThat(project().feed(table("orders").id()).orElseThrow().origin(total))
                .isEqualTo(new Origin.Copy(total));
    }

    @Test
    void aTableIsDesignedWithKeysAlone() {
        open(Project.EMPTY);
        command("Add table");
        name("t");
        push(KeyCode.SHORTCUT, KeyCode.L);
        name("k");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.K);
        push(KeyCode.SHORTCUT, KeyCode.L);
        name("c int");
        push(KeyCode.ALT, KeyCode.UP).push(KeyCode.SPACE);
        assertThat(zones("t")).isEqualTo("[k] [c] []");
        assertThat(SchemaCql.clusteringOrder(table("t"))).contains("c DESC");
        assertThat(read(() -> lookup(".diagram").query().getAccessibleText()))
                .isEqualTo("Column c int, clustering descending, of t.");

        push(KeyCode.UP).push(KeyCode.DELETE);
        assertThat(zones("t")).isEqualTo("[] [c] []");
    }

    @Test
    void aKeyChangedFromTheKeyboardShowsWhatItHasDoneUntilTheNextKey() {
        open(SHOP);
        generateOrders();
        dragAndDrop(inPalette("Query"), at("total"));
        name("Latest");

        jumpTo(at("total")).clickOn().push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.K);

        awaitText(".canvas-note", "Q1 Latest breaks");
        assertThat(textIn(".canvas-note")).contains("With this key", "Largest", "Rows lost");

        push(KeyCode.ALT, KeyCode.DOWN);
        awaitText(".canvas-note", "Q1 Latest is mended");

        push(KeyCode.DOWN);
        assertNothingShownIn(".canvas-note");
    }

    @Test
    void anyTypeIsDraggedOrClickedFromTheTrayOfMoreTypes() {
        open(SHOP);

        jumpTo(inPalette("more…")).clickOn();
        dragAndDrop(inPalette("date"), at("sku"));
        name("day");
        assertThat(zones("stock")).isEqualTo("[day, sku] [] [amount]");
        assertThat(textIn(".type-tray")).isEmpty();

        jumpTo(inPalette("more…")).clickOn();
        jumpTo(inPalette("map<text, text>")).clickOn();
        name("labels");
        assertThat(zones("stock")).endsWith("[amount, labels]");

        jumpTo(inPalette("more…")).clickOn().push(KeyCode.ESCAPE);
        assertThat(textIn(".type-tray")).isEmpty();
    }

    @Test
    void aDoubleClickOnAColumnsTypeOpensItsProperties() {
        open(SHOP);

        jumpTo(at("set<text>")).doubleClickOn();

        awaitText(".inspector", "Frozen");
        assertThat(read(() -> lookup(".name-editor").query().isVisible())).isFalse();
    }

    private void generateOrders() {
        TableId orders = table("orders").id();
        Proposal data = Proposal.of(table("orders"), "sales");
        interact(() -> workbench()
                .edit(new Edit(
                        "Add data",
                        (project, ids) -> project.withNewEntity(data.entity()).withFeed(orders, data.feed()))));
    }
}
