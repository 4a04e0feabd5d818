package keywright.design.proposal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import keywright.data.dataset.Feed;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.language.types.Identifier;

/** A model in a few lines, one for each entity, to compare with what a modeler would write. */
final class ModelOutline {
    private ModelOutline() {}

    /** Such as {@code comment(id) at id, coming, of video, user as author: comments_by_video}. */
    static List<String> of(Project project) {
        return project.entities().stream().map(entity -> line(project, entity)).toList();
    }

    private static String line(Project project, Entity entity) {
        String parents = entity.parents().stream()
                .map(parent -> parent.entity() + (parent.as().isEmpty() ? "" : " as " + parent.role()))
                .collect(joining(", "));
        String tables = EntityTable.tablesOf(project, entity)
                .map(table -> table.name() + feed(project.feed(table.id()).orElseThrow()))
                .collect(joining(", "));
        return entity.name()
                + entity.identity().stream().map(Identifier::text).collect(joining(", ", "(", ")"))
                + (entity.time() == null ? "" : " at " + entity.time().text())
                + (entity.keepsComing() ? " coming" : "")
                + (parents.isEmpty() ? "" : " of " + parents)
                + (tables.isEmpty() ? "" : ": " + tables);
    }

    private static String feed(Feed feed) {
        return (feed.columns().isEmpty() ? "" : " " + feed.columns())
                + (feed.forEach() == null ? "" : " for each of " + feed.forEach())
                + (feed.keepsLatest() ? " latest" : "");
    }
}
