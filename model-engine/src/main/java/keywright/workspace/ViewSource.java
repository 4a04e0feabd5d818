package keywright.workspace;

import java.util.Optional;
import keywright.analysis.cost.ViewFilter;
import keywright.analysis.partition.TableAnalysis;
import keywright.design.project.Project;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;
import keywright.language.schema.View;

/**
 * A materialized view as a table that draws on its base table's dataset, and whose rows expire as those do.
 *
 * @param project the one in which it has that feed
 */
record ViewSource(Table table, Project project) {
    /**
     * Empty where the dataset's records are not the view's rows: it filters by what is no constant, CQL has written to its base table,
     * or a record there replaces one that has another key in the view.
     */
    static Optional<ViewSource> of(Table table, View view, TableAnalysis ofBase, Project project) {
        Table base = project.schema().table(view.base()).orElseThrow();
        boolean rowsMove = ofBase.overwrites().rows() > 0
                && table.key().columns().size() > base.key().columns().size();
        boolean untestable = ViewFilter.of(view, project.schema()).isEmpty();
        if (rowsMove || untestable || ofBase.source().withWrites().isPresent()) {
            return Optional.empty();
        }
        String ttl = Integer.toString(base.options().defaultTimeToLive());
        Table expiring = table.withOptions(table.options().with(TableOption.DEFAULT_TIME_TO_LIVE, ttl));
        return project.feed(base.id())
                .map(feed -> new ViewSource(expiring, project.withFeed(table.id(), feed.withKeepsLatest(true))));
    }
}
