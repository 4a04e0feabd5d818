package keywright.design.trial;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.project.Edit;
import keywright.language.cql.Cql;
import keywright.language.cql.tree.KeyDesign;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Direction;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;

/**
 * A primary key whose parts may be columns that the table does not have yet:
 * {@code ((tenant, day(at), shard(event_id, 4)), at DESC, event_id)}. A {@link Origin.Copy} names a column of the table.
 */
public record TrialKey(List<Origin> partition, List<Ordered> clustering) {
    /** A clustering part. */
    public record Ordered(Origin origin, Direction direction) {
        @Override
        public String toString() {
            return origin + (direction == Direction.DESC ? " DESC" : "");
        }
    }

    public TrialKey {
        partition = List.copyOf(partition);
        clustering = List.copyOf(clustering);
    }

    /** Throws a {@link Refusal} if the text spells no key. */
    public static TrialKey parse(String text) {
        KeyDesign written = Cql.parseKey(text);
        return new TrialKey(
                written.partition().stream().map(part -> originOf(part, text)).toList(),
                written.clustering().stream()
                        .map(part -> new Ordered(originOf(part, text), part.direction()))
                        .toList());
    }

    private static Origin originOf(KeyDesign.Part part, String text) {
        return Origin.parse(part.term().span().textIn(text));
    }

    /** The key that a table has now. */
    public static TrialKey of(Table table, Optional<Feed> feed) {
        return new TrialKey(
                table.partitionKey().stream()
                        .map(column -> partFor(column, feed))
                        .toList(),
                table.key().clustering().stream()
                        .map(part -> new Ordered(partFor(table.column(part.column()), feed), part.direction()))
                        .toList());
    }

    /** A column as a part of a key: its derivation if it has one, and else its own name. */
    public static Origin partFor(Column column, Optional<Feed> feed) {
        return feed.map(fed -> fed.origin(column.name()))
                .filter(origin -> !(origin instanceof Origin.Copy))
                .orElse(new Origin.Copy(column.name()));
    }

    /** The partition key's parts, and then the clustering parts. */
    public Stream<Origin> parts() {
        return Stream.concat(partition.stream(), clustering.stream().map(Ordered::origin));
    }

    /** Gives a table this key, and the derived columns that it needs. Those that only its old key needed go. */
    public Edit on(TableId table) {
        return new Edit("Change the key", (project, ids) -> new TrialTable(project, table, ids).to(this));
    }

    @Override
    public String toString() {
        String parts = partition.stream().map(Origin::toString).collect(joining(", "));
        String first = partition.size() == 1 ? parts : "(" + parts + ")";
        return Stream.concat(Stream.of(first), clustering.stream().map(Ordered::toString))
                .collect(joining(", ", "(", ")"));
    }
}
