package keywright.app.editor;

import static keywright.app.editor.Fixtures.SHOP;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import keywright.app.window.WindowTest;
import keywright.design.edits.QueryDesign;
import keywright.design.edits.TableDesign;
import keywright.design.project.Project;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.text.importer.EditedSchemaReader;
import org.junit.jupiter.api.Test;

class WritingTest extends WindowTest {
    @Test
    void wordsAreColouredByThePartTheyPlay() {
        open(SHOP);

        script("SELECT key FROM orders WHERE customer = '王'; -- why");

        awaitText("#scripts .cql-comment", "-- why");
        assertThat(textIn("#scripts .cql-keyword").lines()).containsExactlyInAnyOrder("SELECT", "FROM", "WHERE");
        assertThat(textIn("#scripts .cql-string")).isEqualTo("'王'\n");
    }

    @Test
    void completionOffersKeyColumnsFirstAndEnterTakesOne() {
        open(SHOP);
        script("SELECT * FROM ");

        enter("ord");
        awaitText(".completions", "orders");
        push(KeyCode.ENTER);
        enter(" WHERE ");
        push(KeyCode.CONTROL, KeyCode.SPACE);
        awaitText(".completions", "partition key");
        push(KeyCode.DOWN).push(KeyCode.TAB);

        assertThat(scriptText()).isEqualTo("SELECT * FROM orders WHERE id");
    }

    @Test
    void aMistakeIsUnderlinedExplainedOnHoverAndMendedByAClick() {
        open(SHOP);
        script("SELECT nots FROM orders WHERE customer = 'a';");

        moveTo(text("#scripts .text.cql-error", "nots"));
        awaitText(".mark-popup", "has no column nots");
        assertThat(textIn("#scripts .text.cql-error")).isEqualTo("nots\n");
        clickOn(text(".mark-popup", "Change to note"));

        assertThat(scriptText()).isEqualTo("SELECT note FROM orders WHERE customer = 'a';");
        await(
                "the underline to go",
                () -> lookup("#scripts .cql-error").tryQuery().isEmpty());
    }

    @Test
    void theMessageOfAnUnderlineCanBeCopied() {
        open(SHOP);
        script("SELECT nots FROM orders WHERE customer = 'a';");
        moveTo(text("#scripts .text.cql-error", "nots"));
        awaitText(".mark-popup", "has no column nots");

        clickOn(".mark-popup .label");
        push(KeyCode.SHORTCUT, KeyCode.A).push(KeyCode.SHORTCUT, KeyCode.C);

        assertThat(read(() -> Clipboard.getSystemClipboard().getString())).contains("has no column nots");
    }

    @Test
    void aFixCanBeTakenFromTheKeyboardAndItsFindingIsUnderlinedInTurn() {
        open(SHOP);
        script("SELECT * FROM orders WHERE note = 'a';");
        awaitText("#scripts .text.cql-error", "note");

        push(KeyCode.SHORTCUT, KeyCode.PERIOD);
        awaitText(".mark-popup", "Add ALLOW FILTERING");
        push(KeyCode.ENTER);

        assertThat(scriptText()).endsWith("'a' ALLOW FILTERING;");
        awaitText("#scripts .text.cql-warning", "FILTERING");
    }

    @Test
    void formattingAndCommentingAreEachOneUndoStep() {
        open(SHOP);
        script("select *  from orders;");

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        awaitIdle();
        push(KeyCode.SHORTCUT, KeyCode.SLASH);
        assertThat(scriptText()).isEqualTo("-- SELECT * FROM orders;");

        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scriptText()).isEqualTo("SELECT * FROM orders;");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scriptText()).isEqualTo("select *  from orders;");
    }

    @Test
    void findCountsMatchesAndReplaceTakesTextLiterally() {
        open(SHOP);
        script("a.b A.B axb a.b");

        push(KeyCode.SHORTCUT, KeyCode.F);
        enter("a.b");
        assertThat(textIn(".find-bar")).contains("of 3");
        clickOn("#replacement");
        enter("$1");
        clickOn(text(".find-bar", "All"));

        assertThat(scriptText()).isEqualTo("$1 $1 axb $1");
    }

    @Test
    void aScriptFileIsSavedWithItsLineEndsAndAskedAboutOnClose() throws IOException {
        Path file = Files.writeString(folder.resolve("查询.cql"), "USE shop;\r\n");
        open(SHOP);

        willChoose(file);
        command("Open script");
        awaitText("#scripts", "查询.cql");
        script("USE shop;\n-- 注释\n");
        push(KeyCode.SHORTCUT, KeyCode.W);
        answer("Save");

        assertThat(file).hasContent("USE shop;\n-- 注释\n").content().contains("注释\r\n");
        awaitNoText("#scripts", "查询.cql");
    }

    @Test
    void whatWasTypedAndNeverSavedIsBackAtTheNextLaunch() {
        open(SHOP);
        script("SELECT half_done");

        closeWindow();
        open(SHOP);

        assertThat(scriptText()).isEqualTo("SELECT half_done");
    }

    @Test
    void aSavedQuerysWaiverLowersItsUnderline() {
        open(SHOP);
        script("SELECT * FROM orders WHERE note = 'a' ALLOW FILTERING;");
        command("Save as a query");
        awaitDialog();
        enter("By note");
        answer("Save");
        awaitText("#scripts .text.cql-warning", "FILTERING");

        Hyperlink waive = (Hyperlink) text("#findings", "Waive…").getParent();
        interact(waive::fire);
        awaitDialog();
        enter("It runs once a year");
        answer("Waive");

        awaitText("#scripts .text.cql-info", "FILTERING");
    }

    @Test
    void theFirstSavedQueryComesUpInAnEditorThatIsNotInUse() {
        open(SHOP);

        command("Add query");
        enter("Latest\n");

        awaitText("#scripts", "Queries");
        assertThat(scriptText()).contains("-- Latest", "FROM orders");
    }

    @Test
    void theTabOfSavedQueriesFollowsARenameUntilItIsTypedIn() {
        Project shop = Project.EMPTY.withSchema(EditedSchemaReader.of(Schema.EMPTY, SHOP, new Ids(0)));
        TableId orders = shop.schema().tables().get(0).id();
        open(QueryDesign.add(orders).applyTo(shop, Ids.after(shop.schema())));

        interact(() -> workbench().edit(TableDesign.rename(orders, new Identifier("sales"))));
        assertThat(scriptText()).contains("FROM sales");

        script("SELECT note FROM sales;");
        interact(workbench()::undo);
        assertThat(scriptText()).isEqualTo("SELECT note FROM sales;");
    }
}
