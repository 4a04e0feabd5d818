package keywright.app.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import keywright.app.ui.Item;
import keywright.design.project.Project;
import org.junit.jupiter.api.Test;

class OverviewGesturesTest extends CanvasDriver {
    private static final String MORE = SHOP + "CREATE TABLE shop.returns (id int PRIMARY KEY, reason text);";

    private List<String> groups() {
        return project().schema().tables().stream()
                .map(table -> Optional.ofNullable(project().layout().groups().get(table.id()))
                        .map(group -> group.name() + (group.folded() ? " folded" : ""))
                        .orElse(""))
                .toList();
    }

    @Test
    void tablesAreGroupedNamedFoldedAndUngrouped() {
        open(MORE);
        jumpTo(at("orders")).clickOn().press(KeyCode.SHIFT);
        jumpTo(at("stock")).clickOn().release(KeyCode.SHIFT);

        push(KeyCode.SHORTCUT, KeyCode.G);
        name("Selling");
        assertThat(groups()).containsExactly("Selling", "Selling", "");
        awaitText("#navigator", "Selling");

        push(KeyCode.SPACE);
        assertThat(groups()).containsExactly("Selling folded", "Selling folded", "");
        assertThat(textIn(".diagram")).contains("stock").doesNotContain("amount");

        push(KeyCode.SHORTCUT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.G);
        assertThat(groups()).containsOnly("");
    }

    @Test
    void aTableIsDraggedIntoAGroupAndOutOfIt() {
        open(MORE);
        jumpTo(at("orders")).clickOn().push(KeyCode.SHORTCUT, KeyCode.G);
        name("Selling");

        carry(at("stock"), at("Selling").add(140, 0));
        awaitText(".canvas-note", "Join the group Selling");
        letGo();
        assertThat(groups()).containsExactly("Selling", "Selling", "");

        carry(at("stock"), at("returns").add(100, -40));
        awaitText(".canvas-note", "Leave the group Selling");
        letGo();
        assertThat(groups()).containsExactly("Selling", "", "");
    }

    @Test
    void aCopyStaysInItsTablesGroup() {
        open(SHOP);
        jumpTo(at("stock")).clickOn().push(KeyCode.SHORTCUT, KeyCode.G);
        name("Store");

        jumpTo(at("stock")).clickOn().push(KeyCode.SHORTCUT, KeyCode.D);

        assertThat(groups()).containsExactly("", "Store", "Store");
    }

    @Test
    void keysOnlyHidesColumnsUntilOneIsAdded() {
        open(SHOP);

        clickOn(text(".zoom-bar", "Keys only"));
        assertThat(textIn(".diagram")).contains("customer", "+2 columns").doesNotContain("total");

        push(KeyCode.SHORTCUT, KeyCode.L);
        name("note");
        assertThat(textIn(".diagram")).contains("total", "note");
    }

    @Test
    void escapeTakesBackAColumnThatHasJustBeenAdded() {
        open(SHOP);
        jumpTo(at("stock")).clickOn();
        Project before = project();

        push(KeyCode.SHORTCUT, KeyCode.L).push(KeyCode.ESCAPE);

        assertThat(project()).isEqualTo(before);
        assertThat(selected()).containsExactly(new Item.OfTable(table("stock").id()));
    }

    @Test
    void aSearchGoesToTheTableAtASizeThatCanBeRead() {
        open(MORE);
        Viewport viewport = lookup(".diagram").queryAs(DiagramView.class).viewport();
        interact(() -> {
            viewport.zoomTo(0.1);
            viewport.panBy(5000, 0);
        });

        push(KeyCode.SHORTCUT, KeyCode.F);
        enter("RET");
        assertThat(textIn("#navigator")).contains("returns").doesNotContain("orders");
        push(KeyCode.ENTER);

        awaitText(".diagram", "reason");
        awaitText("#navigator", "orders");
        assertThat(selected()).containsExactly(new Item.OfTable(table("returns").id()));
    }
}
