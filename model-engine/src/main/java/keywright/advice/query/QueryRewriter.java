package keywright.advice.query;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Origin;
import keywright.design.project.Project;
import keywright.engine.plan.ReadPlan;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Operator;
import keywright.language.cql.tree.Relation;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.cql.tree.Term;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.schema.Column;
import keywright.language.schema.Schema;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.Values;
import keywright.text.splice.Splices;

/**
 * Carries statements from one design of a table to another, or to another table. They stop naming the buckets and
 * shards that are gone, and name the new ones: by a literal where their text tells which, and else by a bind marker.
 */
public final class QueryRewriter {
    private final Schema former;
    private final FedTable before;
    private final FedTable after;

    /** Takes the schema in which the statements were written. */
    public QueryRewriter(Schema former, FedTable before, FedTable after) {
        this.former = former;
        this.before = before;
        this.after = after;
    }

    /** A query that does not use the table, or that cannot be understood, is left as it is. */
    public SavedQuery of(SavedQuery query) {
        try {
            Statement statement = Cql.parseOne(query.cql()).statement();
            NameResolver scope = new NameResolver(former, query.keyspace());
            Splices text = new Splices(query.cql());
            if (statement instanceof Select select && before.isNamed(select.table(), scope)) {
                rewrite(select, text);
            }
            writesOf(statement)
                    .filter(write -> before.isNamed(write.table(), scope))
                    .forEach(write -> rewrite(write, text));
            return query.withCql(text.apply());
        } catch (Refusal leftToItsFinding) {
            return query;
        }
    }

    /** The query without ALLOW FILTERING, if it needs none in this project. */
    public static SavedQuery withoutNeedlessFiltering(SavedQuery query, Project project) {
        return SavedRead.find(project, query)
                .filter(read -> read.plan(project.schema()) instanceof ReadPlan plan
                        && !plan.filtering().isRequired())
                .map(read -> read.select().filteringClause())
                .map(clause ->
                        query.withCql(new Splices(query.cql()).remove(clause).apply()))
                .orElse(query);
    }

    static Stream<Modification> writesOf(Statement statement) {
        if (statement instanceof Batch batch) {
            return batch.statements().stream();
        }
        return statement instanceof Modification write ? Stream.of(write) : Stream.empty();
    }

    private void rewrite(Select select, Splices text) {
        if (!before.table().name().equals(after.table().name())) {
            text.replace(select.table().name().span(), after.table().name().toString());
        }
        List<Column> computed = after.table().partitionKey().stream()
                .filter(column -> after.isDerived(column)
                        || before.table().column(column.name()).isEmpty())
                .toList();
        boolean namesPartitions = after.table().partitionKey().stream()
                .allMatch(column -> computed.contains(column) || isEquated(column, select.where()));
        boolean scans = select.where().isEmpty() && select.orderBy().isEmpty();
        List<Column> supplied = namesPartitions && !scans ? computed : List.of();
        List<String> tests = tests(select.where(), supplied, !select.orderBy().isEmpty(), text);
        if (!select.where().isEmpty()) {
            replaceTests(select.where(), tests, text);
        } else if (!tests.isEmpty()) {
            text.insertAfter(select.table().span(), " WHERE " + String.join(" AND ", tests));
        }
    }

    private void rewrite(Modification write, Splices text) {
        if (write instanceof Modification.Insert insert) {
            rewrite(insert, text);
        } else if (write instanceof Modification.Update update) {
            rewrite(update.where(), text);
        } else if (write instanceof Modification.Delete delete) {
            rewrite(delete.where(), text);
        }
    }

    private void rewrite(Modification.Insert insert, Splices text) {
        List<Name> columns = insert.columns();
        List<Term> terms = insert.values();
        if (columns.size() != terms.size()) {
            return;
        }
        Map<Identifier, String> values = new LinkedHashMap<>();
        IntStream.range(0, columns.size())
                .filter(place -> stays(columns.get(place)))
                .forEach(place -> values.put(
                        columns.get(place).identifier(),
                        text.textOf(terms.get(place).span())));
        after.table()
                .key()
                .columns()
                .forEach(id -> values.putIfAbsent(after.table().column(id).name(), "?"));
        if (!List.copyOf(values.keySet())
                .equals(columns.stream().map(Name::identifier).toList())) {
            int last = columns.size() - 1;
            String names = values.keySet().stream().map(Identifier::toString).collect(joining(", "));
            text.replace(columns.get(0).span().through(columns.get(last).span()), names);
            text.replace(terms.get(0).span().through(terms.get(last).span()), String.join(", ", values.values()));
        }
    }

    /** A write that named one row must still name one. */
    private void rewrite(List<Relation> where, Splices text) {
        boolean namesRow = before.table().clusteringColumns().stream().allMatch(column -> isEquated(column, where));
        List<Column> supplied = new ArrayList<>(after.table().partitionKey());
        supplied.addAll(namesRow ? after.table().clusteringColumns() : List.of());
        replaceTests(where, tests(where, supplied, false, text), text);
    }

    static boolean isEquated(Column column, List<Relation> where) {
        return where.stream()
                .anyMatch(relation -> relation instanceof Relation.OnColumn test
                        && test.column().identifier().equals(column.name())
                        && (test.operator() == Operator.EQ || test.operator() == Operator.IN));
    }

    private static void replaceTests(List<Relation> where, List<String> tests, Splices text) {
        List<String> old =
                where.stream().map(relation -> text.textOf(relation.span())).toList();
        Span last = where.get(where.size() - 1).span();
        if (tests.size() >= old.size() && tests.subList(0, old.size()).equals(old)) {
            tests.subList(old.size(), tests.size()).forEach(test -> text.insertAfter(last, " AND " + test));
        } else {
            text.replace(where.get(0).span().through(last), String.join(" AND ", tests));
        }
    }

    private List<String> tests(List<Relation> where, List<Column> supplied, boolean ordered, Splices text) {
        List<String> tests = new ArrayList<>();
        Set<Identifier> tested = new HashSet<>();
        List<Origin> gone = new ArrayList<>();
        for (Relation relation : where) {
            List<Name> names = SavedRead.tested(relation);
            if (names.stream().allMatch(this::stays)) {
                names.forEach(name -> tested.add(name.identifier()));
                tests.add(ordered && namesPartitions(relation) ? names.get(0) + " = ?" : text.textOf(relation.span()));
            } else {
                gone.add(before.part(NameResolver.column(before.table(), names.get(0))));
            }
        }
        supplied.stream()
                .filter(column -> !tested.contains(column.name()))
                .forEach(column -> tests.add(column.name() + " = " + valueOf(column, where)));
        gone.stream()
                .filter(Origin.Bucket.class::isInstance)
                .flatMap(bucket -> after.holding(bucket.source()).stream())
                .filter(time -> tested.add(time.name()))
                .forEach(time -> tests.add(bounds(time, TimeRange.of(after.source(time.name()), where, before))));
        return tests;
    }

    /** Cassandra cannot page through sorted rows of several partitions, so each is asked for on its own. */
    private boolean namesPartitions(Relation relation) {
        return relation instanceof Relation.OnColumn test
                && test.operator() == Operator.IN
                && after.table().partitionKey().stream()
                        .anyMatch(column -> column.name().equals(test.column().identifier()));
    }

    private boolean stays(Name name) {
        Column column = NameResolver.column(before.table(), name);
        return !before.isDerived(column)
                || after.table()
                        .column(column.name())
                        .filter(kept -> after.table().key().contains(kept.id())
                                || !before.table().key().contains(column.id()))
                        .map(after::part)
                        .equals(Optional.of(before.part(column)));
    }

    private String valueOf(Column column, List<Relation> where) {
        return after.part(column) instanceof Origin.Bucket bucket
                ? literal(
                        column.type(),
                        TimeRange.of(bucket.source(), where, before).soleBucket(bucket))
                : "?";
    }

    /** What a bucket that is gone said of its time. */
    private static String bounds(Column time, TimeRange period) {
        OptionalLong end = period.last().stream().map(last -> last + 1).findAny();
        boolean ids = time.type() == NativeType.TIMEUUID;
        Function<OptionalLong, String> spelling = instant ->
                ids ? "min_timeuuid(" + literal(NativeType.TIMESTAMP, instant) + ")" : literal(time.type(), instant);
        return time.name() + " >= " + spelling.apply(period.first()) + " AND " + time.name() + " < "
                + spelling.apply(end);
    }

    private static String literal(CqlType type, OptionalLong millis) {
        if (millis.isPresent() && type == NativeType.DATE) {
            return type.literal(Values.ofEpochDay(Math.floorDiv(millis.getAsLong(), Values.MILLIS_PER_DAY)));
        }
        return millis.isPresent() && type == NativeType.TIMESTAMP
                ? type.literal(Values.ofLong(millis.getAsLong()))
                : "?";
    }
}
