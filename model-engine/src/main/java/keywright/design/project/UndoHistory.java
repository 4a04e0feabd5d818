package keywright.design.project;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A project with the edits that can be undone and redone. Immutable; its versions share whatever they have in common. */
public final class UndoHistory {
    /** One undo or redo step: its label, the project that it leads to, and the steps after it. */
    private record Step(
            String label, Project project, @Nullable Step further) {}

    private final Project current;
    private final @Nullable Step past;
    private final @Nullable Step future;

    private UndoHistory(Project current, @Nullable Step past, @Nullable Step future) {
        this.current = current;
        this.past = past;
        this.future = future;
    }

    public static UndoHistory startingAt(Project project) {
        return new UndoHistory(project, null, null);
    }

    public Project current() {
        return current;
    }

    /** The history after an edit. One that changed nothing is no step. */
    public UndoHistory then(String label, Project edited) {
        return edited.equals(current) ? this : new UndoHistory(edited, new Step(label, current, past), null);
    }

    /** The same steps, of which the last now leads to another project. */
    public UndoHistory amended(Project edited) {
        return new UndoHistory(edited, past, future);
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(past).map(Step::label);
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(future).map(Step::label);
    }

    /** One step back, or this history if it is at its start. */
    public UndoHistory undone() {
        return past == null ? this : new UndoHistory(past.project, past.further, new Step(past.label, current, future));
    }

    /** One step forward, or this history if nothing was undone. */
    public UndoHistory redone() {
        return future == null
                ? this
                : new UndoHistory(future.project, new Step(future.label, current, past), future.further);
    }
}
