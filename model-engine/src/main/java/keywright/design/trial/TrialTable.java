package keywright.design.trial;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import keywright.data.dataset.Feed;
import keywright.data.dataset.Origin;
import keywright.design.project.Project;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Name;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Column;
import keywright.language.schema.ColumnEdits;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Ids;
import keywright.language.schema.Names;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;

/** One table on its way to a {@link TrialKey}. */
final class TrialTable {
    private final TableId id;
    private final Ids ids;
    private Project project;

    TrialTable(Project project, TableId id, Ids ids) {
        this.project = project;
        this.id = id;
        this.ids = ids;
    }

    Project to(TrialKey trial) {
        List<ColumnId> former = table().key().columns();
        PrimaryKey key = new PrimaryKey(
                trial.partition().stream().map(this::columnFor).toList(),
                trial.clustering().stream()
                        .map(part -> new PrimaryKey.Clustering(columnFor(part.origin()), part.direction()))
                        .toList());
        change(table -> ColumnEdits.rekey(table, key));
        for (ColumnId column : former) {
            if (!key.contains(column) && isDerived(table().column(column))) {
                change(table -> ColumnEdits.drop(table, column));
            }
        }
        return project;
    }

    private ColumnId columnFor(Origin wanted) {
        if (wanted instanceof Origin.Copy) {
            return NameResolver.column(table(), new Name(wanted.source(), Span.NONE))
                    .id();
        }
        Optional<Feed> feed = project.feed(id);
        if (feed.isEmpty()) {
            NameResolver.column(table(), new Name(wanted.source(), Span.NONE));
            return table().column(wanted.defaultName())
                    .orElseGet(() -> add(wanted))
                    .id();
        }
        Origin origin = inRecords(wanted, feed.get());
        return table().columns().stream()
                .filter(column -> feed.get().origin(column.name()).equals(origin))
                .findFirst()
                .orElseGet(() -> add(origin))
                .id();
    }

    /** A key may name the table's own columns, and a feed names those of the records. */
    private static Origin inRecords(Origin wanted, Feed feed) {
        Origin named = feed.origin(wanted.source());
        return wanted instanceof Origin.Shard shard && named instanceof Origin.NewId
                ? new Origin.Shard(named, shard.count())
                : wanted.withSource(named.source());
    }

    /** In a table without a dataset, only its name tells what the new column is derived from. */
    private Column add(Origin origin) {
        Identifier name = Names.free(
                origin.defaultName().text(), taken -> table().column(taken).isPresent());
        Column column = new Column(ids.nextColumn(), name, origin.defaultType().orElseThrow(), false);
        change(table -> ColumnEdits.add(table, column));
        project.feed(id).ifPresent(feed -> project = project.withFeed(id, feed.with(name, origin)));
        return column;
    }

    private boolean isDerived(Column column) {
        return project.feed(id)
                .filter(feed -> !(feed.origin(column.name()) instanceof Origin.Copy))
                .isPresent();
    }

    private Table table() {
        return TableEdits.existing(project.schema(), id);
    }

    private void change(UnaryOperator<Table> edit) {
        project = project.withSchema(TableEdits.change(project.schema(), id, edit));
    }
}
