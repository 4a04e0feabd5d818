package keywright.advice.query;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.data.dataset.CalendarUnit;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.project.Project;
import keywright.design.trial.TrialKey;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.schema.Column;
import keywright.language.schema.Direction;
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

    boolean isNamed(QualifiedName name, NameResolver scope) {
        return scope.findTable(name)
                .filter(named -> named.id().equals(table.id()))
                .isPresent();
    }

    /** Whether a part's value can be worked out from those of others: a bucket from its time, or from a bucket inside it. */
    public boolean follows(Origin part, List<Origin> known) {
        return known.stream().anyMatch(given -> given.equals(part) || isComputed(part, given));
    }

    private boolean isComputed(Origin part, Origin from) {
        if (!(part instanceof Origin.Bucket || part instanceof Origin.Shard)) {
            return false;
        }
        if (part.input() instanceof Origin.NewId) {
            return part.input().equals(from);
        }
        if (from instanceof Origin.Copy) {
            return source(from.source()).equals(part.source());
        }
        return part instanceof Origin.Bucket outer
                && from.source().equals(part.source())
                && (from instanceof Origin.NewId || (from instanceof Origin.Bucket inner && liesWithin(inner, outer)));
    }

    /** Weeks, months and years start at midnight, and of these only months fit into another. */
    private static boolean liesWithin(Origin.Bucket inner, Origin.Bucket outer) {
        long day = Duration.ofDays(1).toSeconds();
        long narrow = inner.width().toSeconds();
        if (outer instanceof Origin.CalendarBucket && outer.width().toSeconds() > day) {
            return day % narrow == 0
                    || (inner.equals(new Origin.CalendarBucket(inner.source(), CalendarUnit.MONTH))
                            && outer.width().toSeconds() > narrow);
        }
        return outer.width().toSeconds() % narrow == 0 && (inner instanceof Origin.FixedBucket || narrow <= day);
    }

    /** The parts of today's key that tell rows apart: all but shards, and buckets that follow from the rest. */
    public List<TrialKey.Ordered> identifying() {
        TrialKey key = key();
        return Stream.concat(
                        key.partition().stream().map(part -> new TrialKey.Ordered(part, Direction.ASC)),
                        key.clustering().stream())
                .filter(part -> !(part.origin() instanceof Origin.Shard))
                .filter(part -> key.parts()
                        .filter(other -> !other.equals(part.origin()))
                        .noneMatch(other -> isComputed(part.origin(), other)))
                .toList();
    }

    public TrialKey key() {
        return TrialKey.of(table, feed);
    }

    /** Whether a write is meant to replace the one before it, so that the key says what a row is. */
    public boolean keepsLatest() {
        return table.hasCounters() || feed.filter(Feed::keepsLatest).isPresent();
    }
}
