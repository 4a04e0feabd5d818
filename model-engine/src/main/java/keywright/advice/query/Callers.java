package keywright.advice.query;

import java.util.ArrayList;
import java.util.List;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Origin;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Refusal;

/** What the callers of a table's saved statements know of the one row that they mean. A new key may ask no more of them. */
public final class Callers {
    private final FedTable table;
    private final List<Caller> callers = new ArrayList<>();

    /**
     * A statement that finds a row which is already there.
     *
     * @param known the parts whose values it gives
     * @param needsWholeKey false where naming the partition will do, as for a read or a static column
     */
    private record Caller(String query, List<Origin> known, boolean needsWholeKey) {}

    public Callers(Project project, FedTable table) {
        this.table = table;
        if (!table.table().isDraft()) {
            project.queries().forEach(query -> take(query, new NameResolver(project.schema(), query.keyspace())));
        }
    }

    private void take(SavedQuery query, NameResolver scope) {
        try {
            Statement statement = Cql.parseOne(query.cql()).statement();
            if (statement instanceof Select select && table.isNamed(select.table(), scope)) {
                List<Origin> known = knownFrom(select.where());
                if (namesRow(known) && !table.key().clustering().isEmpty()) {
                    callers.add(new Caller(query.name(), known, false));
                }
            }
            QueryRewriter.writesOf(statement)
                    .filter(write -> table.isNamed(write.table(), scope))
                    .forEach(write -> take(query.name(), write));
        } catch (Refusal leftToItsFinding) {
            // A statement that does not work today asks nothing of tomorrow's key.
        }
    }

    /** An INSERT has the whole record, unless it claims a key. A DELETE of many rows can be sent to each partition. */
    private void take(String query, Modification write) {
        if (write instanceof Modification.Update update) {
            List<Origin> known = knownFrom(update.where());
            callers.add(new Caller(query, known, namesRow(known)));
        } else if (write instanceof Modification.Delete delete && namesRow(knownFrom(delete.where()))) {
            callers.add(new Caller(query, knownFrom(delete.where()), true));
        } else if (write instanceof Modification.Insert insert && insert.precondition() != null) {
            callers.add(new Caller(query, table.key().parts().toList(), true));
        }
    }

    private List<Origin> knownFrom(List<Relation> where) {
        return table.table().columns().stream()
                .filter(column -> QueryRewriter.isEquated(column, where))
                .map(table::part)
                .toList();
    }

    private boolean namesRow(List<Origin> known) {
        return table.key().parts().allMatch(known::contains);
    }

    /** Whether any of them finds one row by today's whole key. */
    public boolean lookUpRows() {
        return callers.stream().anyMatch(caller -> namesRow(caller.known()));
    }

    /** The names of the saved queries whose callers could not work out their row's place under a key. */
    public List<String> strandedBy(TrialKey key) {
        return callers.stream()
                .filter(caller -> !(caller.needsWholeKey() ? key.parts() : key.partition().stream())
                        .allMatch(part -> table.follows(part, caller.known())))
                .map(Caller::query)
                .distinct()
                .toList();
    }
}
