package keywright.app.findings;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Hyperlink;
import keywright.app.window.WindowTest;
import org.junit.jupiter.api.Test;

class FindingsListTest extends WindowTest {
    @Test
    void aWaiverNeedsAReasonAndMarksItsFindingUntilItIsRemoved() {
        open("""
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
                CREATE TABLE shop.prices (sku text, at timestamp, PRIMARY KEY (sku, at));
                """);
        awaitText(".status-bar", "1 warning");

        follow("Waive…");
        awaitDialog();
        clickOn(".dialog-pane .button:default");
        awaitText(".problem", "reason");
        clickOn(".dialog-pane .text-field");
        enter("Only a cache");
        answer("Waive");

        awaitText("#findings", "Show 1 note");
        assertThat(textIn("#findings")).doesNotContain("Waived");
        follow("Show 1 note");
        awaitText("#findings", "Waived: Only a cache");
        assertThat(textIn(".status-bar")).doesNotContain("warning");

        follow("Remove the waiver");

        awaitText(".status-bar", "1 warning");
        assertThat(textIn("#findings")).doesNotContain("Waived");
    }

    /** The link may be scrolled out of view. */
    private void follow(String link) {
        Hyperlink found = (Hyperlink) text("#findings", link).getParent();
        interact(found::fire);
    }
}
