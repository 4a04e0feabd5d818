package keywright.app.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.GridPane;
import javafx.util.Subscription;
import keywright.app.ui.Background;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.app.ui.Workbench;
import keywright.design.project.Edit;
import keywright.language.schema.TableId;
import keywright.workspace.Snapshot;

/** Works out, off the JavaFX thread, what a change of key does, and shows it beside the drag or the column. */
final class DropPreviewer {
    private static final int MOST_QUERIES = 4;
    private static final Set<EventType<?>> DISMISSING =
            Set.of(KeyEvent.KEY_PRESSED, MouseEvent.MOUSE_PRESSED, ScrollEvent.SCROLL);

    private final Workbench workbench;
    private final Overlay overlay;
    private final Background.Lane lane;
    private final Node canvas;
    private Subscription awaitingInput = Subscription.EMPTY;

    DropPreviewer(Workbench workbench, Overlay overlay, Node canvas) {
        this.workbench = workbench;
        this.overlay = overlay;
        this.canvas = canvas;
        lane = workbench.background().lane("Trying the key");
    }

    /** Shows the forecast of an edit beside a part of the scene, over a hint unless that is empty. */
    void forecast(Edit edit, TableId table, String hint, Supplier<Bounds> beside) {
        Snapshot now = workbench.snapshot();
        work(() -> DropPreview.of(now, now.after(edit), table), "If you drop here", hint, beside);
    }

    /** Shows what the edit that was just made has done, until the next key, click or turn of the wheel. */
    void lookBack(Snapshot before, TableId table, Supplier<Bounds> beside) {
        Snapshot now = workbench.snapshot();
        work(() -> DropPreview.of(before, now, table), "With this key", "Undo takes it back", beside);

        Scene scene = canvas.getScene();
        EventHandler<InputEvent> dismiss = input -> {
            if (DISMISSING.contains(input.getEventType())) {
                cancel();
                overlay.clear();
            }
        };
        scene.addEventFilter(InputEvent.ANY, dismiss);
        awaitingInput = () -> scene.removeEventFilter(InputEvent.ANY, dismiss);
    }

    void cancel() {
        awaitingInput.unsubscribe();
        awaitingInput = Subscription.EMPTY;
        lane.cancel();
    }

    private void work(Supplier<DropPreview> slowly, String title, String hint, Supplier<Bounds> beside) {
        cancel();
        show(new DropPreview(List.of(), List.of(), "Trying the key…"), title, hint, beside.get());
        lane.run(job -> slowly.get(), forecast -> show(forecast, title, hint, beside.get()));
    }

    private void show(DropPreview forecast, String title, String hint, Bounds beside) {
        List<Node> content = new ArrayList<>();
        content.add(Labels.styled(title, "muted"));
        if (!forecast.figures().isEmpty()) {
            content.add(figures(forecast.figures()));
        }
        if (!forecast.note().isEmpty()) {
            content.add(Labels.paragraph(forecast.note()));
        }
        List<DropPreview.QueryChange> queries = forecast.queries();
        queries.stream()
                .limit(MOST_QUERIES)
                .forEach(query -> content.add(toned(query.query() + " " + query.outcome(), query.tone())));
        if (queries.size() > MOST_QUERIES) {
            content.add(Labels.hint("and " + (queries.size() - MOST_QUERIES) + " more"));
        }
        queries.stream()
                .map(DropPreview.QueryChange::reason)
                .filter(reason -> !reason.isEmpty())
                .findFirst()
                .ifPresent(reason -> content.add(Labels.hint(reason)));
        if (!hint.isEmpty()) {
            content.add(Labels.hint(hint));
        }
        overlay.say(content, beside);
    }

    private static Node figures(List<DropPreview.Change> changes) {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("figures");
        for (DropPreview.Change change : changes) {
            Label before = Labels.styled(change.before().isEmpty() ? "" : change.before() + " →", "muted");
            GridPane.setHalignment(before, HPos.RIGHT);
            Label after = toned(change.after(), change.tone());
            after.getStyleClass().add("strong");
            grid.addRow(grid.getRowCount(), new Label(change.name()), before, after);
        }
        return grid;
    }

    private static Label toned(String text, Tone tone) {
        Label label = Labels.styled(text, "toned");
        label.setGraphic(tone.icon());
        tone.applyTo(label);
        return label;
    }
}
