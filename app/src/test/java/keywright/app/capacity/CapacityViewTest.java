package keywright.app.capacity;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import keywright.app.window.WindowTest;
import keywright.design.examples.Example;
import keywright.design.proposal.ModelProposal;
import org.junit.jupiter.api.Test;

class CapacityViewTest extends WindowTest {
    private static final String VIEW = "#capacity";

    @Test
    void aWhatIfIsTriedAndTakenBackAndTheReviewIsExported() {
        open(Example.CHAT_SERVICE.project());
        push(KeyCode.F8);
        awaitText(VIEW, "You need");

        Node traffic = read(() ->
                lookup(node -> "the traffic to try".equals(node.getUserData())).query());
        clickOn(traffic);
        enter("10");
        push(KeyCode.ENTER);
        awaitText(VIEW, "That would need");

        clickOn(text(VIEW, "Back to today"));
        awaitText(VIEW, "You need");

        Path review = folder.resolve("review.html");
        willChoose(review);
        clickOn(text(VIEW, "Export the review…"));
        await("the review", () -> Files.exists(review));
        awaitIdle();
        assertThat(review).content().contains("Nodes for the disk");
    }

    @Test
    void aTableThatRestsOnWideAssumptionsGetsNoTick() {
        open(ModelProposal.completing(projectOf("""
                CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
                CREATE TABLE shop.carts (id uuid PRIMARY KEY, name text);
                CREATE TABLE shop.by_owner (owner text, id uuid, name text, PRIMARY KEY (owner, id));
                """)));
        push(KeyCode.F8);
        awaitText(VIEW, "by_owner");
        awaitIdle();

        assertThat(verdictOf("carts")).isEqualTo("good");
        assertThat(verdictOf("by_owner")).isEqualTo("neutral");
    }

    private String verdictOf(String table) {
        Hyperlink name = (Hyperlink) text(".capacity-tables", table).getParent();
        return read(() -> name.getGraphic().getAccessibleText());
    }

    private Hyperlink openOneTableTooMany() {
        String tables = IntStream.rangeClosed(0, MoreLink.AT_ONCE)
                .mapToObj("CREATE TABLE shop.t%d (id uuid PRIMARY KEY, name text);"::formatted)
                .collect(joining());
        open(ModelProposal.completing(projectOf(
                "CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};"
                        + tables)));
        push(KeyCode.F8);
        return (Hyperlink) text(VIEW, "Show more (1 left)").getParent();
    }

    @Test
    void manyTablesAreListedAFewAtATime() {
        Hyperlink more = openOneTableTooMany();
        assertThat(tablesListed()).isEqualTo(MoreLink.AT_ONCE);

        interact(more::fire);

        assertThat(tablesListed()).isEqualTo(MoreLink.AT_ONCE + 1);
        assertThat(textIn(VIEW)).doesNotContain("Show more");
    }

    @Test
    void showingTheLastTablesLeavesThePageWhereItWas() {
        Hyperlink more = openOneTableTooMany();
        ScrollPane page = read(() -> lookup(VIEW).query());
        interact(() -> page.setVvalue(1));

        clickOn(more);
        awaitIdle();

        assertThat(tablesListed()).isEqualTo(MoreLink.AT_ONCE + 1);
        assertThat(read(page::getVvalue)).isGreaterThan(0.5);
        assertThat(read(() -> page.getScene().getFocusOwner())).isInstanceOf(Hyperlink.class);
    }

    private int tablesListed() {
        return read(() -> lookup(".capacity-cell > .hyperlink").queryAll().size());
    }
}
