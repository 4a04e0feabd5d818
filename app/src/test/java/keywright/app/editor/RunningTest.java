package keywright.app.editor;

import static keywright.app.editor.Fixtures.ORDERS;
import static keywright.app.editor.Fixtures.SHOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import keywright.analysis.cost.SavedQuery;
import keywright.app.window.WindowTest;
import keywright.design.project.Project;
import org.junit.jupiter.api.Test;

class RunningTest extends WindowTest {
    @Test
    void runTakesTheStatementAtTheCaretOrTheSelection() {
        open(SHOP);
        script(ORDERS + "SELECT * FROM orders;");

        push(KeyCode.SHORTCUT, KeyCode.ENTER);
        awaitText(".results", "Rows (0)");

        interact(() ->
                scriptArea().selectRange(ORDERS.indexOf('\n') + 1, scriptArea().getLength()));
        clickOn(text("#editor", "Run"));
        awaitText(".results", "Rows (2)");
        assertThat(textIn("#rows")).contains("bob", "=1+1", "null").doesNotContain("加急");
    }

    @Test
    void runAllStopsAtTheFirstRefusalAndPutsTheCaretThere() {
        open(SHOP);

        run(ORDERS + "UPDATE orders SET note = 'x' WHERE id = 1;\nTRUNCATE orders;");

        assertThat(textIn(".results")).contains("Stopped at line 4, after 3 statements", "customer");
        assertThat(read(scriptArea()::getCaretPosition)).isEqualTo(ORDERS.length());
        run("SELECT note FROM orders;");
        assertThat(textIn(".results")).contains("Rows (3)", "加急");
    }

    @Test
    void aFilteringReadShowsItsCostAndOffersAnIndex() {
        open(SHOP);

        run(ORDERS + "SELECT * FROM orders WHERE note = '加急' ALLOW FILTERING;");
        clickOn(text(".results", "Cost"));

        assertThat(textIn(".figures"))
                .contains("Access\nFull scan", "Partitions\n2", "Rows read\n3", "Returned\n1", "Hit rate\n33.3%");
        // It may be below the fold, so it is pressed from the keyboard.
        Node offer = text(".results", "Add an SAI index on note").getParent();
        interact(offer::requestFocus).push(KeyCode.SPACE);
        run("SELECT * FROM orders WHERE note = '加急';");
        assertThat(textIn(".figures")).contains("Access\nIndex", "Rows read\n1");
    }

    @Test
    void explainTellsTheWorkOfAReadWithoutAskingForItsValues() throws IOException {
        launch(Files.writeString(folder.resolve("orders.csv"), "customer,id\nann,1\nbob,2\n"));
        interact(() -> workbench().edit(Fixtures.keyedByFirstColumn()));

        script("SELECT * FROM orders WHERE customer = ?;");
        clickOn(text("#scripts", "Explain"));
        awaitText("#explanation", "One partition, asking 1 of 6 nodes");
        assertThat(textIn("#explanation")).contains("Sample\n1\n1\n1\n0\n", "Production is unknown");

        script("SELECT * FROM orders WHERE id = ?;");
        push(KeyCode.SHORTCUT, KeyCode.E);
        awaitText("#explanation", "ALLOW FILTERING");
    }

    @Test
    void bindMarkersArePromptedForAndABadValueIsExplained() {
        open(SHOP);
        run(ORDERS);
        run("SELECT note FROM orders WHERE customer = ? AND id = :wanted;");

        awaitDialog();
        assertThat(textIn(".dialog-pane .text-field"))
                .as("the largest partition")
                .contains("ann");
        enter("\tone");
        answer("Run");
        assertThat(textIn(".dialog-pane .problem")).contains("wanted:");
        awaitDialog();
        doubleClickOn(text(".dialog-pane", "one"));
        enter("1");
        answer("Run");

        awaitText("#rows", "加急");
    }

    @Test
    void eachEndOfARangeIsOfferedItsOwnValueAgain() {
        open(SHOP);
        run("SELECT note FROM orders WHERE customer = 'ann' AND id > ? AND id < ?;");
        awaitDialog();
        enter("17\t42");
        answer("Run");

        command("Run all");

        awaitDialog();
        assertThat(textIn(".dialog-pane")).containsSubsequence("id\n", "17\n", "id (2)\n", "42\n");
    }

    @Test
    void ddlReachesTheDesignAndCanBeUndone() {
        open(SHOP);
        Project before = project();

        run("CREATE TABLE carts (id uuid PRIMARY KEY);");
        awaitText("#navigator", "carts");
        awaitText(".designer", "carts");
        awaitText("#scripts .text.cql-info", "carts");

        clickOn("#navigator").push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void rowsArePagedInAndStopAtTheCapUnlessThereIsALimit() throws IOException {
        List<String> ids = IntStream.range(0, 100_010).mapToObj(id -> id + ",x").toList();
        launch(Files.writeString(folder.resolve("many.csv"), "id,name\n" + String.join("\n", ids)));
        interact(() -> workbench().edit(Fixtures.keyedByFirstColumn()));

        run("SELECT id FROM many;");
        assertThat(textIn(".results")).contains("Rows (5,000+)");
        interact(() -> lookup("#rows").queryAs(TableView.class).scrollTo(4_990));
        awaitText(".results", "Rows (10,000+)");

        assertThat(exported("all.csv")).hasSize(1 + 100_000);
        assertThat(textIn(".results .footnote")).contains("stopped at 100,000 rows");

        run("SELECT id FROM many LIMIT 100005;");
        assertThat(exported("more.csv")).hasSize(1 + 100_005);
    }

    @Test
    void rowsAreCopiedAndExportedWithFormulasKeptAsText() throws IOException {
        open(SHOP);
        run(ORDERS + "SELECT id, note FROM orders WHERE customer = 'ann';");

        clickOn(text("#rows", "=1+1")).push(KeyCode.SHORTCUT, KeyCode.C);

        assertThat(read(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("id\tnote\n2\t'=1+1\n");
        push(KeyCode.DELETE);
        assertThat(project().schema().tables()).as("after Delete in the grid").hasSize(1);
        assertThat(exported("rows.csv")).containsExactly("id,note", "1,加急", "2,'=1+1");
        assertThat(exported("rows.jsonl"))
                .containsExactly("{\"id\": 1, \"note\": \"加急\"}", "{\"id\": 2, \"note\": \"=1+1\"}");
    }

    @Test
    void theHistoryBringsBackAStatementWhichCanBeSavedAsAQuery() {
        open(SHOP);
        run("SELECT id FROM orders WHERE customer = 'ann';");
        script("");

        clickOn(text(".results", "History"));
        awaitText("#history", "0 rows, one partition: 0 read, 0 tombstones");
        doubleClickOn(node(() -> lookup("#history .list-cell")
                .match(cell -> ((Labeled) cell).getText() != null
                        && ((Labeled) cell).getText().contains("one partition"))));
        command("Save as a query");
        awaitDialog();
        enter("Ann's orders");
        answer("Save");

        assertThat(project().queries())
                .extracting(SavedQuery::name, SavedQuery::cql)
                .containsExactly(tuple("Ann's orders", "SELECT id FROM orders WHERE customer = 'ann'"));
    }

    @Test
    void aRunCanBeStoppedAndKeepsWhatItWrote() throws IOException {
        open(SHOP);
        Path inner = Files.writeString(folder.resolve("inner.cql"), ORDERS.repeat(300));
        script(("SOURCE '" + inner + "';\n").repeat(2_000));

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.ENTER);
        awaitJob("Running CQL");
        push(KeyCode.SHORTCUT, KeyCode.F2);

        awaitText(".notices", "The run was stopped");
        run("SELECT * FROM orders WHERE customer = 'ann' AND id = 1;");
        assertThat(textIn(".results")).contains("Rows (1)");
    }

    @Test
    void movingTheClockExpiresRowsAndCompactionClearsTheirTombstones() {
        open(SHOP);
        run("INSERT INTO orders (customer, id, note) VALUES ('ann', 1, 'x') USING TTL 60;"
                + "SELECT * FROM orders WHERE customer = 'ann';");
        clickOn(text(".results", "Cost"));
        assertThat(textIn(".figures")).contains("Returned\n1", "Tombstones\n0");

        moveClock("1h");
        assertThat(textIn(".figures")).contains("Returned\n0").doesNotContain("Tombstones\n0");
        assertThat(textIn(".status-bar")).contains("1 hour ahead");

        moveClock("11d");
        command("Compact the selected table");
        awaitText(".notices", "shop.orders is compacted");
        awaitText(".figures", "Rows read\n0");
        assertThat(textIn(".figures")).contains("Tombstones\n0");
    }

    private void moveClock(String by) {
        command("Move the clock forward");
        awaitDialog();
        push(KeyCode.SHORTCUT, KeyCode.A);
        enter(by);
        answer("Move");
    }

    private List<String> exported(String name) throws IOException {
        willChoose(folder.resolve(name));
        command("Export rows");
        awaitText(".notices", name);
        return Files.readAllLines(folder.resolve(name));
    }
}
