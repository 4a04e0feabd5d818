package keywright.design.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Feed;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Schema;
import keywright.language.schema.TableId;

/**
 * The design as production has it, against which changes are shown. Its ids are the project's, so renames are seen.
 *
 * @param feeds they tell how the application computes its buckets and shards
 */
public record Deployment(Schema schema, Map<TableId, Feed> feeds, List<SavedQuery> queries) {
    /** Nothing has been marked as deployed. */
    public static final Deployment NONE = new Deployment(Schema.EMPTY, Map.of(), List.of());

    public static final Edit MARK = new Edit("Mark as deployed", (project, ids) -> project.withDeployed(of(project)));

    public Deployment {
        feeds = Map.copyOf(feeds);
        queries = List.copyOf(queries);
    }

    public static Deployment of(Project project) {
        return new Deployment(project.schema(), project.feeds(), project.queries());
    }

    public boolean isEmpty() {
        return schema.keyspaces().isEmpty();
    }

    /**
     * With a keyspace of the project, as a cluster was just seen to have it. A cluster cannot tell how columns are
     * computed, so a table keeps the feed that it was deployed with, and takes the project's only if it had none.
     */
    public Deployment with(Keyspace pulled, Project project) {
        Schema merged = schema.with(pulled);
        Map<TableId, Feed> known = new HashMap<>(feeds);
        pulled.tables()
                .forEach(table -> project.feed(table.id()).ifPresent(feed -> known.putIfAbsent(table.id(), feed)));
        known.keySet().removeIf(table -> merged.table(table).isEmpty());
        return new Deployment(merged, known, isEmpty() ? project.queries() : queries);
    }
}
