package keywright.advice.query;

import java.util.Optional;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/** A table, and where its columns take their values from. */
public record FedTable(Table table, Optional<Feed> feed) {
    public static FedTable of(Project project, Table table) {
        return new FedTable(table, project.feed(table.id()));
    }

    /** A column as a part of a {@link TrialKey}: its derivation if it has one, and else its own name. */
    public Origin part(Column column) {
        return TrialKey.partFor(column, feed);
    }

    public boolean isDerived(Column column) {
        return !(part(column) instanceof Origin.Copy);
    }

    /** The column that is this part of a key. */
    public Optional<Column> column(Origin part) {
        return table.columns().stream()
                .filter(column -> part(column).equals(part))
                .findFirst();
    }

    /** The dataset's name for what a column holds. */
    public Identifier source(Identifier column) {
        return feed.map(fed -> fed.origin(column).source()).orElse(column);
    }

    /** The column that holds a column of the dataset unchanged. */
    public Optional<Column> holding(Identifier source) {
        return table.columns().stream()
                .filter(column -> !isDerived(column) && source(column.name()).equals(source))
                .findFirst();
    }

    public TrialKey key() {
        return TrialKey.of(table, feed);
    }

    /** Whether a write is meant to replace the one before it, so that the key says what a row is. */
    public boolean keepsLatest() {
        return table.hasCounters() || feed.filter(Feed::keepsLatest).isPresent();
    }
}
