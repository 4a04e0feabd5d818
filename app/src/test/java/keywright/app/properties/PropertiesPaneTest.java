package keywright.app.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Item;
import keywright.app.window.WindowTest;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Index;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableOptions;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PropertiesPaneTest extends WindowTest {
    private static final Identifier SHOP = new Identifier("shop");

    @BeforeEach
    void openShop() {
        open("""
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
                CREATE TYPE shop.address (street text);
                CREATE TABLE shop.orders (id int, at timestamp, note text, PRIMARY KEY (id, at));
                """);
    }

    @Test
    void aKeyspaceIsRenamedAndGivenADatacenterWithTheKeyboard() {
        show(new Item.OfKeyspace(SHOP));
        assertThat(read(field("Name")::isFocused)).isTrue();
        push(KeyCode.SHORTCUT, KeyCode.A);
        enter("store");
        push(KeyCode.TAB);
        assertThat(read(field("Strategy")::isFocused)).isTrue();
        fill("Add datacenter", "west");
        fill("In west", "two");
        awaitText(".properties", "not a whole number");
        fill("In west", "2");

        assertThat(SchemaCql.keyspace(project().schema().keyspaces().get(0))).contains("store", "'east': 3, 'west': 2");
    }

    @Test
    void theFormHasTheFocusBeforeTheNextKeyCanArrive() {
        Node focused = read(() -> {
            workbench().openRequests().send(new Item.OfKeyspace(SHOP));
            return stage().getScene().getFocusOwner();
        });

        assertThat(focused).isSameAs(field("Name"));
    }

    @Test
    void aTablesExpiryCompactionAndCommentAreSet() {
        show(new Item.OfTable(orders().id()));
        fill("Time to live", "90d");
        choose("Strategy", "Time-window");
        fill("Window", "3d");
        clickOn(field("Comment"));
        enter("kept");
        show(new Item.OfKeyspace(SHOP));

        TableOptions options = orders().options();
        assertThat(options.defaultTimeToLive()).isEqualTo(90 * 86_400);
        assertThat(options.compaction().window()).contains(Duration.ofDays(3));
        assertThat(options.comment())
                .as("what was typed when the selection changed")
                .isEqualTo("kept");
    }

    @Test
    void aColumnGetsANestedTypeAndAnIndexOfItsKeys() {
        ColumnId note = orders().columns().get(2).id();
        show(new Item.OfColumn(orders().id(), note));
        fill("Type", "map<text, text>");
        fill("Value", "address");
        choose("Role", "Partition key");
        awaitText(".properties", "is not frozen");
        press("Add index");
        choose("Covers", "keys(note)");

        assertThat(orders().column(note).type()).hasToString("map<text, frozen<address>>");
        assertThat(orders().key().contains(note)).isFalse();
        assertThat(orders().indexes()).extracting(Index::part).containsExactly(Index.Part.KEYS);
    }

    @Test
    void aUserTypeAViewAndAQueryAreEdited() {
        show(new Item.OfUserType(SHOP, new Identifier("address")));
        fill("Field name", "road");
        press("Add field");
        show(new Item.OfTable(orders().id()));
        command("Add materialized view");
        push(KeyCode.ENTER).push(KeyCode.ENTER);
        press("note");
        fill("id", "= 7");
        command("Add query");
        push(KeyCode.ENTER).push(KeyCode.ENTER);
        fill("Runs a second", "1,500");

        assertThat(SchemaCql.of(project().schema())).contains("road text", "field text", "SELECT id, at", "id = 7");
        assertThat(project().queries()).extracting(SavedQuery::rate).containsExactly(1500.0);
    }

    private Table orders() {
        return project().schema().tables().get(0);
    }

    private void show(Item item) {
        interact(() -> workbench().openRequests().send(item));
        awaitIdle();
    }

    private Node field(String name) {
        return node(() -> lookup(".properties").lookup((Node node) -> name.equals(node.getAccessibleText())));
    }

    private void fill(String name, String text) {
        clickOn(field(name)).push(KeyCode.SHORTCUT, KeyCode.A);
        enter(text);
        push(KeyCode.ENTER);
    }

    private void choose(String name, String option) {
        clickOn(field(name));
        clickOn(node(
                () -> lookup(".combo-box-popup").lookup(".list-view .list-cell").lookup(option)));
    }

    private void press(String label) {
        clickOn(node(() -> lookup(".properties").lookup(label)));
    }
}
