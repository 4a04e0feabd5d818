package keywright.app.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import keywright.app.ui.Item;
import keywright.app.window.WindowTest;
import keywright.data.dataset.Origin;
import keywright.data.model.Distribution;
import keywright.data.model.Entity;
import keywright.data.parsing.ValueFormat.DateOrder;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import org.junit.jupiter.api.Test;

class DataFormsTest extends WindowTest {
    private static final String EVENTS = """
            CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE k.events (tenant text, day date, at timestamp, PRIMARY KEY ((tenant, day), at));""";

    private Table table() {
        return project().schema().tables().get(0);
    }

    private Entity entity() {
        return project().entities().get(0);
    }

    private void openEvents() {
        open(EVENTS);
        Item events = new Item.OfTable(table().id());
        interact(() -> workbench().select(events));
    }

    private void preview(String content) throws IOException {
        willChoose(Files.writeString(folder.resolve("orders.csv"), content));
        command("Add data from a file");
        awaitText(".sample", "sample of");
    }

    private void fill(String field, String text) {
        TextField entry = (TextField) node(() -> lookup(field));
        interact(() -> entry.setText(text));
    }

    private void choose(String list, String label) {
        awaitIdle();
        ComboBox<Object> box = lookup(list).query();
        interact(() -> box.setValue(box.getItems().stream()
                .filter(item -> item.toString().equals(label))
                .findFirst()
                .orElseThrow()));
    }

    /** Without the mouse: a dialog may reach past the edge of the headless screen. */
    private void press(String label) {
        Button button = (Button) node(
                () -> lookup(".button").match((Button each) -> label.equals(each.getText()) && each.getWidth() > 0));
        interact(button::fire);
        awaitIdle();
    }

    @Test
    void thePreviewAsksAboutADateOrderAndTakesACorrectedType() throws IOException {
        open(Project.EMPTY);
        preview("Order No;Placed\n17;01/02/2024\n");
        awaitText(".sample", "could have the day or the month first");

        choose("#date-order", "Day first");
        awaitText(".sample", "2024-02-01");
        choose("#type-of-order_no", "text");
        press("Add");

        assertThat(entity().file().spelling().dateOrder()).isEqualTo(DateOrder.DMY);
        assertThat(table().columns())
                .extracting(column -> column.type())
                .containsExactly(NativeType.TEXT, NativeType.DATE);
    }

    @Test
    void aFileThatIsOpenedAndCannotBeToldBringsUpThePreview() throws IOException {
        launch(Files.writeString(folder.resolve("orders.csv"), "id,placed\n17,01/02/2024\n"));

        awaitText(".sample", "could have the day or the month first");
        assertThat(project().entities()).isEmpty();
    }

    @Test
    void aFileWithOtherNamesIsMappedOntoATable() throws IOException {
        openEvents();
        preview("customer,at\nacme,2024-01-31 13:30\n");

        press("Add");
        awaitText(".sample", "The records have nothing for tenant, day");

        choose("#origin-of-tenant", "customer");
        doubleClickOn("#origin-of-day .text-field");
        enter("day(at)");
        push(KeyCode.TAB);
        await(
                "every column to be filled",
                () -> lookup(".sample .message").queryAll().isEmpty());
        fill("#feed-share", "7%");
        fill("#feed-fan-out", "4");
        press("Apply");

        assertThat(project().feed(table().id()).orElseThrow().share()).isEqualTo(0.07);
        assertThat(project().feed(table().id()).orElseThrow().fanOut()).isEqualTo(4);
        assertThat(project().feed(table().id()).orElseThrow().columns().values())
                .containsExactly(Origin.parse("customer"), Origin.parse("day(at)"));
        assertThat(read(() -> workbench()
                        .review()
                        .analysis(workbench().selection().table().orElseThrow())))
                .isPresent();
    }

    @Test
    void aProposedGeneratorIsEditedWithItsPreviewInView() {
        openEvents();
        command("Generate data for the table");
        awaitText(".sample", "tenant-");

        fill("#distinct", "2");
        fill("#names", "acme, globex");
        awaitText(".sample", "acme");
        fill("#distinct", "many");
        awaitText(".sample", "“Distinct values” must be a whole number");
        fill("#distinct", "2,500");
        fill("#rows", "3000");
        press("Generate");

        assertThat(entity().generator().rows()).isEqualTo(3000);
        assertThat(entity().generator().columns().get(0).distribution())
                .isEqualTo(new Distribution.Zipf(2500, 1, List.of("acme", "globex")));
        assertThat(entity().time()).isEqualTo(new Identifier("at"));
    }

    @Test
    void aFileThatHasMovedIsLocatedAgain() throws IOException {
        Path file = Files.writeString(folder.resolve("orders.csv"), "id\n17\n");
        launch(file);
        Path moved = Files.move(file, folder.resolve("moved.csv"));
        interact(() -> workbench().workspace().refreshData());
        awaitText(".root", "there is no such file");

        willChoose(moved);
        press("Locate the file…");

        assertThat(entity().file().path()).isEqualTo(moved.toString());
        assertThat(read(() -> workbench().review().entities().get("orders").records()))
                .isOne();
    }

    @Test
    void aBadRecordBeyondThePreviewIsNamedAndCanBeLeftOut() throws IOException {
        launch(Files.writeString(folder.resolve("orders.csv"), "id,n\n" + "1,2\n".repeat(6000) + "3\n"));
        awaitText(".sample", "line 6002 has 1 field");

        clickOn("Leave them out");
        press("Add");

        awaitText(".root", "1 in all, at line 6002");
    }

    @Test
    void aTypeThatIsCorrectedLaterReachesTheTable() throws IOException {
        launch(Files.writeString(folder.resolve("orders.csv"), "zip\n10001\n"));
        command("Edit the entity's records");
        awaitText(".sample", "10001");

        choose("#type-of-zip", "text");
        press("Apply");

        assertThat(table().columns().get(0).type()).isEqualTo(NativeType.TEXT);
    }

    @Test
    void theFormAsksWhichArrayOfAFoldersPartsHoldsTheRecords() throws IOException {
        openEvents();
        Path parts = Files.createDirectory(folder.resolve("export"));
        Files.writeString(parts.resolve("1.json"), "{\"users\": [{\"id\": 0}], \"orders\": [{\"id\": 1}]}");
        Files.writeString(parts.resolve("2.json"), "{\"orders\": [{\"id\": 2}, {\"id\": 3}]}");
        willChoose(parts);

        command("Add data from a folder");
        awaitText(".sample", "could be those in users or orders");
        fill("#json-records", "orders");

        awaitText(".sample", "sample of 3 records");
    }
}
