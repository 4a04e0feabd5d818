package keywright.app.advice;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Item;
import keywright.app.window.WindowTest;
import keywright.data.model.Entity;
import keywright.design.examples.Example;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Table;
import org.junit.jupiter.api.Test;

class AdviceTest extends WindowTest {
    @Test
    void theAdviceTabAppliesAKeyAsOneStepAndKeepsAPinnedOneBesideIt() {
        Project audit = openAudit();
        clickOn("Advice");
        awaitText("#advice", "Apply A");
        assertThat(textIn("#advice"))
                .contains("(tenant, at)", "Projected to production", "A user's day, filtered", "2 writes");

        press("#advice", "Pin");
        awaitText("#advice", "Unpin");
        press("#advice", "Apply A");

        awaitText("#advice", "no other is enough better");
        assertThat(textIn("#advice")).contains("Pin 1", "(tenant, at)", "CRC-32");
        interact(workbench()::undo);
        assertThat(project()).isEqualTo(audit);
    }

    @Test
    void anyKeyCanBeComparedAndOneThatNamesNoColumnIsRefused() {
        openAudit();
        clickOn("Advice");
        press("#advice", "Compare another key…");
        awaitDialog();

        interact(() -> lookup("#pinned-key").queryAs(TextField.class).setText("((tenant, day(nothing)), at)"));
        clickOn(".dialog-pane .button:default");
        awaitText(".problem", "no column nothing");
        interact(() -> lookup("#pinned-key").queryAs(TextField.class).setText("((tenant, service), at, event_id)"));
        answer("Pin");

        awaitText("#advice", "((tenant, service), at, event_id)");
    }

    @Test
    void aFixOnACardShowsItsFiguresAndEndsItsFinding() {
        Project audit = openAudit();
        awaitText("#findings", "Add event_id");
        awaitText("#findings", "Writes a record 2 →");
        assertThat(textIn("#findings")).containsPattern("Rows lost [\\d.]+% →");

        press("#findings", "Add event_id");

        awaitNoText("#findings", "overwritten");
        press(".notice", "Undo");
        assertThat(project()).isEqualTo(audit);
    }

    @Test
    void aQueryDescribedInTheFormGetsItsTableAsOneStep() {
        Project audit = openAudit();
        command("New table from a query…");
        awaitDialog();
        clickOn(".dialog-pane .button:default");
        awaitText(".problem", "reads the whole table");

        clickOn(text(".equalities", "service"));
        interact(() -> lookup("#question-order").<String>queryComboBox().setValue("at"));
        awaitText("#question-cql", "WHERE service = ? ORDER BY at DESC LIMIT 50");
        answer("Find its table");

        press(".notice", "What the application must do");
        awaitText(".notice", "3 writes");
        assertThat(project().query("By service, at").orElseThrow().cql()).contains("FROM events_by_service");
        interact(workbench()::undo);
        assertThat(project()).isEqualTo(audit);
        assertNothingShownIn(".notice");
    }

    @Test
    void aKeyThatBreaksAQueryInTwoStepsOffersToRewriteIt() {
        openAudit();
        Table table = project().schema().tables().get(0);
        SavedQuery latest = new SavedQuery(
                "Latest", "SELECT * FROM " + table.name() + " WHERE tenant = ? LIMIT 9", table.keyspace());
        interact(() -> workbench().edit(new Edit("Add", (project, ids) -> project.withQueries(List.of(latest)))));

        for (String key : List.of("((tenant, day(at)), at)", "((tenant, day(at), shard(at, 4)), at)")) {
            interact(() -> workbench().edit(TrialKey.parse(key).on(table.id())));
            awaitText(".notice", "breaks “Latest”");
        }
        press(".notice", "Rewrite the query");

        assertThat(project().queries().get(0).cql()).contains("AND at_day = ? AND at_shard = ?");
    }

    @Test
    void stopEndsTheSearchAndItCanBeTriedAgain() {
        Project audit = openAudit();

        // In one event, so that no search can end before the button is pressed.
        interact(() -> {
            TabPane inspector = lookup(".inspector .tab-pane").query();
            inspector.getTabs().stream()
                    .filter(tab -> tab.getText().equals("Advice"))
                    .forEach(inspector.getSelectionModel()::select);
            inspector.applyCss();
            lookup("#advice").lookup("Stop").queryButton().fire();
        });

        awaitText("#advice", "The search was stopped");
        assertThat(project()).isEqualTo(audit);
        press("#advice", "Try again");
        awaitText("#advice", "Apply A");
    }

    private Project openAudit() {
        Project audit = Example.CLOUD_AUDIT.project();
        Entity entity = audit.entities().get(0);
        open(audit.withEntity(
                entity.name(),
                entity.withGenerator(requireNonNull(entity.generator()).withRows(20_000))));
        interact(() -> workbench()
                .select(new Item.OfTable(project().schema().tables().get(0).id())));
        return project();
    }

    /** Presses a button or a link that may be scrolled out of view. */
    private void press(String selector, String label) {
        await("the button " + label, () -> {
            Optional<ButtonBase> usable = from(lookup(selector).queryAll())
                    .lookup((Node node) ->
                            node instanceof ButtonBase button && label.equals(button.getText()) && !button.isDisabled())
                    .tryQueryAs(ButtonBase.class);
            usable.ifPresent(ButtonBase::fire);
            return usable.isPresent();
        });
    }
}
