package keywright.data.model;

import static java.util.Objects.requireNonNull;

import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;

/** Hand-written models of applications. */
public final class Models {
    private Models() {}

    public static Project named(String name) {
        return ProjectFile.read(requireNonNull(Models.class.getResource(name + ".keywright.json")));
    }
}
