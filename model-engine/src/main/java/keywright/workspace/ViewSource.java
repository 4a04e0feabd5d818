package keywright.workspace;

import java.util.Optional;
import keywright.analysis.cost.ViewFilter;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.forecast.KeyMetrics;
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
    static Optional<ViewSource> of(Table table, View view, TableFacts ofBase, Project project) {
        boolean merges = KeyMetrics.of(ofBase.analysis(), ofBase.described())
                .filter(known -> known.lostShare() > 0)
                .isPresent();
        boolean rowsMove = merges
                && table.key().columns().size() > ofBase.table().key().columns().size();
        boolean untestable = ViewFilter.of(view, project.schema()).isEmpty();
        if (rowsMove
                || untestable
                || ofBase.analysis().flatMap(rows -> rows.source().withWrites()).isPresent()) {
            return Optional.empty();
        }
        Table expiring = unfed(table, view, project).table();
        return project.feed(view.base())
                .map(feed -> new ViewSource(expiring, project.withFeed(table.id(), feed.withKeepsLatest(true))));
    }

    /** A view of whose rows only their TTL is known. */
    static ViewSource unfed(Table table, View view, Project project) {
        int ttl = project.schema().table(view.base()).orElseThrow().options().defaultTimeToLive();
        return new ViewSource(
                table.withOptions(table.options().with(TableOption.DEFAULT_TIME_TO_LIVE, Integer.toString(ttl))),
                project);
    }
}
