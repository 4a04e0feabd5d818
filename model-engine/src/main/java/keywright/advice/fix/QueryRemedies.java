package keywright.advice.fix;

import java.util.List;
import java.util.Optional;
import keywright.advice.ServingTable;
import keywright.advice.ServingTables;
import keywright.advice.query.AccessPattern;
import keywright.advice.query.QueryRewriter;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.data.parsing.TimeSpan;
import keywright.design.edits.QueryDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.Restriction;
import keywright.language.cql.Cql;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Relation;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Column;
import keywright.language.schema.Index;
import keywright.language.schema.IndexEdits;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.text.splice.Splices;
import keywright.workspace.Snapshot;

/** Remedies for a saved statement: another table, an index, or other words. */
final class QueryRemedies {
    private static final int PAGE = 1_000;

    private final Snapshot snapshot;
    private final Project project;
    private final SavedQuery query;

    QueryRemedies(Snapshot snapshot, SavedQuery query) {
        this.snapshot = snapshot;
        this.project = snapshot.project();
        this.query = query;
    }

    List<Remedy> withoutFiltering() {
        SavedQuery plain = QueryRewriter.withoutNeedlessFiltering(query, project);
        return plain.equals(query) ? List.of() : List.of(new Remedy("Remove ALLOW FILTERING", rewording(plain)));
    }

    List<Remedy> sharedTable(SavedRead read) {
        return new ServingTables(snapshot, share -> {})
                .shared(read).map(QueryRemedies::remedy).stream().toList();
    }

    List<Remedy> ownTable(SavedRead read) {
        return List.of(remedy(new ServingTables(snapshot, share -> {}).own(read)));
    }

    private static Remedy remedy(ServingTable home) {
        return new Remedy(home.title(), home.edit()).trading(home.why()).asking(home.recipes());
    }

    /** One for each column that is tested row by row. */
    List<Remedy> indexes(SavedRead read) {
        SavedQuery filtering = read.select().filteringClause() != null
                ? query
                : query.withCql(new Splices(query.cql())
                        .insertAfter(read.select().span(), " ALLOW FILTERING")
                        .apply());
        if (!(SavedRead.of(project, filtering).plan(project.schema()) instanceof ReadPlan plan)) {
            return List.of();
        }
        List<Restriction> filters = plan.filtering().filters();
        List<Column> columns =
                filters.stream().map(Restriction::column).distinct().toList();
        Edit edit = new Edit("Add indexes", (before, ids) -> {
            Project indexed = before;
            for (Restriction filter : filters) {
                indexed = indexed.withSchema(
                        withIndex(indexed.schema(), plan.table().id(), filter));
            }
            return rewording(QueryRewriter.withoutNeedlessFiltering(query, indexed))
                    .applyTo(indexed, ids);
        });
        String label = (columns.size() == 1 ? "Add an SAI index on " : "Add SAI indexes on ") + Column.names(columns);
        return columns.isEmpty()
                ? List.of()
                : List.of(new Remedy(label, edit)
                        .trading("No copy of the rows is written, but each node indexes only its own."));
    }

    private static Schema withIndex(Schema schema, TableId id, Restriction filter) {
        Table table = TableEdits.existing(schema, id);
        Index usual = Index.sai(IndexEdits.defaultName(schema, table, filter.column()), filter.column());
        Index index = filter.entryKey() != null
                ? usual.withPart(Index.Part.ENTRIES)
                : filter.operator() == Operator.CONTAINS_KEY ? usual.withPart(Index.Part.KEYS) : usual;
        return table.indexes().stream().anyMatch(index::duplicates) ? schema : IndexEdits.add(schema, id, index);
    }

    List<Remedy> limit(SavedRead read) {
        Span filtering = read.select().filteringClause();
        Splices text = new Splices(query.cql());
        Splices limited = filtering == null
                ? text.insertAfter(read.select().span(), " LIMIT " + PAGE)
                : text.replace(filtering, "LIMIT " + PAGE + " " + text.textOf(filtering));
        return List.of(new Remedy("Add LIMIT " + PAGE, rewording(limited))
                .asking("For more, ask again from the last row that came back."));
    }

    List<Remedy> oneAtATime(SavedRead read) {
        Splices text = new Splices(query.cql());
        if (read.plan(project.schema()) instanceof ReadPlan plan) {
            plan.partitions().key().stream()
                    .filter(test -> !test.isEquality())
                    .forEach(test -> text.replace(test.span(), test.column().name() + " = ?"));
        }
        return List.of(new Remedy("Ask for one partition at a time", rewording(text))
                .asking("Send the statement once for each value, in parallel."));
    }

    /** The first clustering column that a read of named partitions leaves open. */
    private Optional<Column> open(SavedRead read) {
        return read.plan(project.schema()) instanceof ReadPlan plan
                        && plan.partitions().isNamed()
                ? plan.table().clusteringColumns().stream()
                        .skip(plan.rows().fixedColumns())
                        .findFirst()
                : Optional.empty();
    }

    List<Remedy> cursor(SavedRead read) {
        List<Relation> where = read.select().where();
        return open(read).stream()
                .map(column -> new Remedy(
                                "Read from a cursor on " + column.name(),
                                rewording(new Splices(query.cql())
                                        .insertAfter(
                                                where.get(where.size() - 1).span(), " AND " + column.name() + " > ?")))
                        .asking("Remember the last " + column.name()
                                + " that is done with, and bind it, so that the read starts"
                                + " beyond the tombstones."))
                .toList();
    }

    List<Remedy> newestFirst(SavedRead read) {
        List<Relation> where = read.select().where();
        return open(read)
                .filter(column -> AccessPattern.tellsTime(column.type())
                        && read.select().orderBy().isEmpty())
                .stream()
                .map(
                        column -> new Remedy(
                                        "Read newest first",
                                        rewording(new Splices(query.cql())
                                                .insertAfter(
                                                        where.get(where.size() - 1)
                                                                .span(),
                                                        " ORDER BY " + column.name() + " DESC")))
                                .trading(
                                        "The query then returns the newest rows, not the oldest, and stops before the tombstones."))
                .toList();
    }

    List<Remedy> shorterWalk(SavedRead read) {
        Table table = read.from().table();
        return snapshot.forecaster(table).flatMap(known -> known.writes().retention()).stream()
                .filter(kept -> query.walks() != null)
                .map(kept -> new Remedy(
                                "Walk back only " + Amounts.duration(kept),
                                rewording(query.withWalks(new TimeSpan(kept.toSeconds()))))
                        .trading("No row is older than that, so the earlier buckets are all empty."))
                .toList();
    }

    /** Only where the batch is one statement again and again, so that the first can stand for them all. */
    List<Remedy> separateWrites() {
        if (!(Cql.parseOne(query.cql()).statement() instanceof Batch batch)
                || !(batch.statements().get(0) instanceof Modification.Insert first)
                || !batch.statements().stream().allMatch(write -> isLike(first, write))) {
            return List.of();
        }
        Double rate = query.rate();
        Double oftener = rate == null ? null : rate * batch.statements().size();
        SavedQuery general =
                query.with(query.name(), withMarkers(first), query.keyspace()).withRate(oftener);
        return List.of(new Remedy("Send the writes apart", rewording(general))
                .asking("Send the statement once for each row, in parallel. The writes are then not all-or-nothing.")
                .moving(new FigureChange(
                        "Writes a request", Amounts.count(batch.statements().size()), "1")));
    }

    private String withMarkers(Modification.Insert insert) {
        Splices text = new Splices(query.cql());
        insert.values().forEach(value -> text.replace(value.span(), "?"));
        int after = query.cql().length() - insert.span().end();
        String cql = text.apply();
        return cql.substring(insert.span().start(), cql.length() - after) + ";";
    }

    private static boolean isLike(Modification.Insert first, Modification write) {
        return write instanceof Modification.Insert insert
                && insert.table().toString().equals(first.table().toString())
                && insert.columns().toString().equals(first.columns().toString());
    }

    private Edit rewording(Splices changes) {
        return rewording(query.withCql(changes.apply()));
    }

    private static Edit rewording(SavedQuery query) {
        return QueryDesign.change(query.name(), old -> query);
    }
}
