package keywright.app.queries;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keywright.analysis.cost.SavedQuery;
import keywright.network.server.learn.LearnedQuery;
import keywright.text.shape.StatementNames;
import keywright.text.shape.StatementShape;
import keywright.workspace.QueryCost;
import keywright.workspace.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * What clients of the server have sent, set against the project.
 *
 * @param ofSaved by the name of the saved query that has the same shape
 * @param others those that the project lacks
 */
record LiveQueries(Map<String, LearnedQuery> ofSaved, List<Unsaved> others) {
    static final LiveQueries NONE = new LiveQueries(Map.of(), List.of());

    /** Its cost holds the query as it would be saved. */
    record Unsaved(LearnedQuery learned, QueryCost cost) {}

    /** Sets learned queries against one snapshot, again and again, and works out each thing once. */
    static final class Matching {
        private final Snapshot snapshot;
        private final Map<String, String> shapes = new HashMap<>();
        private final Map<SavedQuery, QueryCost> costs = new HashMap<>();
        private @Nullable Map<String, String> savedByShape;

        Matching(Snapshot snapshot) {
            this.snapshot = snapshot;
        }

        /** May be slow. */
        synchronized LiveQueries of(List<LearnedQuery> sent) {
            Map<String, LearnedQuery> ofSaved = new HashMap<>();
            List<Unsaved> others = new ArrayList<>();
            Map<String, Integer> namesakes = new HashMap<>();
            for (LearnedQuery learned : sent) {
                String shape = shapes.computeIfAbsent(learned.cql(), cql -> StatementShape.keyOf(cql, null));
                String saved = savedByShape().get(shape);
                String name = StatementNames.of(learned.cql());
                int number = namesakes.merge(name, 1, Integer::sum);
                if (saved == null) {
                    SavedQuery query = asSaved(learned, number == 1 ? name : name + " " + number);
                    others.add(new Unsaved(learned, costs.computeIfAbsent(query, snapshot.costs()::of)));
                } else {
                    ofSaved.put(saved, learned);
                }
            }
            return new LiveQueries(ofSaved, others);
        }

        private Map<String, String> savedByShape() {
            if (savedByShape == null) {
                savedByShape = snapshot.project().queries().stream()
                        .collect(toMap(
                                query -> StatementShape.keyOf(query.cql(), query.keyspace()),
                                SavedQuery::name,
                                (first, second) -> first));
            }
            return savedByShape;
        }

        /** Without its rate, which is that of a test and not of production. */
        private static SavedQuery asSaved(LearnedQuery learned, String name) {
            return new SavedQuery(name, learned.cql(), null)
                    .withConsistency(
                            learned.levels().size() == 1
                                    ? learned.levels().iterator().next()
                                    : null);
        }
    }
}
