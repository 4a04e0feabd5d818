package keywright.advice.migration;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Direction;
import keywright.language.schema.Keyspace;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema.RenamedColumn;

/** A table as it was and as it is to be, and whether ALTER can get from the one to the other. */
final class TableChange {
    private final Version before;
    private final Version after;
    private final Map<ColumnId, Column> sources;

    /** A table, and what its project says of where its values come from. */
    record Version(Table table, Optional<Feed> feed) {
        Origin origin(Column column) {
            return feed.map(known -> known.origin(column.name())).orElseGet(() -> new Origin.Copy(column.name()));
        }

        /** How the application computes the column, if it is a bucket or a shard. */
        Optional<Origin> derivation(Column column) {
            return Optional.of(origin(column))
                    .filter(origin -> origin instanceof Origin.Bucket || origin instanceof Origin.Shard);
        }

        /** The column that holds what an origin is copied or computed from. */
        Optional<Column> inputOf(Origin derived) {
            return table.columns().stream()
                    .filter(column -> origin(column).equals(derived.input()))
                    .findFirst();
        }
    }

    TableChange(Version before, Version after, Matching matching, List<RenamedColumn> renamedColumns) {
        this.before = before;
        this.after = after;
        sources = matching.pair(before.table().columns(), after.table().columns(), Column::id, Column::name);
        for (Column column : after.table().keyColumns()) {
            Set<Identifier> names = namesOf(column, renamedColumns);
            abandoned().stream()
                    .filter(old -> names.contains(old.name()))
                    .findFirst()
                    .ifPresent(old -> sources.putIfAbsent(column.id(), old));
        }
    }

    /** All the names that a chain of renamings, in either direction, links with a new column's. */
    private Set<Identifier> namesOf(Column column, List<RenamedColumn> renamedColumns) {
        Set<Identifier> names = new HashSet<>(Set.of(column.name()));
        for (int known = 0; known < names.size(); ) {
            known = names.size();
            for (RenamedColumn renamed : renamedColumns) {
                if (renamed.table().equals(before().name())
                        && (names.contains(renamed.from()) || names.contains(renamed.to()))) {
                    names.addAll(List.of(renamed.from(), renamed.to()));
                }
            }
        }
        return names;
    }

    Table before() {
        return before.table();
    }

    Table after() {
        return after.table();
    }

    /** The old column whose values a new one takes over. */
    Optional<Column> source(Column column) {
        return Optional.ofNullable(sources.get(column.id()));
    }

    /** How a new column is computed, unless its old values were computed in that way too. */
    Optional<Origin> newDerivation(Column column) {
        return after.derivation(column)
                .filter(origin -> source(column)
                        .map(old -> before.derivation(old)
                                .filter(was -> !computeAlike(was, origin))
                                .isPresent())
                        .orElse(true));
    }

    /** The entity's attribute may have been renamed in between. */
    private boolean computeAlike(Origin old, Origin origin) {
        Optional<Column> input = before.inputOf(old);
        return old.equals(origin)
                || (old.withSource(origin.source()).equals(origin)
                        && input.isPresent()
                        && input.equals(oldInputOf(origin)));
    }

    private Optional<Column> oldInputOf(Origin origin) {
        return after.inputOf(origin).flatMap(this::source).or(() -> before.inputOf(origin));
    }

    /** How to fill a new column from a row of the old table, whose column the result names. Empty if nothing there can. */
    Optional<Origin> filling(Column column) {
        Optional<Column> old = source(column);
        if (old.isPresent() && newDerivation(column).isEmpty()) {
            return Optional.of(new Origin.Copy(old.get().name()));
        }
        Origin origin = after.origin(column);
        return origin instanceof Origin.Copy || after.derivation(column).isPresent()
                ? oldInputOf(origin).map(input -> takenFrom(input, origin))
                : Optional.empty();
    }

    /** The same derivation from a stored column. An id that was new once is a column like any other by now. */
    private static Origin takenFrom(Column input, Origin origin) {
        return origin instanceof Origin.Shard shard
                ? new Origin.Shard(input.name(), shard.count())
                : origin.withSource(input.name());
    }

    /** The buckets and shards of the new table whose inputs either table has. */
    List<ComputedColumn> computedColumns() {
        List<ComputedColumn> computed = new ArrayList<>();
        for (Column column : after().columns()) {
            after.derivation(column)
                    .ifPresent(origin -> after.inputOf(origin)
                            .or(() -> before.inputOf(origin))
                            .flatMap(input -> ComputedColumn.of(column, takenFrom(input, origin), input.type()))
                            .ifPresent(computed::add));
        }
        return computed;
    }

    /** The old columns that no new one continues. */
    List<Column> abandoned() {
        return before().columns().stream()
                .filter(column -> !sources.containsValue(column))
                .toList();
    }

    /** The new columns that continue one of another name. */
    List<Column> renamed() {
        return after().columns().stream()
                .filter(column -> source(column)
                        .filter(old -> !old.name().equals(column.name()))
                        .isPresent())
                .toList();
    }

    /** The columns of the old primary key that are not in the new one. */
    List<Column> leavingKey() {
        List<ColumnId> staying = sourcesOf(after().key().columns());
        return before().key().columns().stream()
                .filter(id -> !staying.contains(id))
                .map(before()::column)
                .toList();
    }

    /**
     * Why it takes a new table, as sentences; none if ALTER will do.
     *
     * @param keyspace the new table's, for its user types
     */
    List<String> obstacles(Keyspace keyspace) {
        List<String> obstacles = new ArrayList<>();
        if (!before().qualifiedName().equals(after().qualifiedName())) {
            obstacles.add("Cassandra cannot rename a table, or move it to another keyspace.");
        }
        keyChange().ifPresent(obstacles::add);
        if (before().options().compactStorage() != after().options().compactStorage()) {
            obstacles.add("COMPACT STORAGE is settled when a table is created.");
        }
        after().columns().forEach(column -> source(column).ifPresent(old -> addChanges(old, column, obstacles)));
        if (obstacles.isEmpty()) {
            refusedAlteration(keyspace).ifPresent(obstacles::add);
        }
        return obstacles;
    }

    private Optional<String> keyChange() {
        PrimaryKey old = before().key();
        PrimaryKey key = after().key();
        boolean sameShape = old.partition().size() == key.partition().size()
                && old.clustering().size() == key.clustering().size();
        if (!sameShape || !sourcesOf(key.columns()).equals(old.columns())) {
            return Optional.of("The primary key changes from " + SchemaCql.primaryKey(before()) + " to "
                    + SchemaCql.primaryKey(after()) + ".");
        }
        return directions(old).equals(directions(key))
                ? Optional.empty()
                : Optional.of("The order of rows changes from " + SchemaCql.clusteringOrder(before()) + " to "
                        + SchemaCql.clusteringOrder(after()) + ".");
    }

    private List<ColumnId> sourcesOf(List<ColumnId> columns) {
        return columns.stream()
                .flatMap(id -> source(after().column(id)).stream())
                .map(Column::id)
                .toList();
    }

    private static List<Direction> directions(PrimaryKey key) {
        return key.clustering().stream().map(PrimaryKey.Clustering::direction).toList();
    }

    private void addChanges(Column old, Column column, List<String> obstacles) {
        if (!TypeEvolution.spelledAlike(old.type(), column.type())) {
            obstacles.add(
                    "The type of " + column.name() + " changes from " + old.type() + " to " + column.type() + ".");
        }
        if (old.isStatic() != column.isStatic()) {
            obstacles.add(
                    "The column " + column.name() + (column.isStatic() ? " becomes static." : " stops being static."));
        }
        newDerivation(column)
                .ifPresent(origin -> obstacles.add("The column " + column.name() + " changes from "
                        + before.derivation(old).orElseThrow() + " to " + origin
                        + ". On the same table, that strands data: "
                        + "the rows stay filed under the old values, where a read that computes the new ones "
                        + "no longer finds them, and no error says so."));
    }

    /** Tries the changes to the columns on the table alone, since all that hangs on it can be dropped first. */
    private Optional<String> refusedAlteration(Keyspace keyspace) {
        Table bare = before().withIndexes(List.of());
        MigrationBuilder trial =
                new MigrationBuilder(Schema.EMPTY.with(keyspace.withTables(List.of(bare))), ServerProfile.PERMISSIVE);
        for (Column column : after().columns()) {
            source(column)
                    .filter(old -> bare.key().contains(old.id()) && !old.name().equals(column.name()))
                    .ifPresent(old -> trial.attempt("", ColumnSteps.rename(bare, old, column)));
        }
        List<Column> leaving = new ArrayList<>(abandoned());
        for (Column column : after().valueColumns()) {
            Optional<Column> old = source(column);
            if (old.filter(same -> same.name().equals(column.name())).isEmpty()) {
                trial.attempt("", ColumnSteps.add(bare, column.withMask(null)));
                old.ifPresent(leaving::add);
            }
        }
        leaving.forEach(column -> trial.attempt("", ColumnSteps.drop(bare, column)));
        return trial.firstProblem();
    }
}
