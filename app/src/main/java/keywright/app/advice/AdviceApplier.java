package keywright.app.advice;

import java.util.List;
import java.util.function.Consumer;
import keywright.app.ui.Item;
import keywright.app.ui.Notice;
import keywright.app.ui.Workbench;
import keywright.design.project.Edit;
import keywright.design.project.Project;

/** Applies an advised edit, and offers to show what the application must change for it. */
record AdviceApplier(Workbench workbench) {
    /** Selects the table that the edit adds, if any. Returns whether the edit was made. */
    boolean apply(Edit edit, List<String> duties) {
        Project before = workbench.project();
        if (!workbench.edit(edit)) {
            return false;
        }
        Project after = workbench.project();
        after.schema().tables().stream()
                .filter(table -> before.schema().table(table.id()).isEmpty())
                .forEach(table -> workbench.select(new Item.OfTable(table.id())));
        long rewritten = after.queries().stream()
                .filter(query -> before.query(query.name())
                        .filter(old -> !old.cql().equals(query.cql()))
                        .isPresent())
                .count();
        String queries =
                rewritten == 1 ? " One saved query is rewritten." : " " + rewritten + " saved queries are rewritten.";
        Consumer<Notice> tell = after.equals(before) ? workbench.notices()::show : workbench::announceEdit;
        Notice done = Notice.info("Done: " + edit.label() + "." + (rewritten == 0 ? "" : queries));
        Notice inFull = Notice.info(String.join("\n", duties));
        tell.accept(duties.isEmpty() ? done : done.offering("What the application must do", () -> tell.accept(inFull)));
        return true;
    }
}
