package keywright.language.ddl;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Describe;
import keywright.language.cql.tree.Describe.Subject;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.ResultColumn;
import keywright.language.schema.Keyspace;
import keywright.language.schema.KeyspaceEdits;
import keywright.language.schema.Routine;
import keywright.language.schema.Table;
import keywright.language.schema.UserAggregate;
import keywright.language.schema.UserFunction;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.Bytes;

/** The rows that DESCRIBE answers with. It describes the design alone, with none of a server's own keyspaces. */
public record DescribeRows(List<ResultColumn> columns, List<List<Bytes>> rows) {
    private static final List<String> LISTING = List.of("keyspace_name", "type", "name");
    private static final List<String> DEFINITIONS = List.of("keyspace_name", "type", "name", "create_statement");
    private static final Set<Subject> LISTINGS = EnumSet.range(Subject.KEYSPACES, Subject.AGGREGATES);

    /** Throws a {@link Refusal} if there is no such thing. */
    public static DescribeRows of(Describe describe, NameResolver scope) {
        if (describe.subject() == Subject.CLUSTER) {
            return ofText(
                    List.of("cluster", "partitioner", "snitch"),
                    List.of(List.of("Keywright", "Murmur3Partitioner", "SimpleSnitch")));
        }
        List<String> columns = LISTINGS.contains(describe.subject()) ? LISTING : DEFINITIONS;
        SchemaElements elements = new SchemaElements(scope.schema(), describe.internals());
        List<SchemaElements.Element> found = Refusal.at(describe.span(), () -> find(describe, scope, elements));
        return ofText(
                columns,
                found.stream()
                        .map(element -> element.row().subList(0, columns.size()))
                        .toList());
    }

    private static List<SchemaElements.Element> find(Describe describe, NameResolver scope, SchemaElements elements) {
        QualifiedName name = describe.name();
        if (name != null) {
            return named(describe.subject(), name, scope, elements).toList();
        }
        List<Keyspace> all = scope.schema().keyspaces().stream()
                .sorted(Comparator.comparing(keyspace -> keyspace.name().text(), String.CASE_INSENSITIVE_ORDER))
                .toList();
        List<Keyspace> inView =
                scope.current() == null ? all : List.of(KeyspaceEdits.existing(scope.schema(), scope.current()));
        if (scope.current() == null
                && (describe.subject() == Subject.KEYSPACE || describe.subject() == Subject.ONLY_KEYSPACE)) {
            throw new Refusal(ErrorCode.NO_KEYSPACE, "No keyspace is chosen.", "Name one, or run USE first.");
        }
        Stream<SchemaElements.Element> found = switch (describe.subject()) {
            case KEYSPACES -> all.stream().map(elements::keyspace);
            case TABLES -> inView.stream().flatMap(elements::tables);
            case TYPES -> inView.stream().flatMap(elements::types);
            case FUNCTIONS ->
                inView.stream().flatMap(keyspace -> elements.routines(keyspace, UserFunction.class::isInstance));
            case AGGREGATES ->
                inView.stream().flatMap(keyspace -> elements.routines(keyspace, UserAggregate.class::isInstance));
            case ONLY_KEYSPACE -> inView.stream().map(elements::keyspace);
            case KEYSPACE -> inView.stream().flatMap(elements::whole);
            default -> all.stream().flatMap(elements::whole);
        };
        return found.toList();
    }

    private static Stream<SchemaElements.Element> named(
            Subject subject, QualifiedName name, NameResolver scope, SchemaElements elements) {
        return switch (subject) {
            case KEYSPACE -> elements.whole(scope.keyspace(name.name()));
            case ONLY_KEYSPACE -> Stream.of(elements.keyspace(scope.keyspace(name.name())));
            case TABLE -> elements.family(baseTable(scope, name));
            case MATERIALIZED_VIEW -> Stream.of(elements.table(ViewChanges.existing(scope, name)));
            case INDEX ->
                elements.indexes(
                        DropStatements.indexedTable(scope.keyspaceOf(name), name.name()),
                        index -> index.name().equals(name.identifier()));
            case TYPE ->
                Stream.of(elements.type(
                        scope.keyspaceOf(name), TypeChanges.existing(scope.keyspaceOf(name), name.name())));
            case FUNCTION -> overloads(UserFunction.class, name, scope.keyspaceOf(name), elements);
            case AGGREGATE -> overloads(UserAggregate.class, name, scope.keyspaceOf(name), elements);
            default -> named(guess(name, scope), name, scope, elements);
        };
    }

    private static Subject guess(QualifiedName name, NameResolver scope) {
        if (name.keyspace() == null
                && (scope.current() == null
                        || scope.schema().keyspace(name.identifier()).isPresent())) {
            return Subject.KEYSPACE;
        }
        Optional<Table> table = scope.findTable(name);
        if (table.filter(found -> !found.isView()).isEmpty()
                && scope.keyspaceOf(name).indexedTable(name.identifier()).isPresent()) {
            return Subject.INDEX;
        }
        return table.filter(Table::isView).isPresent() ? Subject.MATERIALIZED_VIEW : Subject.TABLE;
    }

    private static Table baseTable(NameResolver scope, QualifiedName name) {
        Table table = scope.table(name);
        if (table.isView()) {
            throw new Refusal(
                    ErrorCode.WRONG_OBJECT_KIND,
                    name.span(),
                    table.qualifiedName() + " is a materialized view.",
                    "Use DESCRIBE MATERIALIZED VIEW.");
        }
        return table;
    }

    private static Stream<SchemaElements.Element> overloads(
            Class<? extends Routine> kind, QualifiedName name, Keyspace keyspace, SchemaElements elements) {
        List<Identifier> known = keyspace.routines().stream()
                .filter(kind::isInstance)
                .map(Routine::name)
                .toList();
        if (!known.contains(name.identifier())) {
            throw NameRefusals.notThere(
                    ErrorCode.UNKNOWN_FUNCTION,
                    kind == UserFunction.class ? "function" : "aggregate",
                    name.name(),
                    known);
        }
        return elements.routines(
                keyspace, routine -> kind.isInstance(routine) && routine.name().equals(name.identifier()));
    }

    private static DescribeRows ofText(List<String> columns, List<List<String>> rows) {
        return new DescribeRows(
                columns.stream()
                        .map(name -> new ResultColumn(name, NativeType.TEXT))
                        .toList(),
                rows.stream().map(row -> row.stream().map(Bytes::utf8).toList()).toList());
    }
}
