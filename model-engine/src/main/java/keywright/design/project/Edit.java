package keywright.design.project;

import java.util.List;
import java.util.function.BiFunction;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Ids;

/**
 * One step that can be undone.
 *
 * @param label what it does, to follow "Undo" in a menu: {@code Rename table}
 */
public record Edit(String label, BiFunction<Project, Ids, Project> change) {
    /** Several edits as one, in their order. */
    public static Edit ofAll(String label, List<Edit> steps) {
        List<Edit> all = List.copyOf(steps);
        return new Edit(label, (project, ids) -> {
            Project edited = project;
            for (Edit step : all) {
                edited = step.applyTo(edited, ids);
            }
            return edited;
        });
    }

    /** The edited project, or a {@link Refusal} if the edit is illegal in this one. */
    public Project applyTo(Project project, Ids ids) {
        return change.apply(project, ids);
    }
}
