package keywright.app.editor;

import static keywright.app.editor.Fixtures.ORDERS;
import static keywright.app.editor.Fixtures.SHOP;
import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import keywright.app.window.WindowTest;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Position;
import keywright.design.project.Project;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class SchemaPaneTest extends WindowTest {
    @Test
    void editingTheCqlChangesTheDesignKeepsTheLayoutAndFollowsUndo() {
        open(SHOP);
        CanvasElement card =
                new CanvasElement.OfTable(project().schema().tables().get(0).id());
        interact(() -> workbench()
                .edit(new Edit(
                        "Move",
                        (project, ids) -> project.withLayout(project.layout().with(card, new Position(70, 90))))));
        Project before = project();

        retype("note", "remark");
        push(KeyCode.SHORTCUT, KeyCode.ENTER);

        awaitText(".designer", "remark");
        assertThat(project().layout()).isEqualTo(before.layout());
        command("Undo");
        await("the CQL to follow", () -> area().getText().contains("note text"));
    }

    @Test
    void aMistakeIsShownChangesNothingAndCanBeReverted() {
        open(SHOP);
        Project before = project();

        retype("int", "integr");
        clickOn(text("#schema", "Apply"));

        awaitText("#schema .schema-problem", "integr");
        assertThat(project()).isEqualTo(before);
        command("Revert the schema");
        assertThat(read(() -> area().getText())).contains("id int,");
    }

    @Test
    void aKeyThatMakesWrittenRowsCollideSaysHowManyAndUndoBringsThemBack() {
        open(SHOP);
        run(ORDERS);

        retype("(customer, id)", "(customer)");
        push(KeyCode.SHORTCUT, KeyCode.ENTER);
        awaitText(".notices", "shop.orders:");
        assertThat(textIn(".notices")).contains("Of 3 written rows, 1 collides");
        run("SELECT * FROM orders;");
        assertThat(textIn(".results")).contains("Rows (2)");

        clickOn(text(".notices", "Undo"));
        run("SELECT * FROM orders;");
        assertThat(textIn(".results")).contains("Rows (3)");
    }

    private CodeArea area() {
        return lookup("#schema-text").queryAs(CodeArea.class);
    }

    private void retype(String old, String typed) {
        clickOn("#schema-text");
        interact(() -> {
            int start = area().getText().indexOf(" " + old) + 1;
            area().selectRange(start, start + old.length());
        });
        enter(typed);
    }
}
