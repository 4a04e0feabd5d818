package keywright.advice.query;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Origin;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.language.cql.Cql;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Refusal;
import keywright.workspace.Snapshot;

/**
 * The saved queries that worked under one design and that another's keys refuse.
 *
 * @param mended those that can be rewritten, as they then read
 * @param stranded the names of the others: the new key asks for what their callers do not know
 */
public record BrokenQueries(List<SavedQuery> mended, List<String> stranded) {
    public static BrokenQueries between(Project before, Snapshot now) {
        Project after = now.project();
        List<Rekeying> rekeyed = after.schema().tables().stream()
                .flatMap(table -> before.schema().table(table.id()).stream()
                        .filter(old ->
                                !old.isDraft() && !table.isDraft() && !old.key().equals(table.key()))
                        .map(old -> new Rekeying(before, FedTable.of(before, old), FedTable.of(after, table))))
                .toList();
        List<SavedQuery> mended = new ArrayList<>();
        List<String> stranded = new ArrayList<>();
        for (SavedQuery query : rekeyed.isEmpty() ? List.<SavedQuery>of() : refusedOnlyBy(after, before)) {
            SavedQuery rewritten = query;
            for (Rekeying change : rekeyed) {
                rewritten = change.rewrite(rewritten, now);
            }
            if (isAccepted(rewritten, after) && rekeyed.stream().noneMatch(change -> change.strands(query))) {
                mended.add(rewritten);
            } else {
                stranded.add(query.name());
            }
        }
        return new BrokenQueries(mended, stranded);
    }

    /** The queries of a project that Cassandra refuses, and accepted under the same names in an earlier one. */
    public static List<SavedQuery> refusedOnlyBy(Project after, Project before) {
        return after.queries().stream()
                .filter(query -> !isAccepted(query, after))
                .filter(query -> before.query(query.name())
                        .filter(old -> isAccepted(old, before))
                        .isPresent())
                .toList();
    }

    private static boolean isAccepted(SavedQuery query, Project project) {
        try {
            Statement statement = Cql.parseOne(query.cql()).statement();
            return !(new Planner(project.schema(), query.keyspace()).plan(statement) instanceof Plan.Refused);
        } catch (Refusal malformed) {
            return false;
        }
    }

    public boolean exist() {
        return !mended.isEmpty() || !stranded.isEmpty();
    }

    /** Puts the rewritten queries in the place of the broken ones. */
    public Edit rewriting() {
        return Edit.ofAll(
                "Rewrite " + (mended.size() == 1 ? "the query" : mended.size() + " queries"),
                mended.stream()
                        .map(query -> QueryDesign.change(query.name(), old -> query))
                        .toList());
    }

    private record Rekeying(Project former, FedTable before, FedTable after) {
        SavedQuery rewrite(SavedQuery query, Snapshot now) {
            SavedQuery rewritten = new QueryRewriter(former.schema(), before, after).of(query);
            return SavedRead.find(former, query)
                    .filter(read -> read.from().equals(before) && read.isServed(former.schema()))
                    .map(read -> AccessPattern.of(read, former.schema())
                            .walking(
                                    rewritten,
                                    after.key(),
                                    now.forecasterOfInstances(after.table()).history(),
                                    AccessPattern.USUAL_RANGE))
                    .orElse(rewritten);
        }

        /** Nothing says what a new column of a table without an entity is computed from, so its callers are trusted. */
        boolean strands(SavedQuery query) {
            TrialKey key = after.key();
            Predicate<Origin> traceable =
                    part -> after.feed().isPresent() || before.column(part).isPresent();
            TrialKey asked = new TrialKey(
                    key.partition().stream().filter(traceable).toList(),
                    key.clustering().stream()
                            .filter(part -> traceable.test(part.origin()))
                            .toList());
            return new Callers(former, before).strandedBy(asked).contains(query.name());
        }
    }
}
