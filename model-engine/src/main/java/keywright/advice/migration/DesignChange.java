package keywright.advice.migration;

import java.util.List;
import keywright.design.project.Project;
import keywright.text.importer.ImportedSchema.RenamedColumn;

/**
 * Two designs, and how to recognise the parts of the one in the other.
 *
 * @param renamedColumns what the scripts of either design did with {@code ALTER TABLE ... RENAME}
 */
public record DesignChange(Project before, Project after, Matching matching, List<RenamedColumn> renamedColumns) {
    public DesignChange {
        renamedColumns = List.copyOf(renamedColumns);
    }

    public DesignChange(Project before, Project after, Matching matching) {
        this(before, after, matching, List.of());
    }

    /** From the deployed design to today's. */
    public static DesignChange sinceDeployed(Project project) {
        return new DesignChange(project.asDeployed(), project, Matching.ID);
    }
}
