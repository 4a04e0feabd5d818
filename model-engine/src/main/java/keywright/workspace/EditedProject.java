package keywright.workspace;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.project.UndoHistory;
import keywright.design.proposal.ModelProposal;
import keywright.language.schema.Ids;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import org.jspecify.annotations.Nullable;

/** The history of an open project, which the canvas and running DDL both move on. Reading it never waits. */
final class EditedProject {
    private final Ids ids;
    private final BiConsumer<Project, Project> onChange;
    private final Set<TableId> dropped = new HashSet<>();
    private volatile UndoHistory history;
    private @Nullable DdlRun unproposed;

    /** Statements of DDL with no other change between them: the project before the first, and the history after the last. */
    private record DdlRun(Project before, UndoHistory after) {}

    /** The listener is given the project before and after each change, with no lock held. */
    EditedProject(Project project, Ids ids, BiConsumer<Project, Project> onChange) {
        this.ids = ids;
        this.onChange = onChange;
        history = UndoHistory.startingAt(project);
    }

    UndoHistory history() {
        return history;
    }

    Project current() {
        return history.current();
    }

    void edit(Edit edit) {
        move(past -> past.then(edit.label(), edit.applyTo(past.current(), ids)));
    }

    /** A script may have thousands of these, so the proposed model follows only in {@link #catchUpModel}. */
    void runDdl(Edit edit) {
        move(past -> {
            UndoHistory next = past.then(edit.label(), edit.applyTo(past.current(), ids));
            unproposed = new DdlRun(beforeDdl(past).orElse(past.current()), next);
            return next;
        });
    }

    /** Lets the proposed model follow the DDL that was run last, as a part of its last step. */
    void catchUpModel() {
        if (isBehind()) {
            move(past -> beforeDdl(past)
                    .map(before -> past.amended(ModelProposal.following(before, past.current())))
                    .orElse(past));
        }
    }

    private synchronized boolean isBehind() {
        return beforeDdl(history).isPresent();
    }

    private Optional<Project> beforeDdl(UndoHistory now) {
        return Optional.ofNullable(unproposed)
                .filter(run -> run.after().equals(now))
                .map(DdlRun::before);
    }

    void move(UnaryOperator<UndoHistory> step) {
        Project before;
        Project after;
        synchronized (this) {
            before = current();
            history = step.apply(history);
            after = current();
            before.schema().tables().stream()
                    .map(Table::id)
                    .filter(id -> after.schema().table(id).isEmpty())
                    .forEach(dropped::add);
        }
        onChange.accept(before, after);
    }

    /** The tables that were dropped here, and that this version of the project does not have. */
    synchronized Set<TableId> droppedFrom(Project project) {
        Set<TableId> gone = new HashSet<>(dropped);
        project.schema().tables().forEach(table -> gone.remove(table.id()));
        return gone;
    }
}
