package keywright.app.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;
import javafx.util.Subscription;
import keywright.app.editor.ScriptRun.Input;
import keywright.app.ui.Action;
import keywright.app.ui.Confirmation;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Job;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.language.diagnostics.Amounts;
import keywright.language.types.Identifier;
import keywright.network.cluster.LiveSession;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Runs one script at a time, asks for values and for consent on the way, and hands on what came of it. */
final class Runner {
    private final Workbench workbench;
    private final Dialogs dialogs;
    private final BindPrompt prompt;
    private final Results results;
    private final Consumer<@Nullable Identifier> keyspaceAfterRun;
    private final ExecutionTarget embedded;
    private final ReadOnlyObjectWrapper<Job> job = new ReadOnlyObjectWrapper<>();
    private ExecutionTarget executionTarget;

    Runner(Workbench workbench, Dialogs dialogs, Results results, Consumer<@Nullable Identifier> keyspaceAfterRun) {
        this.workbench = workbench;
        this.dialogs = dialogs;
        prompt = new BindPrompt(dialogs);
        this.results = results;
        this.keyspaceAfterRun = keyspaceAfterRun;
        Path folder = workbench.workspace().paths().map(paths -> paths.folder()).orElse(Path.of(""));
        embedded = new ExecutionTarget.Embedded(workbench.workspace().newConsole(folder));
        executionTarget = embedded;
    }

    /**
     * Runs on the live session while there is one, and shows its bar at the top of a pane. A run that is under way when
     * the session changes is stopped.
     */
    Subscription follow(ObservableValue<Optional<LiveSession>> live, BorderPane pane) {
        Subscription moving = live.subscribe(session -> {
            cancel();
            executionTarget =
                    session.<ExecutionTarget>map(ExecutionTarget.Live::new).orElse(embedded);
            pane.setTop(session.map(LiveBar::new).orElse(null));
        });
        return moving.and(job.subscribe(started -> {
            if (pane.getTop() instanceof LiveBar bar) {
                bar.refresh();
            }
        }));
    }

    Action starting(String label, Runnable effect) {
        return Action.of(MenuSection.QUERY_RUN, label, effect)
                .withShortcut("Shortcut+Enter")
                .withIcon(Feather.PLAY)
                .enabledWhen(job.isNull());
    }

    Action stopping() {
        return Action.of(MenuSection.QUERY_RUN, "Stop", this::cancel)
                .withShortcut("Shortcut+F2")
                .withIcon(Feather.SQUARE)
                .enabledWhen(job.isNotNull());
    }

    boolean isEmbedded() {
        return executionTarget.cluster().isEmpty();
    }

    /** Does nothing while another run is under way. The listener hears of the statement that was refused, if one is. */
    void run(StatementRange statements, Consumer<Execution> onRefusal) {
        if (job.get() == null) {
            proceed(new ScriptRun(workbench.workspace(), executionTarget, statements), Input.NONE, onRefusal);
        }
    }

    private void cancel() {
        if (job.get() != null) {
            job.get().cancel();
        }
    }

    private void proceed(ScriptRun run, Input input, Consumer<Execution> onRefusal) {
        Job started = workbench
                .background()
                .run("Running CQL", self -> run.proceed(input, self), stretch -> arrive(run, stretch, onRefusal));
        job.set(started);
        started.whenEnded(() -> {
            job.set(null);
            if (started.isCancelled()) {
                String kept = run.count() == 0 ? "" : " " + Amounts.count(run.count(), "statement") + " had run.";
                String sent = run.executionTarget()
                        .cluster()
                        .map(name -> " One that was sent to " + name + " may still take effect.")
                        .orElse("");
                workbench.notices().show(Notice.info("The run was stopped." + kept + sent));
            }
        });
    }

    private void arrive(ScriptRun run, ScriptRun.Stretch stretch, Consumer<Execution> onRefusal) {
        results.add(stretch.executions(), run.count());
        stretch.executions().stream().filter(each -> each.refusal() != null).forEach(onRefusal);
        ScriptRun.Pause pause = stretch.pause();
        if (pause instanceof ScriptRun.NeedsValues waiting) {
            prompt.ask(waiting, workbench.review(), values -> proceed(run, new Input(values, false), onRefusal));
        } else if (pause instanceof ScriptRun.NeedsConsent waiting) {
            new Confirmation(
                            "Run this on " + run.executionTarget().cluster().orElseThrow() + "?",
                            waiting.warning(),
                            waiting.cql())
                    .show(
                            dialogs,
                            "Run it",
                            () -> proceed(run, new Input(waiting.given().values(), true), onRefusal));
        } else if (run.count() == 0) {
            workbench.notices().show(Notice.info("There is no statement to run. Type one in the editor first."));
        } else if (stretch.endsInUse()) {
            keyspaceAfterRun.accept(run.executionTarget().keyspace());
        }
    }
}
