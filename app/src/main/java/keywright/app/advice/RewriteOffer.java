package keywright.app.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.util.Subscription;
import keywright.advice.query.BrokenQueries;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Background;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.workspace.Snapshot;

/** When a change of key breaks saved queries, says so and offers to rewrite them, as a fix would have. */
final class RewriteOffer implements AutoCloseable {
    private final Workbench workbench;
    private final Background.Lane lane;
    private final Subscription changes;
    private Optional<Notice> shown = Optional.empty();

    /** The design that the queries were written for. A key may take several drags, and they are rewritten from here. */
    private Optional<Project> writtenFor = Optional.empty();

    RewriteOffer(Workbench workbench) {
        this.workbench = workbench;
        lane = workbench.background().lane("Checking the queries");
        changes = workbench.projectProperty().subscribe(this::follow);
    }

    private void follow(Project before, Project after) {
        boolean sameQueries = before.queries().equals(after.queries());
        if (sameQueries
                && before.schema().equals(after.schema())
                && before.feeds().equals(after.feeds())) {
            return;
        }
        withdraw();
        writtenFor = sameQueries ? writtenFor.or(() -> Optional.of(before)) : Optional.empty();
        Snapshot now = workbench.snapshot();
        writtenFor.ifPresent(design -> lane.run(job -> BrokenQueries.between(design, now), this::offer));
    }

    private void offer(BrokenQueries broken) {
        if (!broken.exist()) {
            writtenFor = Optional.empty();
            return;
        }
        Notice notice = Notice.warning(textOf(broken));
        Edit rewriting = broken.rewriting();
        shown = Optional.of(
                broken.mended().isEmpty()
                        ? notice
                        : notice.offering(
                                rewriting.label(), () -> new AdviceApplier(workbench).apply(rewriting, List.of())));
        shown.ifPresent(workbench.notices()::show);
    }

    private static String textOf(BrokenQueries broken) {
        List<String> mended = broken.mended().stream().map(SavedQuery::name).toList();
        List<String> lines = new ArrayList<>();
        if (!mended.isEmpty()) {
            lines.add("The new key breaks " + listed(mended) + ".");
        }
        if (!broken.stranded().isEmpty()) {
            lines.add(
                    "No rewriting mends " + listed(broken.stranded())
                            + ": the new key asks for what the caller does not know. The Advice tab has keys that would serve.");
        }
        return String.join("\n", lines);
    }

    private static String listed(List<String> names) {
        return "“" + names.get(0) + "”" + (names.size() == 1 ? "" : " and " + (names.size() - 1) + " more");
    }

    private void withdraw() {
        lane.cancel();
        shown.ifPresent(workbench.notices()::withdraw);
        shown = Optional.empty();
    }

    @Override
    public void close() {
        changes.unsubscribe();
        withdraw();
        lane.close();
    }
}
